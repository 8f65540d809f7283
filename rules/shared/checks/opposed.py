"""One creature's check against the checks of others, such as Hide against everyone's Spot."""

from collections import Counter
from fractions import Fraction

from pydantic import Field

from rules.core.checks import CheckCall, OpposedResult, PlannedCheck
from rules.core.outcome import Outcome, Step
from rules.core.values import Frozen, Id, Line, Modifier, Name
from rules.errors import Refusal
from rules.shared.checks.rollers import Rollers, changed_by_rolling, plan_checks
from rules.shared.checks.wording import opposed_text
from rules.shared.support.party import Characters
from rules.shared.support.scene import AnyScene

# Two who are both certain to fail would otherwise tie for ever.
MAX_REROLLS = 5


class OpposedCheck(Frozen):
    character: Id = Field(title="Who tries")
    check: Name = Field(title="Their check")
    opponents: Characters = Field(title="Against whom")
    against: Name | None = Field(
        default=None, title="The opponents' check", description="With none chosen, it is the same one."
    )
    modifier: Modifier = Field(default=0, title="Modifier")
    opponents_modifier: Modifier = Field(default=0, title="The opponents' modifier")
    reason: Line = Field(default="", title="What for")


def opposed_check(scene: AnyScene, inputs: OpposedCheck) -> Outcome:
    """Roll a `check` once, and then each of the `opponents`' checks `against` it, in the order given.

    After those, each pair that is still tied rolls again. The result lists the opponents who were `beaten`,
    those who were `unbeaten` and those `unable` to roll. It has `success` if none was unbeaten.
    """
    own, opponents = plan_opposed(scene, inputs)
    first = own.roll_opposed(scene)
    answers = [check.roll_opposed(scene) for check in opponents.checks]
    rolls = [first, *answers]
    beaten, unbeaten = [], []
    for check, answer in zip(opponents.checks, answers, strict=True):
        won, rerolls = _settle(scene, own, check, first, answer)
        rolls += rerolls
        if won:
            beaten.append(check.sheet)
        else:
            unbeaten.append(check.sheet)
    concerned = [own.sheet, *opponents.sheets]
    secret = any(sheet.hidden for sheet in concerned)
    return Outcome(
        text=opposed_text(own, opponents, beaten, unbeaten, inputs.reason),
        steps=[step for roll in rolls for step in roll.steps],
        gm_steps=[step for roll in rolls for step in roll.gm_steps],
        sheets=changed_by_rolling(scene, (roll.sheet for roll in (first, *answers)), secret=secret),
        about=[sheet.id for sheet in concerned],
        result={
            "success": not unbeaten,
            "beaten": [sheet.id for sheet in beaten],
            "unbeaten": [sheet.id for sheet in unbeaten],
            "unable": [sheet.id for sheet in opponents.unable],
        },
    )


def plan_opposed(scene: AnyScene, inputs: OpposedCheck) -> tuple[PlannedCheck, Rollers]:
    call = CheckCall(inputs.check, inputs.modifier)
    [own] = plan_checks(scene, [inputs.character], call, who="character", what="check").checks
    if inputs.character in inputs.opponents:
        raise Refusal(f"{own.sheet.name} can't be on both sides.", "opponents")
    answer = CheckCall(inputs.against or inputs.check, inputs.opponents_modifier)
    return own, plan_checks(scene, inputs.opponents, answer, who="opponents", what="against")


def _settle(
    scene: AnyScene, own: PlannedCheck, other: PlannedCheck, mine: OpposedResult, theirs: OpposedResult
) -> tuple[bool, list[OpposedResult]]:
    """Whether `own` wins, and the further rolls that it took to break a tie."""
    rerolls = []
    for _ in range(MAX_REROLLS):
        if mine.standing != theirs.standing:
            break
        mine, theirs = own.roll_opposed(scene), other.roll_opposed(scene)
        tie = Step(text=f"{own.sheet.name} and {other.sheet.name} are tied, and roll again.")
        rerolls += [mine._replace(steps=[tie, *mine.steps]), theirs]
    return mine.standing > theirs.standing, rerolls


def chance_to_beat(own: PlannedCheck, other: PlannedCheck) -> Fraction:
    mine, theirs = Counter(own.standings()), Counter(other.standings())
    pairs = mine.total() * theirs.total()
    wins = sum(mine[high] * theirs[low] for high in mine for low in theirs if high > low)
    tie = Fraction(sum(mine[standing] * theirs[standing] for standing in mine), pairs)
    return Fraction(wins, pairs) * sum(tie**rerolls for rerolls in range(MAX_REROLLS + 1))
