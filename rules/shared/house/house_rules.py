"""Changing the campaign's house rules."""

from collections.abc import Mapping
from typing import Any

from pydantic import create_model

from rules.core.action import Action, Who
from rules.core.game import Game
from rules.core.outcome import Outcome
from rules.core.table import HouseRules
from rules.core.values import Word
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.shared.support.common import AnyScene, sentence
from rules.shared.support.stale_edits import FromPage, as_text, edited, page_fields


def _texts(house: HouseRules) -> dict[str, str]:
    return {name: as_text(value) for name, value in house}


def set_house_rules(scene: AnyScene, inputs: FromPage) -> Outcome:
    """Set the house rules that are given, and leave the others as they are."""
    house = scene.table.house
    present = _texts(house)
    typed = {name: as_text(getattr(inputs, name)) for name in present if name in inputs.model_fields_set}
    changed = {name: getattr(inputs, name) for name in edited(inputs, typed, present, "")}
    if not changed:
        raise Refusal("Nothing was changed.")
    titles = {name: field.title or name for name, field in type(house).model_fields.items()}
    told = [
        sentence(titles[name], getattr(value, "label", as_text(value))) for name, value in changed.items()
    ]
    return Outcome(
        text=f"{scene.actor.name} changes the house rules. {' '.join(told)}",
        table=scene.table.but(house=house.but(**changed)),
    )


def house_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    initial, hide = page_fields(known, _texts(scene.table.house))
    choices = {
        name: [Choice(option, option.label) for option in type(value)]
        for name, value in scene.table.house
        if isinstance(value, Word)
    }
    return Form(submit="Save", choices=choices, initial={**initial, **scene.table.house.tree()}, hide=hide)


def actions(game: Game[Any, Any]) -> list[Action[Any]]:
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
