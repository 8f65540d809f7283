"""What a race or an occupation gives, in words."""

from rules.iridium.data.names import Occupation, Race
from rules.iridium.data.occupations import FIELDS, OCCUPATIONS, OccupationRules
from rules.iridium.data.races import DWARF, RACES, People, RaceRules


def people_traits(people: People) -> list[str]:
    """What all elves, or all dwarves, have in common."""
    words = [f"{attribute.label} {amount:+}" for attribute, amount in people.modifiers.items()]
    words += [f"{name} {percent}" for name, percent in people.skills.items()]
    return [*words, f"+{people.life_dice} LFP", "Can never use magic"] if people is DWARF else words


def subspecies_traits(race_rules: RaceRules) -> list[str]:
    """What sets a subspecies apart."""
    words = [f"{name} {percent}" for name, percent in race_rules.skills.items()]
    if race_rules.gold_dice:
        words.append(f"+{race_rules.gold_dice} starting gold")
    if race_rules.trait:
        words.append(f"{race_rules.trait.name}: {race_rules.trait.chance}%")
    return [*words, race_rules.note] if race_rules.note else words


def race_traits(race: Race) -> list[str]:
    """All that a race gives and takes, in a few words each."""
    return [*people_traits(RACES[race].people), *subspecies_traits(RACES[race])]


def gear_words(career: OccupationRules) -> str:
    items = []
    for name, quantity, note in career.gear:
        words = f"{quantity} {name}" if quantity > 1 else name
        items.append(f"{words} ({note})" if note else words)
    return ", ".join(items)


def skill_words(career: OccupationRules) -> str:
    return ", ".join(f"{name} {dice}" for name, dice in career.skills.items())


def occupation_benefits(occupation: Occupation, between: str = " ") -> str:
    """All that an occupation gives, in a few sentences."""
    career = OCCUPATIONS[occupation]
    sentences = []
    if career.field:
        sentences.append(f"Magic of {FIELDS[career.field]}.")
    sentences.append(f"LFP ×{float(career.life_multiplier):g}.")
    if career.gold != "0":
        sentences.append(f"{career.gold} gold.")
    if career.skills:
        sentences.append(f"Skills: {skill_words(career)}.")
    if career.gear:
        sentences.append(f"Gear: {gear_words(career)}.")
    if career.note:
        sentences.append(f"{career.note}.")
    return between.join(sentences)
