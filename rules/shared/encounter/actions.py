"""The encounter tracker's actions."""

from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, ForCharacter, Who
from rules.core.game import Game
from rules.core.sheet import Need
from rules.core.values import Frozen
from rules.shared.encounter.combatants import AddMonsters, Move, add_monsters, hide, move, remove, show
from rules.shared.encounter.forms import (
    awards_after,
    join_form,
    monsters_form,
    monsters_preview,
    move_form,
    next_turn_form,
    ready_form,
    start_form,
    start_preview,
)
from rules.shared.encounter.group_attack import GROUP_FIELDS, GroupAttack, group_attack
from rules.shared.encounter.group_forms import group_form, group_preview
from rules.shared.encounter.holding import Ready, delay, ready, step_in
from rules.shared.encounter.tracker import End, Join, NextTurn, Start, end, join, next_turn, start


def encounter_actions(game: Game[Any, Any]) -> list[Action[Any]]:
    """A function, as some of the inputs take the game's own types."""
    written: Any = (game.creature_type | None, Field(default=None, title="A new creature"))
    return [
        Action(
            name="start-encounter",
            title="Start an encounter",
            inputs=Start,
            who=Who.GM,
            run=start,
            form=start_form,
            preview=start_preview,
            rolls=True,
        ),
        Action(
            name="join-encounter",
            title="Join the encounter",
            inputs=Join,
            who=Who.OWNER,
            needs=Need.ALIVE,
            run=join,
            form=join_form,
            rolls=True,
        ),
        Action(
            name="next-turn",
            title="Next turn",
            inputs=NextTurn,
            who=Who.PLAYER,
            run=next_turn,
            form=next_turn_form,
            rolls=True,
            rolls_in_passing=True,
        ),
        Action(
            name="delay",
            title="Delay",
            inputs=ForCharacter,
            who=Who.OWNER,
            needs=Need.ACTING,
            run=delay,
            rolls=True,
        ),
        Action(
            name="ready",
            title="Ready an action",
            inputs=Ready,
            who=Who.OWNER,
            needs=Need.ACTING,
            run=ready,
            form=ready_form,
            rolls=True,
        ),
        Action(
            name="step-in",
            title="Step in",
            inputs=ForCharacter,
            who=Who.OWNER,
            needs=Need.ACTING,
            run=step_in,
        ),
        Action(
            name="end-encounter",
            title="End the encounter",
            inputs=End,
            who=Who.GM,
            run=end,
            afterwards=awards_after,
        ),
        Action(
            name="add-monsters",
            title="Add monsters",
            inputs=create_model(f"Add{game.key.title()}Monsters", __base__=AddMonsters, written=written),
            who=Who.GM,
            run=add_monsters,
            form=monsters_form,
            preview=monsters_preview,
            rolls=True,
        ),
        Action(
            name="move-combatant",
            title="Move in the order",
            inputs=Move,
            who=Who.GM,
            run=move,
            form=move_form,
        ),
        Action(
            name="hide-combatant", title="Hide from the players", inputs=ForCharacter, who=Who.GM, run=hide
        ),
        Action(name="show-combatant", title="Show to the players", inputs=ForCharacter, who=Who.GM, run=show),
        Action(
            name="remove-combatant",
            title="Remove from the encounter",
            inputs=ForCharacter,
            who=Who.GM,
            run=remove,
            rolls=True,
        ),
    ]


def group_attack_action(attack_inputs: type[Frozen]) -> Action[Any]:
    """For a game to declare beside its `attack`, which must have a `target` to choose, and a preview."""
    shared: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in attack_inputs.model_fields.items()
        if name not in (*GROUP_FIELDS, *GroupAttack.model_fields)
    }
    return Action(
        name="group-attack",
        title="Attack as a group",
        inputs=create_model(f"Group{attack_inputs.__name__}", __base__=GroupAttack, **shared),
        who=Who.GM,
        run=group_attack,
        form=group_form,
        preview=group_preview,
        rolls=True,
    )
