"""Helpers for the forms of this game's actions."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from rules.core.sheet import Stage
from rules.core.view import Button, Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.sheet import ElricSheet

Known: TypeAlias = Mapping[str, Any]

MAKING_OR_PLAYING = (Stage.CREATING, Stage.ACTIVE)


def for_sheet(build: Callable[[ElricScene, ElricSheet, Known], Form]) -> Callable[[ElricScene, Known], Form]:
    """A form that depends on its character. It shows nothing of one whom the reader doesn't control."""

    def form(scene: ElricScene, known: Known) -> Form:
        sheet = scene.sheets.get(str(known.get("character")))
        return build(scene, sheet, known) if sheet and scene.controls(sheet) else Form()

    return form


def tap(sheet: ElricSheet, label: str, action: str, /, closed: str = "", **inputs: Any) -> Button:
    return Button(label, action, {"character": sheet.id, **inputs}, closed=closed)


def ask(sheet: ElricSheet, label: str, action: str, /, closed: str = "", **inputs: Any) -> Button:
    return Button(label, action, {"character": sheet.id, **inputs}, ask=True, closed=closed)


def sheet_choices(sheets: Iterable[ElricSheet]) -> list[Choice]:
    return [
        Choice(sheet.id, sheet.name, sheet.rough_state, group="Creatures" if sheet.monster else "The party")
        for sheet in sheets
    ]


def others_in_sight(scene: ElricScene, sheet: ElricSheet) -> list[ElricSheet]:
    """Whom a character could aim at, the other side first."""
    sides = (scene.party(), scene.monsters()) if sheet.monster else (scene.monsters(), scene.party())
    return [other for side in sides for other in side if other.id != sheet.id and not other.hidden]
