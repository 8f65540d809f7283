"""The actions that roll checks."""

from collections.abc import Mapping
from typing import Any

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.iridium.checks.forms import check_form, check_preview, task_form, task_preview
from rules.iridium.checks.rolls import CheckInputs, TaskInputs, check, task
from rules.iridium.checks.traits import SunlightInputs, roll_trait, set_sunlight
from rules.iridium.table import IridiumScene


def _need(scene: IridiumScene, known: Mapping[str, Any]) -> Need:
    """One who can take no actions may still roll an attribute, as that is how harm is resisted."""
    return Need.ACTING if known.get("skill") or known.get("skills") else Need.CONSCIOUS


ACTIONS: list[Action[Any]] = [
    Action(
        name="check",
        title="Make a check",
        inputs=CheckInputs,
        who=Who.OWNER,
        needs=_need,
        run=check,
        form=check_form,
        preview=check_preview,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="task",
        title="Attempt a task",
        inputs=TaskInputs,
        who=Who.OWNER,
        needs=_need,
        run=task,
        form=task_form,
        preview=task_preview,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="set-sunlight",
        title="Sunlight",
        inputs=SunlightInputs,
        who=Who.OWNER,
        run=set_sunlight,
        paperwork=True,
    ),
    Action(
        name="roll-trait",
        title="Roll a racial trait",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=roll_trait,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
]
