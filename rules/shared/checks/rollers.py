"""Who takes part in a check of many."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.checks import CheckCall, PlannedCheck
from rules.core.sheet import Sheet
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene


class Rollers(NamedTuple):
    checks: Sequence[PlannedCheck]
    unable: Sequence[Sheet]

    @property
    def sheets(self) -> list[Sheet]:
        return [*(check.sheet for check in self.checks), *self.unable]


def plan_checks(scene: AnyScene, ids: Iterable[str], call: CheckCall, *, who: str, what: str) -> Rollers:
    """Any who can't make the check are left out. It is refused only if none can.

    `who` and `what` are the inputs that gave the creatures and the check's name.
    """
    checks, unable, refusals = [], [], []
    for sheet in [scene.sheet(id, who) for id in dict.fromkeys(ids)]:
        try:
            checks.append(scene.game.plan_check(scene, sheet, call))
        except Refusal as refusal:
            unable.append(sheet)
            refusals.append(refusal)
    if not checks:
        fields = {"character": who, "dc": "dc"}
        raise Refusal(refusals[0].message, fields.get(refusals[0].field or "", what))
    return Rollers(checks, unable)


def changed_by_rolling(scene: AnyScene, rolled: Iterable[Sheet], *, secret: bool) -> list[Sheet]:
    """A secret check uses up no effect, since its player would see the effect go."""
    return [] if secret else [sheet for sheet in rolled if sheet != scene.sheets[sheet.id]]
