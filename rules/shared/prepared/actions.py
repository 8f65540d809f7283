"""The actions of prepared encounters."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.table import Visibility
from rules.shared.prepared.forms import (
    forget_form,
    prepare_form,
    prepare_preview,
    start_prepared_form,
    start_prepared_preview,
)
from rules.shared.prepared.preparing import Forget, Prepare, forget, prepare
from rules.shared.prepared.starting import StartPrepared, start_prepared

ACTIONS: list[Action[Any]] = [
    Action(
        name="prepare-encounter",
        title="Prepare an encounter",
        inputs=Prepare,
        who=Who.GM,
        run=prepare,
        form=prepare_form,
        preview=prepare_preview,
        visibilities=[Visibility.GM],
    ),
    Action(
        name="delete-prepared",
        title="Delete a prepared encounter",
        inputs=Forget,
        who=Who.GM,
        run=forget,
        form=forget_form,
        visibilities=[Visibility.GM],
    ),
    Action(
        name="start-prepared",
        title="Start a prepared encounter",
        inputs=StartPrepared,
        who=Who.GM,
        run=start_prepared,
        form=start_prepared_form,
        preview=start_prepared_preview,
        rolls=True,
    ),
]
