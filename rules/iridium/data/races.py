"""Humans, the four kinds of elf and the three kinds of dwarf."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.iridium.data.names import MAX_PERCENT, Attribute, Race

SUNLIGHT_PENALTY = -10
CRAFT_PERCENT = 55  # of the craft that a Mountain Dwarf chooses


class People(NamedTuple):
    name: str
    modifiers: Mapping[Attribute, int]
    height: str
    weight: str
    skills: Mapping[str, int] = {}
    life_dice: str = ""


class Urge(NamedTuple):
    """Something that a race does with a stated chance."""

    name: str
    chance: int
    gives_in: str
    holds_back: str


class Kind(NamedTuple):
    people: People
    note: str = ""  # whatever the other fields don't say
    skills: Mapping[str, int] = {}
    gold_dice: str = ""
    height: str = ""
    urge: Urge | None = None


HUMAN = People("Human", {}, "5'6\"", "160 lb")
ELF = People(
    "Elf",
    {
        Attribute.INTELLIGENCE: +5,
        Attribute.MANUAL_DEXTERITY: +5,
        Attribute.PERCEPTION: +5,
        Attribute.PHYSICAL_STRENGTH: -15,
    },
    "4'5\"",
    "80 lb",
)
DWARF = People(
    "Dwarf",
    {Attribute.MANUAL_DEXTERITY: +10, Attribute.MAGICAL_APTITUDE: -100},
    "5'",
    "180 lb",
    skills={"Craft Weapon: Axe": 45},
    life_dice="1d4",
)

RACES = {
    Race.HUMAN: Kind(HUMAN),
    Race.NOBLE_ELF: Kind(
        ELF,
        "Can't be a Warrior",
        gold_dice="1d20",
        height="5'",
        urge=Urge("Provoke someone to violence", 40, "provokes someone to violence", "provokes nobody"),
    ),
    Race.WOOD_ELF: Kind(
        ELF, "As a Warden, earns 1 more point from each task award", skills={"Move Silently: Woods": 45}
    ),
    Race.SAND_ELF: Kind(ELF, skills={"Invisibility: Desert": 65}),
    Race.DARK_ELF: Kind(
        ELF, f"Always Evil; {SUNLIGHT_PENALTY} on every target in sunlight", skills={"Nightvision": 50}
    ),
    Race.MOUNTAIN_DWARF: Kind(DWARF, f"Craft Weapon or Craft Armor {CRAFT_PERCENT}"),
    Race.PLAINS_DWARF: Kind(
        DWARF,
        height="5'3\"",
        urge=Urge(
            "Attack a Shadow Dwarf on sight", 40, "goes for the Shadow Dwarf", "lets the Shadow Dwarf be"
        ),
    ),
    Race.SHADOW_DWARF: Kind(DWARF, "Always attacks any other dwarf on sight; need not be Evil"),
}


def is_dwarf(race: str) -> bool:
    return any(race == name and kind.people is DWARF for name, kind in RACES.items())


def modified(rolled: Mapping[str, int], race: Race) -> dict[str, int]:
    """Attributes after the race's modifiers. They stay within 1-100, but a dwarf has no Magical Aptitude."""
    modifiers = RACES[race].people.modifiers
    scores = {
        attribute.value: max(1, min(MAX_PERCENT, rolled[attribute] + modifiers.get(attribute, 0)))
        for attribute in Attribute
    }
    return scores | {Attribute.MAGICAL_APTITUDE.value: 0} if is_dwarf(race) else scores


def people_traits(people: People) -> list[str]:
    """What all elves, or all dwarves, have in common."""
    words = [f"{attribute.label} {amount:+}" for attribute, amount in people.modifiers.items()]
    words += [f"{name} {percent}" for name, percent in people.skills.items()]
    return [*words, f"+{people.life_dice} LFP", "Can never use magic"] if people is DWARF else words


def own_traits(kind: Kind) -> list[str]:
    """What sets a subspecies apart."""
    words = [f"{name} {percent}" for name, percent in kind.skills.items()]
    if kind.gold_dice:
        words.append(f"+{kind.gold_dice} starting gold")
    if kind.urge:
        words.append(f"{kind.urge.name}: {kind.urge.chance}%")
    return [*words, kind.note] if kind.note else words


def traits(race: Race) -> list[str]:
    """All that a race gives and takes, in a few words each."""
    return [*people_traits(RACES[race].people), *own_traits(RACES[race])]
