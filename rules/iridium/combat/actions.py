"""The actions of combat."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.sheet import Need
from rules.iridium.combat.attack import AttackInputs, attack
from rules.iridium.combat.blocking import BlockInputs, set_block
from rules.iridium.combat.forms import attack_form, attack_preview, block_form, repair_form, repair_preview
from rules.iridium.combat.repair import RepairInputs, repair
from rules.shared.encounter.actions import group_attack_action

ACTIONS: list[Action[Any]] = [
    Action(
        name="attack",
        title="Attack",
        inputs=AttackInputs,
        who=Who.OWNER,
        needs=Need.ATTACKING,
        run=attack,
        form=attack_form,
        preview=attack_preview,
        rolls=True,
    ),
    group_attack_action(AttackInputs),
    Action(
        name="set-block",
        title="Blocking",
        inputs=BlockInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=set_block,
        form=block_form,
    ),
    Action(
        name="repair",
        title="Repair armor",
        inputs=RepairInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=repair,
        form=repair_form,
        preview=repair_preview,
        paperwork=True,
    ),
]
