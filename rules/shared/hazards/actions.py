"""The actions for hazards."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.sheet import Need
from rules.shared.hazards.due_saves import DismissSave, RollSave, dismiss_save, roll_save
from rules.shared.hazards.forms import due_save_form, hazard_form, hazard_preview
from rules.shared.hazards.hazard import hazard
from rules.shared.hazards.inputs import Hazard

ACTIONS: list[Action[Any]] = [
    Action(
        name="hazard",
        title="Hazard",
        inputs=Hazard,
        who=Who.GM,
        run=hazard,
        form=hazard_form,
        preview=hazard_preview,
        rolls=True,
    ),
    Action(
        name="roll-save",
        title="Roll the save",
        inputs=RollSave,
        who=Who.OWNER,
        needs=Need.ALIVE,
        run=roll_save,
        form=due_save_form,
        rolls=True,
    ),
    Action(
        name="dismiss-save",
        title="Dismiss a save",
        inputs=DismissSave,
        who=Who.GM,
        run=dismiss_save,
        form=due_save_form,
    ),
]
