"""The buttons of afflictions, and the saves that wait for the GM."""

from collections.abc import Iterator

from rules.core.sheet import Status
from rules.core.view import Button, Waiting
from rules.elric.afflictions.negative_levels import saves_due
from rules.elric.data.conditions import CONFUSED
from rules.elric.display.buttons import ask, tap
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene


def affliction_buttons(sheet: ElricSheet) -> list[Button]:
    return [ask(sheet, "Ability damage", "damage-ability"), ask(sheet, "Negative levels", "drain-levels")]


def confusion_buttons(sheet: ElricSheet) -> Iterator[Button]:
    if sheet.has_effect(CONFUSED.name):
        yield tap(sheet, "Roll for confusion", "roll-confusion")


def saves_waiting(scene: ElricScene) -> Iterator[Waiting]:
    for sheet in scene.party():
        if saves_due(sheet) and sheet.status != Status.DEAD:
            buttons = [ask(sheet, "Roll the saves", "save-levels")]
            yield Waiting(f"{sheet.name} must save against negative levels.", buttons, for_gm=True)
