"""Bringing one of the GM's people into a fight, and deleting one. They are made as any character is."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Stage
from rules.core.table import Visibility
from rules.core.values import Modifier
from rules.errors import Refusal
from rules.shared.encounter import turns
from rules.shared.encounter.wording import arrival_text
from rules.shared.support.party import chosen_person
from rules.shared.support.scene import AnyScene

DELETABLE = (Stage.CREATING, Stage.ACTIVE)


class AddPerson(ForCharacter):
    hidden: bool = Field(default=False, title="Hidden from the players")
    initiative: Modifier | None = Field(default=None, description="Leave it empty to go by the rules.")


def add_person(scene: AnyScene, inputs: AddPerson) -> Outcome:
    """Give one of the GM's people a place in the turn order, as `add-monsters` does a creature."""
    sheet = chosen_person(scene, inputs.character)
    if sheet.seat:
        raise Refusal(f"{sheet.name} is already in the turn order.", "character")
    sheet, steps = turns.take_seat(scene, sheet.but(hidden=inputs.hidden), inputs.initiative)
    return Outcome(
        text=f"Hidden from the players: {sheet.name}." if inputs.hidden else arrival_text([sheet]),
        steps=steps,
        sheets=[sheet],
        table=turns.after_joining(scene, [sheet]),
        visibility=Visibility.GM,
        announcement="" if inputs.hidden else arrival_text([sheet]),
    )


def delete_person(scene: AnyScene, inputs: ForCharacter) -> Outcome:
    """Delete one of the GM's people, finished or not."""
    sheet = chosen_person(scene, inputs.character, stages=DELETABLE)
    if sheet.seat:
        raise Refusal(f"Take {sheet.name} out of the encounter first.", "character")
    return Outcome(text=f"{sheet.name} is deleted.", sheets=[sheet.but(stage=Stage.GONE)])
