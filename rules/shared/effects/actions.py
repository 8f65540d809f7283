"""The actions for damage, healing, effects and the clock."""

from typing import Any

from rules.core.action import Action, Who
from rules.shared.effects.clock import AdvanceClock, advance_clock
from rules.shared.effects.clock_forms import clock_form, clock_preview
from rules.shared.effects.conditions import (
    AddCondition,
    Condition,
    ExtendCondition,
    ForgetCondition,
    add_condition,
    extend_condition,
    forget_condition,
    remove_condition,
)
from rules.shared.effects.forms import condition_form, condition_preview, extend_form, points_form
from rules.shared.effects.life import Points, damage, heal

ACTIONS: list[Action[Any]] = [
    Action(
        name="damage", title="Damage", inputs=Points, who=Who.OWNER, run=damage, form=points_form, rolls=True
    ),
    Action(name="heal", title="Heal", inputs=Points, who=Who.OWNER, run=heal, form=points_form, rolls=True),
    Action(
        name="add-condition",
        title="Add a condition",
        inputs=AddCondition,
        who=Who.OWNER,
        run=add_condition,
        form=condition_form,
        preview=condition_preview,
    ),
    Action(
        name="extend-condition",
        title="Extend a condition",
        inputs=ExtendCondition,
        who=Who.OWNER,
        run=extend_condition,
        form=extend_form,
    ),
    Action(
        name="forget-condition",
        title="Forget a kept effect",
        inputs=ForgetCondition,
        who=Who.GM,
        run=forget_condition,
    ),
    Action(
        name="remove-condition",
        title="End a condition",
        inputs=Condition,
        who=Who.OWNER,
        run=remove_condition,
    ),
    Action(
        name="advance-clock",
        title="Move the clock",
        inputs=AdvanceClock,
        who=Who.GM,
        run=advance_clock,
        form=clock_form,
        preview=clock_preview,
        rolls=True,
        rolls_in_passing=True,
    ),
]
