"""A new character in words."""

from collections.abc import Mapping

from rules.iridium.data.names import Attribute, Suboccupation
from rules.iridium.sheet import IridiumSheet
from rules.shared.support.wording import coins


def race_and_occupation(sheet: IridiumSheet) -> str:
    if sheet.is_creature:
        return "Creature" if sheet.companion else "Monster"
    return f"{sheet.known_race.label if sheet.known_race else ''} {occupation_name(sheet)}".strip()


def occupation_name(sheet: IridiumSheet) -> str:
    """The occupation with its suboccupation, such as "Questing Knight"."""
    if sheet.occupation is None:
        return ""
    if sheet.suboccupation == Suboccupation.REGULAR:
        return sheet.occupation.label
    if sheet.suboccupation in (Suboccupation.BOUNTY_HUNTER, Suboccupation.SHAMAN):
        return f"{sheet.occupation.label} ({sheet.suboccupation.label})"
    return f"{sheet.suboccupation.label} {sheet.occupation.label}"


def score_words(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{attribute.label} {scores[attribute]}" for attribute in Attribute)


def outfit_words(sheet: IridiumSheet) -> str:
    return f"{sheet.life_max} LFP and {coins(sheet.gold)} gold"
