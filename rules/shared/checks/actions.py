"""The actions that roll a check for many."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.table import Visibility
from rules.shared.checks.forms import group_form, group_preview, opposed_form, opposed_preview
from rules.shared.checks.group import GroupCheck, group_check, secret_check
from rules.shared.checks.opposed import OpposedCheck, opposed_check

ACTIONS: list[Action[Any]] = [
    Action(
        name="group-check",
        title="Group check",
        inputs=GroupCheck,
        who=Who.GM,
        run=group_check,
        form=group_form,
        preview=group_preview,
        rolls=True,
    ),
    Action(
        name="secret-check",
        title="Secret check",
        inputs=GroupCheck,
        who=Who.GM,
        run=secret_check,
        form=group_form,
        preview=group_preview,
        rolls=True,
        visibilities=(Visibility.GM,),
    ),
    Action(
        name="opposed-check",
        title="Opposed check",
        inputs=OpposedCheck,
        who=Who.GM,
        run=opposed_check,
        form=opposed_form,
        preview=opposed_preview,
        rolls=True,
        visibilities=(Visibility.PUBLIC, Visibility.GM),
    ),
]
