"""The actions of special attacks."""

from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.elric.bestiary.forms import special_attack_form, special_attack_preview
from rules.elric.bestiary.special_attacks import UseSpecialAttack, second_save, special_attack

ACTIONS: list[Action[Any]] = [
    Action(
        name="special-attack",
        title="Special attack",
        inputs=UseSpecialAttack,
        who=Who.OWNER,
        needs=Need.ATTACKING,
        run=special_attack,
        form=special_attack_form,
        preview=special_attack_preview,
        rolls=True,
    ),
    Action(
        name="second-save",
        title="Second save against poison",
        inputs=ForCharacter,
        who=Who.GM,
        needs=Need.ALIVE,
        run=second_save,
        rolls=True,
    ),
]
