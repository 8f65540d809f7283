"""A game's buttons, rows and sections as data, with only the buttons that the caller may use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field

from rules.core import view
from rules.core.play import as_offered
from rules.core.scene import Scene


class Button(BaseModel):
    """An action with some of its inputs filled in."""

    label: str
    action: str
    inputs: Mapping[str, Any]
    ask: bool = Field(description="It takes more inputs than these. A preview lists them.")
    odds: float | None = Field(description="The chance of success.")
    closed: str = Field(description="Why it can't be used now, if it can't.")


class Part(BaseModel):
    label: str
    amount: int


class Row(BaseModel):
    label: str
    value: str
    note: str
    explain: Sequence[Part] = Field(description="Where a derived number comes from.")
    roll: Button | None
    buttons: Sequence[Button]


class Section(BaseModel):
    key: str
    title: str
    rows: Sequence[Row]
    buttons: Sequence[Button]


def buttons(scene: Scene[Any, Any], offered: Iterable[view.Button | None]) -> list[Button]:
    return [
        Button(
            label=b.label,
            action=b.action,
            inputs=b.inputs,
            ask=b.ask,
            odds=None if b.odds is None else float(b.odds),
            closed=b.closed,
        )
        for button in offered
        if (b := as_offered(scene, button))
    ]


def rows(scene: Scene[Any, Any], shown: Iterable[view.Row]) -> list[Row]:
    return [
        Row(
            label=row.label,
            value=row.value,
            note=row.note,
            explain=[Part(**term._asdict()) for term in row.explain],
            roll=next(iter(buttons(scene, [row.roll])), None),
            buttons=buttons(scene, row.buttons),
        )
        for row in shown
    ]


def sections(scene: Scene[Any, Any], shown: Iterable[view.Section]) -> list[Section]:
    return [
        Section(key=s.key, title=s.title, rows=rows(scene, s.rows), buttons=buttons(scene, s.buttons))
        for s in shown
    ]
