"""What a player may change freely: a character's name and description."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet
from rules.core.validation import BadInput
from rules.core.values import Name
from rules.errors import Refusal
from rules.shared.roster.stages import EVERY_STAGE
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import FromPage, Texts, edited
from rules.shared.support.wording import listed


class Describe(FromPage, ForCharacter):
    name: Name | None = Field(default=None, exclude=True)
    description: Texts = Field(default={}, exclude=True)


def description_texts(scene: AnyScene, sheet: Sheet) -> dict[str, str]:
    return {key: sheet.description.get(key, "") for key in scene.game.description_fields}


def describe(scene: AnyScene, inputs: Describe) -> Outcome:
    """Change a character's `name`, or parts of the `description`. An empty part is removed."""
    sheet = scene.sheet(inputs.character, stages=EVERY_STAGE)
    labels = scene.game.description_fields
    if unknown := inputs.description.keys() - labels.keys():
        key = min(unknown)
        raise BadInput({"description": f"There is no “{key}” to describe. There is: {', '.join(labels)}."})
    name = edited(inputs, {"name": inputs.name or sheet.name}, {"name": sheet.name}, "").get("name")
    parts = edited(inputs, inputs.description, description_texts(scene, sheet), "description.")
    if not (name or parts):
        raise Refusal("Nothing was changed.")
    description = {key: text for key, text in {**sheet.description, **parts}.items() if text}
    after = sheet.but(name=name or sheet.name, description=description)
    words = [f"{sheet.name} is now called {name}."] if name else []
    if parts:
        words.append(f"{after.name}'s description changes: {listed([labels[key].lower() for key in parts])}.")
    return Outcome(text=" ".join(words), sheets=[after])
