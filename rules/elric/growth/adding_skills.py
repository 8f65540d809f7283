"""A group's own skills."""

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.elric.data.levels import Ability
from rules.elric.data.skills import find_skill
from rules.elric.table import ElricScene, OwnSkill
from rules.errors import Refusal
from rules.shared.support.stale_edits import FromPage, revised


class AddedSkill(Frozen):
    name: Name = Field(title="Name")
    ability: Ability = Field(title="Ability")
    armor_penalty: bool = Field(default=False, title="It takes the armor check penalty")


class AddSkill(FromPage, AddedSkill):
    pass


def add_skill(scene: ElricScene, inputs: AddSkill) -> Outcome:
    """Add a skill to the campaign's list, or change one that was added."""
    if find_skill(inputs.name, {}):
        raise Refusal(f"{inputs.name} is already a skill.", "name")
    wanted: AddedSkill = inputs
    if present := added_skill(scene, inputs.name):
        wanted = validate(AddedSkill, revised(inputs, inputs, present, name_key(present.name)))
    definition = OwnSkill(name=wanted.name, ability=wanted.ability, armor_penalties=int(wanted.armor_penalty))
    return Outcome(
        text=f"{definition.name} ({definition.ability.label}) joins the list of skills.",
        table=scene.table.but(skills={**scene.table.skills, name_key(definition.name): definition}),
    )


def added_skill(scene: ElricScene, name: str) -> AddedSkill | None:
    definition = scene.table.skills.get(name_key(name))
    if definition is None:
        return None
    return AddedSkill(
        name=definition.name, ability=definition.ability, armor_penalty=bool(definition.armor_penalties)
    )
