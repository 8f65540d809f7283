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


class RolledTrait(NamedTuple):
    """Something that a race does with a stated chance."""

    name: str
    chance: int
    gives_in: str
    holds_back: str


class RaceRules(NamedTuple):
    people: People
    note: str = ""  # whatever the other fields don't say
    skills: Mapping[str, int] = {}
    gold_dice: str = ""
    height: str = ""
    trait: RolledTrait | None = None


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
    Race.HUMAN: RaceRules(HUMAN),
    Race.NOBLE_ELF: RaceRules(
        ELF,
        "Can't be a Warrior",
        gold_dice="1d20",
        height="5'",
        trait=RolledTrait(
            "Provoke someone to violence", 40, "provokes someone to violence", "provokes nobody"
        ),
    ),
    Race.WOOD_ELF: RaceRules(
        ELF, "As a Warden, earns 1 more point from each task award", skills={"Move Silently: Woods": 45}
    ),
    Race.SAND_ELF: RaceRules(ELF, skills={"Invisibility: Desert": 65}),
    Race.DARK_ELF: RaceRules(
        ELF, f"Always Evil; {SUNLIGHT_PENALTY} on every target in sunlight", skills={"Nightvision": 50}
    ),
    Race.MOUNTAIN_DWARF: RaceRules(DWARF, f"Craft Weapon or Craft Armor {CRAFT_PERCENT}"),
    Race.PLAINS_DWARF: RaceRules(
        DWARF,
        height="5'3\"",
        trait=RolledTrait(
            "Attack a Shadow Dwarf on sight", 40, "goes for the Shadow Dwarf", "lets the Shadow Dwarf be"
        ),
    ),
    Race.SHADOW_DWARF: RaceRules(DWARF, "Always attacks any other dwarf on sight; need not be Evil"),
}


def is_dwarf(race: str) -> bool:
    return any(race == name and race_rules.people is DWARF for name, race_rules in RACES.items())


def with_racial_modifiers(rolled: Mapping[str, int], race: Race) -> dict[str, int]:
    """Attributes after the race's modifiers. They stay within 1-100, but a dwarf has no Magical Aptitude."""
    modifiers = RACES[race].people.modifiers
    scores = {
        attribute.value: max(1, min(MAX_PERCENT, rolled[attribute] + modifiers.get(attribute, 0)))
        for attribute in Attribute
    }
    if is_dwarf(race):
        scores[Attribute.MAGICAL_APTITUDE.value] = 0
    return scores
