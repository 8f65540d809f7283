"""A check or a save as the shared rules roll it, for many at once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rules.core.checks import CheckCall, CheckResult, OpposedResult, PlannedCheck
from rules.core.outcome import Step
from rules.core.validation import validate
from rules.elric.checks import bonuses
from rules.elric.checks.actions import check_need
from rules.elric.checks.d20 import FACES, StepRecorder, roll_total
from rules.elric.checks.rolls import Check, CheckRoll, check_roll, roll_planned
from rules.elric.data.levels import Ability, Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import used_up

FAILED = -1_000_000  # puts a check that an effect makes fail, such as a blinded Spot, below any other


@dataclass(frozen=True)
class D20Check(PlannedCheck):
    sheet: ElricSheet
    inputs: Check
    planned: CheckRoll

    @property
    def label(self) -> str:
        return self.planned.name.removesuffix(" check").removesuffix(" save")

    @property
    def bonus(self) -> int:
        return bonuses.total(self.planned.terms)

    @property
    def chance(self) -> Fraction:
        return self.planned.odds

    def roll(self, scene: ElricScene) -> CheckResult:
        outcome = roll_planned(scene, self.sheet, self.inputs, self.planned)
        [sheet] = outcome.sheets or [self.sheet]
        return CheckResult(sheet, outcome.result["success"], outcome.steps, outcome.gm_steps)

    def roll_opposed(self, scene: ElricScene) -> OpposedResult:
        """The higher total wins, and then the higher bonus."""
        recorder = StepRecorder()
        total = roll_total(scene, recorder, self.sheet, self.planned.name, self.planned.terms)
        if effect := self.planned.fails_by:
            steps = recorder.gm_steps if self.sheet.monster else recorder.steps
            steps.append(Step(text=f"No roll of {self.sheet.name}'s can succeed: {effect.name}."))
        sheet = used_up(self.sheet, *self.planned.kinds)
        return OpposedResult(sheet, self._standing(total), recorder.steps, recorder.gm_steps)

    def standings(self) -> Sequence[tuple[int, int]]:
        return [self._standing(face + self.bonus) for face in FACES]

    def _standing(self, total: int) -> tuple[int, int]:
        return total + FAILED if self.planned.fails_by else total, self.bonus


def plan_check(scene: ElricScene, sheet: ElricSheet, call: CheckCall) -> D20Check:
    given = {"character": sheet.id, "dc": call.dc, "modifier": call.modifier, **_what(call.name)}
    inputs = validate(Check, given)
    if reason := sheet.why_not(check_need(scene, given)):
        raise Refusal(reason, "character")
    return D20Check(sheet, inputs, check_roll(scene, sheet, inputs, call.against))


def _what(name: str) -> dict[str, Any]:
    for field, words in (("save", Save), ("attribute", Ability)):
        with suppress(ValueError):
            return {field: words(name)}
    return {"skill": name}
