"""One check for several creatures, in the open or in secret."""

from pydantic import Field

from rules.core.checks import CheckCall
from rules.core.outcome import Outcome
from rules.core.values import Frozen, Line, Modifier, Name
from rules.errors import Refusal
from rules.shared.checks.rollers import Rollers, changed_by_rolling, plan_checks
from rules.shared.checks.wording import group_text
from rules.shared.support.party import Characters, living_party
from rules.shared.support.scene import AnyScene


class GroupCheck(Frozen):
    check: Name = Field(title="Check", description="A skill, or anything else that a sheet can roll.")
    characters: Characters | None = Field(
        default=None, title="Who rolls", description="With nobody named, the whole party does."
    )
    dc: Modifier | None = Field(default=None, title="DC", description="Empty means the table's DC.")
    modifier: Modifier = 0
    reason: Line = Field(default="", title="What for")


def group_check(scene: AnyScene, inputs: GroupCheck) -> Outcome:
    """Roll one `check` for each of the `characters`, in the order given. Monsters may be among them.

    The result lists who `passed`, who `failed`, and who was `unable` to roll.
    """
    return _roll_for_all(scene, inputs, secret=False)


def secret_check(scene: AnyScene, inputs: GroupCheck) -> Outcome:
    """As `group-check`, but only GMs learn of it. It uses up no effect that lasts until the next roll."""
    return _roll_for_all(scene, inputs, secret=True)


def plan_group(scene: AnyScene, inputs: GroupCheck) -> Rollers:
    ids = inputs.characters or living_party(scene)
    if not ids:
        raise Refusal("There is nobody in the party to roll.", "characters")
    call = CheckCall(inputs.check, inputs.modifier, inputs.dc)
    return plan_checks(scene, ids, call, who="characters", what="check")


def _roll_for_all(scene: AnyScene, inputs: GroupCheck, *, secret: bool) -> Outcome:
    rollers = plan_group(scene, inputs)
    rolls = [check.roll(scene) for check in rollers.checks]
    passed = [roll.sheet for roll in rolls if roll.success]
    failed = [roll.sheet for roll in rolls if not roll.success]
    secret = secret or any(sheet.hidden for sheet in rollers.sheets)
    return Outcome(
        text=group_text(rollers, passed, failed, inputs.modifier, inputs.reason),
        steps=[step for roll in rolls for step in roll.steps],
        gm_steps=[step for roll in rolls for step in roll.gm_steps],
        sheets=changed_by_rolling(scene, (roll.sheet for roll in rolls), secret=secret),
        about=[sheet.id for sheet in rollers.sheets],
        result={
            "passed": [sheet.id for sheet in passed],
            "failed": [sheet.id for sheet in failed],
            "unable": [sheet.id for sheet in rollers.unable],
        },
    )
