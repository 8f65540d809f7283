"""The eleven occupations: what each asks for, and what it gives."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rules.iridium.data.names import Attribute as A
from rules.iridium.data.names import Morality, Occupation, Race, Suboccupation, a
from rules.iridium.data.races import is_dwarf
from rules.shared.support.wording import listed

WARRIOR, WIZARD, ROGUE = "Warrior", "Wizard", "Rogue"
ARCANE_KNOWLEDGE, MAGIC_USE = "Arcane Knowledge", "Magic Use"
GOOD_NECROMANCER_CHANCE = 10


class Races(NamedTuple):
    words: str
    allowed: frozenset[Race]


ALL = Races("all", frozenset(Race))
NO_DWARVES = Races("no dwarves", frozenset(race for race in Race if not is_dwarf(race)))


class Gear(NamedTuple):
    name: str
    quantity: int = 1
    note: str = ""


class Career(NamedTuple):
    group: str
    minimums: Mapping[A, int]
    races: Races
    gold: str  # dice, or a number
    gear: Sequence[Gear]
    skills: Mapping[str, str]  # dice, or a number
    life_multiplier: Fraction
    field: str = ""
    suboccupations: Sequence[Suboccupation] = (Suboccupation.REGULAR,)
    note: str = ""


def _wizard(
    field: str, minimums: Mapping[A, int], gear: Sequence[Gear], *, arcane: int, magic: int, life: str
) -> Career:
    skills = {f"{ARCANE_KNOWLEDGE}: {field}": str(arcane), f"{MAGIC_USE}: {field}": str(magic)}
    return Career(WIZARD, minimums, NO_DWARVES, "0", gear, skills, Fraction(life), field)


OCCUPATIONS = {
    Occupation.KNIGHT: Career(
        WARRIOR,
        {A.PHYSICAL_STRENGTH: 70, A.MANUAL_DEXTERITY: 40, A.BRAVERY: 45, A.ENDURANCE: 75},
        Races("humans", frozenset({Race.HUMAN})),
        "1d10x100",
        [Gear("Chain Mail"), Gear("Long Sword"), Gear("Horse"), Gear("Lance")],
        {"Swordplay": "45+1d10", "Jousting": "35+1d20"},
        Fraction("1.5"),
        suboccupations=(Suboccupation.QUESTING, Suboccupation.ROGUE, Suboccupation.SOLDIER),
    ),
    Occupation.MERCENARY: Career(
        WARRIOR,
        {A.PHYSICAL_STRENGTH: 50, A.BRAVERY: 30},
        ALL,
        "2d20",
        [Gear("Leather"), Gear("Short Sword")],
        {"Tracking": "35+1d10", "Bartering": "25+1d20", "Swordplay": "30+1d8"},
        Fraction("1.25"),
        suboccupations=(Suboccupation.REGULAR, Suboccupation.BOUNTY_HUNTER),
    ),
    Occupation.WARDEN: Career(
        WARRIOR,
        {A.PERCEPTION: 55, A.BRAVERY: 35, A.INTELLIGENCE: 35},
        NO_DWARVES,
        "1d10",
        [
            Gear("Short Sword"),
            Gear("Leather"),
            Gear("Dagger"),
            Gear("Bow", note="long bow"),
            Gear("Arrows", 50),
            Gear("Quiver"),
        ],
        {
            "Tracking": "60+1d10",
            "Swordplay": "25+1d20",
            "Move Silently: Woods": "35+1d10",
            "Forest Knowledge": "35+1d20",
        },
        Fraction("1.25"),
    ),
    Occupation.ADVENTURER: Career(
        WARRIOR,
        {A.BRAVERY: 60},
        ALL,
        "1d10x5",
        [Gear("Leather")],
        {},
        Fraction(1),
        note="Also takes a Hand Axe or a Short Sword",
    ),
    Occupation.TERRAMANCER: _wizard(
        "Terramancy",
        {A.MAGICAL_APTITUDE: 70, A.INTELLIGENCE: 55, A.WILLPOWER: 60},
        [Gear("Robes", note="green"), Gear("Oak Staff")],
        arcane=45,
        magic=50,
        life="0.75",
    )._replace(note="Doesn't die of age"),
    Occupation.VENTIMANCER: _wizard(
        "Ventimancy",
        {A.MAGICAL_APTITUDE: 50, A.INTELLIGENCE: 60, A.WILLPOWER: 50},
        [Gear("Robes", note="white"), Gear("Oak Staff")],
        arcane=55,
        magic=60,
        life="0.5",
    ),
    Occupation.PYROMANCER: _wizard(
        "Pyromancy",
        {A.MAGICAL_APTITUDE: 60, A.INTELLIGENCE: 60, A.WILLPOWER: 60},
        [Gear("Robes", note="red")],
        arcane=60,
        magic=50,
        life="0.5",
    ),
    Occupation.HYDROMANCER: _wizard(
        "Hydromancy",
        {A.MAGICAL_APTITUDE: 55, A.INTELLIGENCE: 70, A.WILLPOWER: 65},
        [Gear("Robes", note="blue")],
        arcane=50,
        magic=60,
        life="0.5",
    ),
    Occupation.NECROMANCER: _wizard(
        "Necromancy",
        {A.MAGICAL_APTITUDE: 75, A.INTELLIGENCE: 75, A.WILLPOWER: 90, A.ENDURANCE: 60},
        [Gear("Robes", note="black"), Gear("Bone Staff"), Gear("Dagger")],
        arcane=30,
        magic=35,
        life="0.5",
    )._replace(
        races=Races("Dark Elves and humans", frozenset({Race.DARK_ELF, Race.HUMAN})),
        suboccupations=(Suboccupation.REGULAR, Suboccupation.SHAMAN),
    ),
    Occupation.THIEF: Career(
        ROGUE,
        {A.MANUAL_DEXTERITY: 50, A.AGILITY: 45},
        ALL,
        "1d4",
        [Gear("Leather"), Gear("Dagger"), Gear("Pouch")],
        {"Robbery": "50", "Hide in Shadows": "45", "Move Silently: Urban": "35"},
        Fraction("0.75"),
    ),
    Occupation.BARD: Career(
        ROGUE,
        {A.MANUAL_DEXTERITY: 80},
        ALL,
        "1d10",
        [Gear("Instrument"), Gear("Clothing")],
        {"Sing": "75", "Play Instrument": "60"},
        Fraction("0.75"),
        suboccupations=(Suboccupation.ROAMING, Suboccupation.STATIONARY),
    ),
}

FIELDS = {
    "Terramancy": "earth",
    "Ventimancy": "wind",
    "Pyromancy": "fire",
    "Hydromancy": "water",
    "Necromancy": "the dead",
}

SUBOCCUPATION_NOTES = {
    Suboccupation.QUESTING: "The GM writes a quest on the sheet",
    Suboccupation.ROGUE: "An outlaw, who also counts among the Rogues",
    Suboccupation.SOLDIER: "Only if every player character in the campaign is one",
    Suboccupation.SHAMAN: "Can only talk with the dead",
}


def barred(occupation: Occupation, race: Race) -> str:
    """Why this race can't follow this occupation, or "" if it can."""
    career = OCCUPATIONS[occupation]
    if race == Race.NOBLE_ELF and career.group == WARRIOR:
        return "A Noble Elf can't be a Warrior."
    if race in career.races.allowed:
        return ""
    if career.races is NO_DWARVES:
        return f"A dwarf can't be {a(occupation.label)}."
    return f"Only {career.races.words} can be {occupation.label}s."


def shortfall(occupation: Occupation, scores: Mapping[str, int]) -> str:
    """Which of the occupation's minimums these attributes miss, or "" if none."""
    missed = [
        f"{attribute.label} {least} (has {scores[attribute]})"
        for attribute, least in OCCUPATIONS[occupation].minimums.items()
        if scores[attribute] < least
    ]
    return f"Needs {listed(missed)}." if missed else ""


def gear_words(career: Career) -> str:
    return ", ".join(
        " ".join(filter(None, [str(quantity) * (quantity > 1), name, note and f"({note})"]))
        for name, quantity, note in career.gear
    )


def skill_words(career: Career) -> str:
    return ", ".join(f"{name} {dice}" for name, dice in career.skills.items())


def benefits(occupation: Occupation, between: str = " ") -> str:
    """All that an occupation gives, in a few sentences."""
    career = OCCUPATIONS[occupation]
    parts = [
        career.field and f"Magic of {FIELDS[career.field]}",
        f"LFP ×{float(career.life_multiplier):g}",
        career.gold != "0" and f"{career.gold} gold",
        career.skills and f"Skills: {skill_words(career)}",
        career.gear and f"Gear: {gear_words(career)}",
        career.note,
    ]
    return between.join(f"{part}." for part in parts if part)


def open_occupations(scores: Mapping[str, int], race: Race) -> list[Occupation]:
    return [o for o in Occupation if not barred(o, race) and not shortfall(o, scores)]


def life_force(d20: int, endurance: int, racial_bonus: int, multiplier: Fraction) -> int:
    """Rounded once, upward, at the end. Fractions keep 6 × 80% × 1.25 at exactly 6."""
    return ceil((Fraction(d20 * endurance, 100) + racial_bonus) * multiplier)


def invention_limit(intelligence: int) -> int:
    return ceil(Fraction(intelligence, 5))


def forced_morality(
    race: str, occupation: Occupation | None, suboccupation: Suboccupation, *, won_good: bool
) -> Morality | None:
    """The alignment that a character has no choice about."""
    if race == Race.DARK_ELF:
        return Morality.EVIL
    if occupation == Occupation.NECROMANCER and suboccupation == Suboccupation.REGULAR:
        return Morality.GOOD if won_good else Morality.EVIL
    return None
