"""Changing the campaign's house rules."""

from rules.core.outcome import Outcome
from rules.core.table import HouseRules
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import FromPage, as_text, edited
from rules.shared.support.wording import sentence


def house_texts(house: HouseRules) -> dict[str, str]:
    return {name: as_text(value) for name, value in house}


def set_house_rules(scene: AnyScene, inputs: FromPage) -> Outcome:
    """Set the house rules that are given, and leave the others as they are."""
    house = scene.table.house
    present = house_texts(house)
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
