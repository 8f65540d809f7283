"""Choosing a race and an occupation. Neither rolls a die, so both can be changed until the outfit."""

from collections.abc import Mapping
from enum import auto
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Status
from rules.core.values import Line, Word
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.creation.attributes import CREATING, making, open_to, undecided
from rules.iridium.data.names import Occupation, Race, Suboccupation, with_article
from rules.iridium.data.occupations import (
    OCCUPATIONS,
    SUBOCCUPATION_NOTES,
    missed_minimums,
    why_race_is_barred,
)
from rules.iridium.data.races import CRAFT_PERCENT, DWARF, ELF, RACES, with_racial_modifiers
from rules.iridium.data.wording import occupation_benefits, people_traits, subspecies_traits
from rules.iridium.display.rolls import calling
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


def race_closed(sheet: IridiumSheet, race: Race) -> str:
    return "" if open_to(sheet, race) else f"These rolls give {with_article(race.label)} no occupation."


def with_race(sheet: IridiumSheet, inputs: RaceInputs) -> IridiumSheet:
    race = inputs.race
    return sheet.but(
        race=race,
        scores=with_racial_modifiers(sheet.rolled, race),
        occupation=sheet.occupation if sheet.occupation in open_to(sheet, race) else None,
        making=making(sheet).but(craft=inputs.craft.label if race == Race.MOUNTAIN_DWARF else ""),
    )


def choose_race(scene: IridiumScene, inputs: RaceInputs) -> Outcome:
    """Choose a `race`, which for an elf or dwarf is the subspecies. It drops an occupation that it closes."""
    sheet = undecided(scene, inputs.character)
    if closed := race_closed(sheet, inputs.race):
        raise Refusal(closed, "race")
    return Outcome(
        text=f"{sheet.name} is {with_article(inputs.race.label)}.", sheets=[with_race(sheet, inputs)]
    )


def _race_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = undecided(scene, known.get("character"))

    def choice(race: Race) -> Choice:
        careers = ", ".join(occupation.label for occupation in open_to(sheet, race))
        hint = f"{'; '.join(subspecies_traits(RACES[race])) or 'No modifiers'}." + (
            careers and f" Can be: {careers}."
        )
        return Choice(race.value, race.label, hint, race_closed(sheet, race), RACES[race].people.name)

    return Form(
        intro="\n".join(f"Every {p.name.lower()}: {'; '.join(people_traits(p))}." for p in (ELF, DWARF)),
        submit="Choose this race",
        choices={
            "race": [choice(race) for race in Race],
            "craft": [Choice(craft.value, f"{craft.label} {CRAFT_PERCENT}") for craft in Craft],
        },
        initial={"race": sheet.race, "craft": Craft(making(sheet).craft or Craft.CRAFT_WEAPON).value}
        if sheet.race
        else {},
        hide=() if known.get("race") == Race.MOUNTAIN_DWARF else ["craft"],
    )


def _with_a_race(scene: IridiumScene, id: object) -> tuple[IridiumSheet, Race]:
    sheet = undecided(scene, id)
    if sheet.known_race is None:
        raise Refusal("Choose a race first.")
    return sheet, sheet.known_race


def suboccupation_closed(scene: IridiumScene, suboccupation: Suboccupation) -> str:
    civilians = [
        sheet
        for sheet in scene.party()
        if sheet.suboccupation != suboccupation and sheet.status != Status.DEAD
    ]
    if suboccupation == Suboccupation.SOLDIER and civilians:
        return f"Every player character must be a Soldier, and this party has {names(civilians)}."
    return ""


def with_occupation(sheet: IridiumSheet, inputs: OccupationInputs) -> IridiumSheet:
    bard = inputs.occupation == Occupation.BARD
    return sheet.but(
        occupation=inputs.occupation,
        suboccupation=inputs.suboccupation or OCCUPATIONS[inputs.occupation].suboccupations[0],
        making=making(sheet).but(
            weapon=inputs.weapon.label if inputs.occupation == Occupation.ADVENTURER else "",
            instrument=inputs.instrument if bard else "",
            clothing=inputs.clothing if bard else "",
        ),
    )


def choose_occupation(scene: IridiumScene, inputs: OccupationInputs) -> Outcome:
    """Choose an `occupation` whose minimums the character meets, with its `suboccupation` and any gear."""
    sheet, race = _with_a_race(scene, inputs.character)
    occupation = inputs.occupation
    if closed := why_race_is_barred(occupation, race) or missed_minimums(occupation, sheet.scores):
        raise Refusal(closed, "occupation")
    sheet = with_occupation(sheet, inputs)
    kinds = OCCUPATIONS[occupation].suboccupations
    if sheet.suboccupation not in kinds:
        raise Refusal(
            f"The kinds of {occupation.label}: {listed([k.label for k in kinds])}.", "suboccupation"
        )
    if closed := suboccupation_closed(scene, sheet.suboccupation):
        raise Refusal(closed, "suboccupation")
    return Outcome(text=f"{sheet.name} is to be {with_article(calling(sheet))}.", sheets=[sheet])


def _occupation_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, race = _with_a_race(scene, known.get("character"))
    occupations = []
    for occupation, career in OCCUPATIONS.items():
        closed = why_race_is_barred(occupation, race) or missed_minimums(occupation, sheet.scores)
        hint = "" if closed else occupation_benefits(occupation)
        occupations.append(Choice(occupation.value, occupation.label, hint, closed, career.group))
    only = open_to(sheet, race)[0] if len(open_to(sheet, race)) == 1 else None
    chosen = next((o for o in Occupation if o == known.get("occupation")), sheet.occupation or only)
    kinds = OCCUPATIONS[chosen].suboccupations if chosen else ()
    shown = {
        "suboccupation": len(kinds) > 1,
        "weapon": chosen == Occupation.ADVENTURER,
        "instrument": chosen == Occupation.BARD,
        "clothing": chosen == Occupation.BARD,
    }
    before = making(sheet)
    initial = {
        "occupation": sheet.occupation or only,
        "suboccupation": sheet.suboccupation if sheet.suboccupation in kinds else next(iter(kinds), None),
        "weapon": before.weapon and Sidearm(before.weapon),
        "instrument": before.instrument,
        "clothing": before.clothing,
    }
    return Form(
        submit="Choose this occupation",
        choices={
            "occupation": occupations,
            "suboccupation": [
                Choice(k.value, k.label, SUBOCCUPATION_NOTES.get(k, ""), suboccupation_closed(scene, k))
                for k in kinds
            ],
        },
        initial={name: value for name, value in initial.items() if value},
        hide=[name for name, wanted in shown.items() if not wanted],
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="choose-race",
        title="Choose a race",
        inputs=RaceInputs,
        who=Who.OWNER,
        run=choose_race,
        form=_race_form,
        stages=CREATING,
    ),
    Action(
        name="choose-occupation",
        title="Choose an occupation",
        inputs=OccupationInputs,
        who=Who.OWNER,
        run=choose_occupation,
        form=_occupation_form,
        stages=CREATING,
    ),
]
