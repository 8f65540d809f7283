"""The actions of a fight."""

from typing import Any

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.elric.combat.attack import Attack, attack
from rules.elric.combat.forms import (
    attack_form,
    attack_preview,
    first_aid_form,
    first_aid_preview,
    parry_form,
    untargeted_attack_form,
)
from rules.elric.combat.moves.forms import move_form, move_preview
from rules.elric.combat.moves.plan import CombatMove, move_needs
from rules.elric.combat.moves.resolve import combat_move
from rules.elric.combat.parry import ParryWith, parry_with
from rules.elric.combat.untargeted_attack import Swing, roll_attack
from rules.elric.combat.wounds import FirstAid, first_aid, stabilize
from rules.shared.encounter.actions import group_attack_action

ACTIONS: list[Action[Any]] = [
    Action(
        name="attack",
        title="Attack",
        inputs=Attack,
        who=Who.OWNER,
        needs=Need.ATTACKING,
        run=attack,
        form=attack_form,
        preview=attack_preview,
        rolls=True,
    ),
    group_attack_action(Attack),
    Action(
        name="combat-move",
        title="Other moves",
        inputs=CombatMove,
        who=Who.OWNER,
        needs=move_needs,
        run=combat_move,
        form=move_form,
        preview=move_preview,
        rolls=True,
    ),
    Action(
        name="roll-attack",
        title="Roll an attack",
        inputs=Swing,
        who=Who.OWNER,
        needs=Need.ATTACKING,
        run=roll_attack,
        form=untargeted_attack_form,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="parry-with",
        title="Parry with",
        inputs=ParryWith,
        who=Who.OWNER,
        needs=Need.CONSCIOUS_OR_GM,
        run=parry_with,
        form=parry_form,
        paperwork=True,
    ),
    Action(
        name="stabilize",
        title="Roll to stabilize",
        inputs=ForCharacter,
        who=Who.OWNER,
        run=stabilize,
        rolls=True,
    ),
    Action(
        name="first-aid",
        title="First aid",
        inputs=FirstAid,
        who=Who.OWNER,
        needs=Need.ACTING,
        run=first_aid,
        form=first_aid_form,
        preview=first_aid_preview,
        rolls=True,
    ),
]
