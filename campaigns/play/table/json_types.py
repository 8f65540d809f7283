"""The fields that the API takes from the presenter's buttons, rows and sections."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import AliasPath, Field

from campaigns.api.base import Shown
from characters.presenter import PresentedButton, PresentedRow, Presenter
from rules.core.view import Section


class ButtonJson(Shown):
    """An action with some of its inputs filled in."""

    label: str
    action: str
    inputs: Mapping[str, Any]
    ask: bool = Field(description="It takes more inputs than these. A preview lists them.")
    odds: float | None = Field(validation_alias="chance", description="The chance of success.")
    closed: str = Field(description="Why it can't be used now, if it can't.")


class PartJson(Shown):
    label: str
    amount: int


class RowJson(Shown):
    label: str = Field(validation_alias=AliasPath("row", "label"))
    value: str = Field(validation_alias=AliasPath("row", "value"))
    note: str = Field(validation_alias=AliasPath("row", "note"))
    explain: Sequence[PartJson] = Field(
        validation_alias=AliasPath("row", "explain"), description="Where a derived number comes from."
    )
    roll: ButtonJson | None
    buttons: Sequence[ButtonJson]


class SectionJson(Shown):
    key: str = Field(validation_alias=AliasPath("section", "key"))
    title: str = Field(validation_alias=AliasPath("section", "title"))
    rows: Sequence[RowJson]
    buttons: Sequence[ButtonJson]


def as_buttons(buttons: Sequence[PresentedButton]) -> list[ButtonJson]:
    return [ButtonJson.model_validate(button) for button in buttons]


def as_rows(rows: Sequence[PresentedRow]) -> list[RowJson]:
    return [RowJson.model_validate(row) for row in rows]


def as_sections(presenter: Presenter, sections: Sequence[Section]) -> list[SectionJson]:
    """Unlike a page, the API lists the empty ones too."""
    return [SectionJson.model_validate(presenter.section(section)) for section in sections]
