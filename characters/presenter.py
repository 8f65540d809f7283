"""A game's buttons and sections, as one reader may use them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from django.urls import reverse

from campaigns.models import Member
from campaigns.play.forms.values import query, short_id
from rules.core.play import as_offered
from rules.core.scene import Scene
from rules.core.view import Button, Row, Section


class Control(NamedTuple):
    label: str
    action: str
    url: str
    ask: bool
    odds: str
    closed: str
    rolls: bool


class DrawnRow(NamedTuple):
    id: str
    row: Row
    roll: Control | None
    buttons: Sequence[Control]


class DrawnSection(NamedTuple):
    id: str
    section: Section
    rows: Sequence[DrawnRow]
    buttons: Sequence[Control]

    @property
    def explained(self) -> list[Row]:
        return [row for row in self.section.rows if row.explain]


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that isn't one."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


class Controls:
    def __init__(self, member: Member, scene: Scene[Any, Any]) -> None:
        self.scene = scene
        # A sheet has a hundred buttons, and `reverse` is slow.
        self._base = reverse("action", args=[member.campaign_id, "-"]).removesuffix("-/")

    def button(self, button: Button | None) -> Control | None:
        button = as_offered(self.scene, button)
        if button is None:
            return None
        return Control(
            button.label,
            button.action,
            f"{self._base}{button.action}/?{query(button.inputs)}",
            button.ask,
            "" if button.odds is None else percent(button.odds),
            button.closed,
            self.scene.game.actions[button.action].rolls,
        )

    def buttons(self, buttons: Iterable[Button]) -> list[Control]:
        return [control for button in buttons if (control := self.button(button))]

    def rows(self, rows: Iterable[Row], key: str) -> list[DrawnRow]:
        drawn = []
        repeats: Counter[str] = Counter()
        for row in rows:
            repeats[row.label] += 1
            id = short_id(key, row.label, repeats[row.label])
            drawn.append(DrawnRow(id, row, self.button(row.roll), self.buttons(row.buttons)))
        return drawn

    def sections(self, sections: Iterable[Section]) -> list[DrawnSection]:
        """Those that have anything to show."""
        drawn = (
            DrawnSection(f"section-{s.key}", s, self.rows(s.rows, s.key), self.buttons(s.buttons))
            for s in sections
        )
        return [each for each in drawn if each.rows or each.buttons or each.section.empty]
