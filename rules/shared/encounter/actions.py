"""The encounter tracker's actions."""

from typing import Any

from pydantic import Field, create_model

from rules.core.action import Action, ForCharacter, Who
from rules.core.game import Game
from rules.core.sheet import Need
from rules.shared.encounter.combatants import AddMonsters, Move, add_monsters, hide, move, remove, show
from rules.shared.encounter.forms import (
    awards_after,
    join_form,
    monsters_form,
    move_form,
    next_turn_form,
    start_form,
)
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
