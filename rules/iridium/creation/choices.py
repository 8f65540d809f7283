"""Choosing a race and an occupation. Neither rolls a die, so both can be changed until the outfit."""

from enum import auto

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Status
from rules.core.values import Line, Word
from rules.errors import Refusal
from rules.iridium.creation.attributes import occupations_open_to
from rules.iridium.creation.progress import progress_of, still_choosing
from rules.iridium.creation.wording import occupation_name
from rules.iridium.data.names import Occupation, Race, Suboccupation, with_article
from rules.iridium.data.occupations import OCCUPATIONS, missed_minimums, why_race_is_barred
from rules.iridium.data.races import with_racial_modifiers
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import listed, names


class Craft(Word):
    CRAFT_WEAPON = auto()
    CRAFT_ARMOR = auto()


class Sidearm(Word):
    SHORT_SWORD = auto()
    HAND_AXE = auto()


class RaceInputs(ForCharacter):
    race: Race = Field(title="Race")
    craft: Craft = Field(default=Craft.CRAFT_WEAPON, title="A Mountain Dwarf's craft")


class OccupationInputs(ForCharacter):
    occupation: Occupation = Field(title="Occupation")
    suboccupation: Suboccupation | None = Field(default=None, title="Suboccupation")
    weapon: Sidearm = Field(default=Sidearm.SHORT_SWORD, title="An Adventurer's weapon")
    instrument: Line = Field(default="", title="A Bard's instrument", description="Such as a lute.")
    clothing: Line = Field(default="", title="A Bard's clothing", description="Such as a patchwork cloak.")


def choose_race(scene: IridiumScene, inputs: RaceInputs) -> Outcome:
    """Choose a `race`, which for an elf or dwarf is the subspecies. It drops an occupation that it closes."""
    sheet = still_choosing(scene, inputs.character)
    if closed := race_closed(sheet, inputs.race):
        raise Refusal(closed, "race")
    return Outcome(
        text=f"{sheet.name} is {with_article(inputs.race.label)}.", sheets=[with_race(sheet, inputs)]
    )


def race_closed(sheet: IridiumSheet, race: Race) -> str:
    return (
        ""
        if occupations_open_to(sheet, race)
        else f"These rolls give {with_article(race.label)} no occupation."
    )


def with_race(sheet: IridiumSheet, inputs: RaceInputs) -> IridiumSheet:
    race = inputs.race
    return sheet.but(
        race=race,
        scores=with_racial_modifiers(sheet.rolled, race),
        occupation=sheet.occupation if sheet.occupation in occupations_open_to(sheet, race) else None,
        making=progress_of(sheet).but(craft=inputs.craft.label if race == Race.MOUNTAIN_DWARF else ""),
    )


def choose_occupation(scene: IridiumScene, inputs: OccupationInputs) -> Outcome:
    """Choose an `occupation` whose minimums the character meets, with its `suboccupation` and any gear."""
    sheet, race = ready_for_occupation(scene, inputs.character)
    occupation = inputs.occupation
    if closed := why_race_is_barred(occupation, race) or missed_minimums(occupation, sheet.scores):
        raise Refusal(closed, "occupation")
    sheet = with_occupation(sheet, inputs)
    kinds = OCCUPATIONS[occupation].suboccupations
    if sheet.suboccupation not in kinds:
        raise Refusal(
            f"The kinds of {occupation.label}: {listed([k.label for k in kinds])}.", "suboccupation"
        )
    if closed := suboccupation_closed(scene, sheet, sheet.suboccupation):
        raise Refusal(closed, "suboccupation")
    return Outcome(text=f"{sheet.name} is to be {with_article(occupation_name(sheet))}.", sheets=[sheet])


def ready_for_occupation(scene: IridiumScene, id: object) -> tuple[IridiumSheet, Race]:
    sheet = still_choosing(scene, id)
    if sheet.known_race is None:
        raise Refusal("Choose a race first.")
    return sheet, sheet.known_race


def suboccupation_closed(scene: IridiumScene, made: IridiumSheet, suboccupation: Suboccupation) -> str:
    civilians = [
        sheet
        for sheet in scene.heroes()
        if sheet.suboccupation != suboccupation and sheet.status != Status.DEAD
    ]
    if suboccupation == Suboccupation.SOLDIER and civilians and not made.monster:
        return f"Every player character must be a Soldier, and this party has {names(civilians)}."
    return ""


def with_occupation(sheet: IridiumSheet, inputs: OccupationInputs) -> IridiumSheet:
    bard = inputs.occupation == Occupation.BARD
    return sheet.but(
        occupation=inputs.occupation,
        suboccupation=inputs.suboccupation or OCCUPATIONS[inputs.occupation].suboccupations[0],
        making=progress_of(sheet).but(
            weapon=inputs.weapon.label if inputs.occupation == Occupation.ADVENTURER else "",
            instrument=inputs.instrument if bard else "",
            clothing=inputs.clothing if bard else "",
        ),
    )
