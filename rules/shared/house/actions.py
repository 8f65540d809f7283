"""The action that sets the house rules."""

from typing import Any

from pydantic import create_model

from rules.core.action import Action, Who
from rules.core.game import Game
from rules.shared.house.forms import house_form
from rules.shared.house.house_rules import set_house_rules
from rules.shared.support.stale_edits import FromPage


def house_actions(game: Game[Any, Any]) -> list[Action[Any]]:
    inputs = create_model(
        f"Set{game.key.title()}HouseRules", __base__=(FromPage, type(game.table_type().house))
    )
    return [
        Action(
            name="set-house-rules",
            title="House rules",
            inputs=inputs,
            who=Who.GM,
            run=set_house_rules,
            form=house_form,
        )
    ]
