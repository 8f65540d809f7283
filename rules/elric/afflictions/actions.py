"""The actions that deal and settle afflictions."""

from typing import Any

from rules.core.action import Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.elric.afflictions.ability_damage import DamageAbility, damage_ability
from rules.elric.afflictions.confusion import roll_confusion
from rules.elric.afflictions.negative_levels import DrainLevels, SaveLevels, drain_levels, save_levels

ACTIONS: list[Action[Any]] = [
    Action(
        name="damage-ability",
        title="Ability damage",
        inputs=DamageAbility,
        who=Who.OWNER,
        needs=Need.ALIVE,
        run=damage_ability,
        rolls=True,
    ),
    Action(
        name="drain-levels",
        title="Negative levels",
        inputs=DrainLevels,
        who=Who.GM,
        needs=Need.ALIVE,
        run=drain_levels,
    ),
    Action(
        name="save-levels",
        title="Save against negative levels",
        inputs=SaveLevels,
        who=Who.GM,
        needs=Need.ALIVE,
        run=save_levels,
        rolls=True,
    ),
    Action(
        name="roll-confusion",
        title="Roll for confusion",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=roll_confusion,
        rolls=True,
    ),
]
