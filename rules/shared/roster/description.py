"""What a player may change freely: a character's name and description."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.validation import BadInput
from rules.core.values import Name
from rules.core.view import Button, Choice, Form, Row, Section
from rules.errors import Refusal
from rules.shared.roster.stages import EVERY_STAGE
from rules.shared.support.common import AnyScene, listed
from rules.shared.support.stale_edits import FromPage, Texts, edited, page_fields


class Describe(FromPage, ForCharacter):
    name: Name | None = Field(default=None, exclude=True)
    description: Texts = Field(default={}, exclude=True)


def _description(scene: AnyScene, sheet: Sheet) -> dict[str, str]:
    return {key: sheet.description.get(key, "") for key in scene.game.description_fields}


def describe(scene: AnyScene, inputs: Describe) -> Outcome:
    """Change a character's `name`, or parts of the `description`. An empty part is removed."""
    sheet = scene.sheet(inputs.character, stages=EVERY_STAGE)
    labels = scene.game.description_fields
    for key in inputs.description.keys() - labels.keys():
        raise BadInput({"description": f"There is no “{key}” to describe. There is: {', '.join(labels)}."})
    name = edited(inputs, {"name": inputs.name or sheet.name}, {"name": sheet.name}, "").get("name")
    parts = edited(inputs, inputs.description, _description(scene, sheet), "description.")
    if not (name or parts):
        raise Refusal("Nothing was changed.")
    description = {key: text for key, text in {**sheet.description, **parts}.items() if text}
    after = sheet.but(name=name or sheet.name, description=description)
    words = [f"{sheet.name} is now called {name}."] if name else []
    if parts:
        words.append(f"{after.name}'s description changes: {listed([labels[key].lower() for key in parts])}.")
    return Outcome(text=" ".join(words), sheets=[after])


def describe_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    choices = {"description": [Choice(key, label) for key, label in scene.game.description_fields.items()]}
    sheet = scene.sheets.get(str(known.get("character")))
    if sheet is None or not scene.controls(sheet):
        return Form(choices=choices, hide=["seen", "overwrite"])
    description = _description(scene, sheet)
    initial, hide = page_fields(known, {"name": sheet.name, **description})
    initial |= {"name": sheet.name, "description": description}
    return Form(submit="Save", choices=choices, initial=initial, hide=hide)


def description_section(scene: AnyScene, sheet: Sheet) -> Section:
    labels = scene.game.description_fields
    return Section(
        "description",
        "Description",
        [Row(label, sheet.description[key]) for key, label in labels.items() if sheet.description.get(key)],
        layout="facts",
        tab="story",
        buttons=[Button("Edit name and description", "describe", {"character": sheet.id}, ask=True)],
        empty="Nothing is written here yet.",
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="describe",
        title="Name and description",
        inputs=Describe,
        who=Who.OWNER,
        run=describe,
        form=describe_form,
        stages=EVERY_STAGE,
    )
]
