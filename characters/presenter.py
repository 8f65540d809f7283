"""A game's buttons, rows and sections as one reader gets them, for templates and for JSON alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from characters.element_ids import short_id
from characters.percent import percent
from rules.core.play import as_offered
from rules.core.scene import Scene
from rules.core.view import Button, Row, Section


class PresentedButton(NamedTuple):
    label: str
    action: str
    inputs: Mapping[str, Any]
    ask: bool
    chance: Fraction | None
    closed: str
    rolls: bool
    url: str

    @property
    def odds(self) -> str:
        return "" if self.chance is None else percent(self.chance)


class PresentedRow(NamedTuple):
    id: str
    row: Row
    roll: PresentedButton | None
    buttons: Sequence[PresentedButton]


class PresentedSection(NamedTuple):
    id: str
    section: Section
    rows: Sequence[PresentedRow]
    buttons: Sequence[PresentedButton]

    @property
    def explained(self) -> list[Row]:
        return [row for row in self.section.rows if row.explain]


class Presenter:
    """Leaves out the buttons that the reader may not use. `url_of` gives a page's buttons their addresses."""

    def __init__(self, scene: Scene[Any, Any], url_of: Callable[[Button], str] | None = None) -> None:
        self.scene = scene
        self._url_of = url_of

    def button(self, button: Button | None) -> PresentedButton | None:
        button = as_offered(self.scene, button)
        if button is None:
            return None
        return PresentedButton(
            label=button.label,
            action=button.action,
            inputs=button.inputs,
            ask=button.ask,
            chance=button.odds,
            closed=button.closed,
            rolls=self.scene.game.actions[button.action].rolls,
            url=self._url_of(button) if self._url_of else "",
        )

    def buttons(self, buttons: Iterable[Button]) -> list[PresentedButton]:
        return [presented for button in buttons if (presented := self.button(button))]

    def rows(self, rows: Iterable[Row], key: str) -> list[PresentedRow]:
        presented = []
        repeats: Counter[str] = Counter()
        for row in rows:
            repeats[row.label] += 1
            id = short_id(key, row.label, repeats[row.label])
            presented.append(PresentedRow(id, row, self.button(row.roll), self.buttons(row.buttons)))
        return presented

    def section(self, section: Section) -> PresentedSection:
        rows = self.rows(section.rows, section.key)
        return PresentedSection(f"section-{section.key}", section, rows, self.buttons(section.buttons))

    def sections(self, sections: Iterable[Section]) -> list[PresentedSection]:
        """Those that have anything to show."""
        presented = [self.section(section) for section in sections]
        return [each for each in presented if each.rows or each.buttons or each.section.empty]
