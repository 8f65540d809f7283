"""The eleven occupations: what each asks for, and what it gives."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from rules.iridium.data.names import Attribute, Morality, Occupation, Race, Suboccupation, with_article
from rules.iridium.data.races import is_dwarf
from rules.shared.support.wording import listed

WARRIOR, WIZARD, ROGUE = "Warrior", "Wizard", "Rogue"
ARCANE_KNOWLEDGE, MAGIC_USE = "Arcane Knowledge", "Magic Use"
GOOD_NECROMANCER_CHANCE = 10


class AllowedRaces(NamedTuple):
    words: str
    allowed: frozenset[Race]


ALL_RACES = AllowedRaces("all", frozenset(Race))
NO_DWARVES = AllowedRaces("no dwarves", frozenset(race for race in Race if not is_dwarf(race)))


class StartingItem(NamedTuple):
    name: str
    quantity: int = 1
    note: str = ""


class OccupationRules(NamedTuple):
    group: str
    minimums: Mapping[Attribute, int]
    races: AllowedRaces
    gold: str  # dice, or a number
    gear: Sequence[StartingItem]
    skills: Mapping[str, str]  # dice, or a number
    life_multiplier: Fraction
    field: str = ""
    suboccupations: Sequence[Suboccupation] = (Suboccupation.REGULAR,)
    note: str = ""


def _wizard(
    field: str,
    minimums: Mapping[Attribute, int],
    gear: Sequence[StartingItem],
    *,
    arcane: int,
    magic: int,
    life: str,
) -> OccupationRules:
    skills = {f"{ARCANE_KNOWLEDGE}: {field}": str(arcane), f"{MAGIC_USE}: {field}": str(magic)}
    return OccupationRules(WIZARD, minimums, NO_DWARVES, "0", gear, skills, Fraction(life), field)


OCCUPATIONS = {
    Occupation.KNIGHT: OccupationRules(
        WARRIOR,
        {
            Attribute.PHYSICAL_STRENGTH: 70,
            Attribute.MANUAL_DEXTERITY: 40,
            Attribute.BRAVERY: 45,
            Attribute.ENDURANCE: 75,
        },
        AllowedRaces("humans", frozenset({Race.HUMAN})),
        "1d10x100",
        [
            StartingItem("Chain Mail"),
            StartingItem("Long Sword"),
            StartingItem("Horse"),
            StartingItem("Lance"),
        ],
        {"Swordplay": "45+1d10", "Jousting": "35+1d20"},
        Fraction("1.5"),
        suboccupations=(Suboccupation.QUESTING, Suboccupation.ROGUE, Suboccupation.SOLDIER),
    ),
    Occupation.MERCENARY: OccupationRules(
        WARRIOR,
        {Attribute.PHYSICAL_STRENGTH: 50, Attribute.BRAVERY: 30},
        ALL_RACES,
        "2d20",
        [StartingItem("Leather"), StartingItem("Short Sword")],
        {"Tracking": "35+1d10", "Bartering": "25+1d20", "Swordplay": "30+1d8"},
        Fraction("1.25"),
        suboccupations=(Suboccupation.REGULAR, Suboccupation.BOUNTY_HUNTER),
    ),
    Occupation.WARDEN: OccupationRules(
        WARRIOR,
        {Attribute.PERCEPTION: 55, Attribute.BRAVERY: 35, Attribute.INTELLIGENCE: 35},
        NO_DWARVES,
        "1d10",
        [
            StartingItem("Short Sword"),
            StartingItem("Leather"),
            StartingItem("Dagger"),
            StartingItem("Bow", note="long bow"),
            StartingItem("Arrows", 50),
            StartingItem("Quiver"),
        ],
        {
            "Tracking": "60+1d10",
            "Swordplay": "25+1d20",
            "Move Silently: Woods": "35+1d10",
            "Forest Knowledge": "35+1d20",
        },
        Fraction("1.25"),
    ),
    Occupation.ADVENTURER: OccupationRules(
        WARRIOR,
        {Attribute.BRAVERY: 60},
        ALL_RACES,
        "1d10x5",
        [StartingItem("Leather")],
        {},
        Fraction(1),
        note="Also takes a Hand Axe or a Short Sword",
    ),
    Occupation.TERRAMANCER: _wizard(
        "Terramancy",
        {Attribute.MAGICAL_APTITUDE: 70, Attribute.INTELLIGENCE: 55, Attribute.WILLPOWER: 60},
        [StartingItem("Robes", note="green"), StartingItem("Oak Staff")],
        arcane=45,
        magic=50,
        life="0.75",
    )._replace(note="Doesn't die of age"),
    Occupation.VENTIMANCER: _wizard(
        "Ventimancy",
        {Attribute.MAGICAL_APTITUDE: 50, Attribute.INTELLIGENCE: 60, Attribute.WILLPOWER: 50},
        [StartingItem("Robes", note="white"), StartingItem("Oak Staff")],
        arcane=55,
        magic=60,
        life="0.5",
    ),
    Occupation.PYROMANCER: _wizard(
        "Pyromancy",
        {Attribute.MAGICAL_APTITUDE: 60, Attribute.INTELLIGENCE: 60, Attribute.WILLPOWER: 60},
        [StartingItem("Robes", note="red")],
        arcane=60,
        magic=50,
        life="0.5",
    ),
    Occupation.HYDROMANCER: _wizard(
        "Hydromancy",
        {Attribute.MAGICAL_APTITUDE: 55, Attribute.INTELLIGENCE: 70, Attribute.WILLPOWER: 65},
        [StartingItem("Robes", note="blue")],
        arcane=50,
        magic=60,
        life="0.5",
    ),
    Occupation.NECROMANCER: _wizard(
        "Necromancy",
        {
            Attribute.MAGICAL_APTITUDE: 75,
            Attribute.INTELLIGENCE: 75,
            Attribute.WILLPOWER: 90,
            Attribute.ENDURANCE: 60,
        },
        [StartingItem("Robes", note="black"), StartingItem("Bone Staff"), StartingItem("Dagger")],
        arcane=30,
        magic=35,
        life="0.5",
    )._replace(
        races=AllowedRaces("Dark Elves and humans", frozenset({Race.DARK_ELF, Race.HUMAN})),
        suboccupations=(Suboccupation.REGULAR, Suboccupation.SHAMAN),
    ),
    Occupation.THIEF: OccupationRules(
        ROGUE,
        {Attribute.MANUAL_DEXTERITY: 50, Attribute.AGILITY: 45},
        ALL_RACES,
        "1d4",
        [StartingItem("Leather"), StartingItem("Dagger"), StartingItem("Pouch")],
        {"Robbery": "50", "Hide in Shadows": "45", "Move Silently: Urban": "35"},
        Fraction("0.75"),
    ),
    Occupation.BARD: OccupationRules(
        ROGUE,
        {Attribute.MANUAL_DEXTERITY: 80},
        ALL_RACES,
        "1d10",
        [StartingItem("Instrument"), StartingItem("Clothing")],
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


def why_race_is_barred(occupation: Occupation, race: Race) -> str:
    """Why this race can't follow this occupation, or "" if it can."""
    career = OCCUPATIONS[occupation]
    if race == Race.NOBLE_ELF and career.group == WARRIOR:
        return "A Noble Elf can't be a Warrior."
    if race in career.races.allowed:
        return ""
    if career.races is NO_DWARVES:
        return f"A dwarf can't be {with_article(occupation.label)}."
    return f"Only {career.races.words} can be {occupation.label}s."


def missed_minimums(occupation: Occupation, scores: Mapping[str, int]) -> str:
    """Which of the occupation's minimums these attributes miss, or "" if none."""
    missed = [
        f"{attribute.label} {least} (has {scores[attribute]})"
        for attribute, least in OCCUPATIONS[occupation].minimums.items()
        if scores[attribute] < least
    ]
    return f"Needs {listed(missed)}." if missed else ""


def open_occupations(scores: Mapping[str, int], race: Race) -> list[Occupation]:
    return [o for o in Occupation if not why_race_is_barred(o, race) and not missed_minimums(o, scores)]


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
