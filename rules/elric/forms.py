"""What the forms of every topic share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from rules.core.view import Choice, Form
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene

Known: TypeAlias = Mapping[str, Any]


def for_sheet(build: Callable[[ElricScene, ElricSheet, Known], Form]) -> Callable[[ElricScene, Known], Form]:
    """A form that depends on its character. It shows nothing of one whom the reader doesn't control."""

    def form(scene: ElricScene, known: Known) -> Form:
        sheet = scene.sheets.get(str(known.get("character")))
        return build(scene, sheet, known) if sheet and scene.controls(sheet) else Form()

    return form


def sheet_choices(sheets: Iterable[ElricSheet]) -> list[Choice]:
    return [
        Choice(sheet.id, sheet.name, sheet.rough_state, group="Creatures" if sheet.monster else "The party")
        for sheet in sheets
    ]
