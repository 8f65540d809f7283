"""A check as the shared rules roll it, for many at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.core.checks import CheckCall, CheckResult, OpposedResult, PlannedCheck
from rules.core.outcome import Term
from rules.core.sheet import Need
from rules.errors import Refusal
from rules.iridium.checks.percentile import Roll, Target, modifier_term, roll_under, target_for
from rules.iridium.checks.rolls import attribute_target, skill_target
from rules.iridium.checks.step_log import StepLog
from rules.iridium.data.effects import CHECKS
from rules.iridium.data.names import Attribute
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.effects.applying import used_up

MONSTERS_ATTRIBUTE = 50  # for one that it was not given


@dataclass(frozen=True)
class PercentileCheck(PlannedCheck):
    sheet: IridiumSheet
    target: Target

    @property
    def label(self) -> str:
        return self.target.label

    @property
    def chance(self) -> Fraction:
        return self.target.chance

    def roll(self, scene: IridiumScene) -> CheckResult:
        roll, log = self._rolled(scene)
        return CheckResult(used_up(self.sheet, *self.target.kinds), roll.success, log.steps, log.gm_steps)

    def roll_opposed(self, scene: IridiumScene) -> OpposedResult:
        roll, log = self._rolled(scene)
        after = used_up(self.sheet, *self.target.kinds)
        return OpposedResult(after, self._standing(roll.face), log.steps, log.gm_steps)

    def standings(self) -> Sequence[tuple[int, int]]:
        return [self._standing(face) for face in range(1, 101)]

    def _standing(self, face: int) -> tuple[int, int]:
        """Whoever is further below their target wins, and then the higher target."""
        return self.target.number - face, self.target.number

    def _rolled(self, scene: IridiumScene) -> tuple[Roll, StepLog]:
        what = f"{self.sheet.name}'s {self.label} check"
        roll, log = roll_under(scene, self.sheet, self.target, what), StepLog()
        log.roll(roll, f"{what} succeeds.", f"{what} fails.")
        return roll, log


def plan_check(scene: IridiumScene, sheet: IridiumSheet, call: CheckCall) -> PercentileCheck:
    if call.dc is not None:
        raise Refusal(f"A check in {scene.game.name} has no DC. Give a modifier instead.", "dc")
    if reason := sheet.why_not(Need.CONSCIOUS):
        raise Refusal(reason, "character")
    return PercentileCheck(sheet, _target(scene, sheet, call))


def _target(scene: IridiumScene, sheet: IridiumSheet, call: CheckCall) -> Target:
    try:
        attribute = Attribute(call.name)
    except ValueError:
        return skill_target(scene, sheet, call.name, call.modifier)
    if attribute in sheet.scores:
        return attribute_target(scene, sheet, attribute, call.modifier)
    base = Term(attribute.label, MONSTERS_ATTRIBUTE)
    return target_for(sheet, scene.table.house, base, modifier_term(call.modifier), kinds=(CHECKS, attribute))
