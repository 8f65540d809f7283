"""The GM adds, changes or removes any skill."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Name, name_key
from rules.errors import Refusal
from rules.iridium.data.names import Percent
from rules.iridium.data.skills import IridiumSkill, Related
from rules.iridium.growth.learning import first_categories
from rules.iridium.sheet_parts import ProposedSkill
from rules.iridium.table import IridiumScene
from rules.shared.support.naming import named, without
from rules.shared.support.party import chosen_holder
from rules.shared.support.stale_edits import FromPage, revised
from rules.shared.support.wording import listed


class OneSkill(ForCharacter):
    skill: Name = Field(title="Skill")


class SkillFigures(Frozen):
    percent: Percent = Field(title="Percent")
    related: Related | None = Field(
        default=None, title="Related categories", description="Their advancements can raise the skill."
    )


class SetSkill(FromPage, SkillFigures, OneSkill):
    pass


def set_skill(scene: IridiumScene, inputs: SetSkill) -> Outcome:
    """Give a character a skill, or change its `percent` or `related` categories."""
    sheet = scene.sheet(inputs.character)
    chosen_holder(scene, sheet.id)
    old = named(sheet.skills, inputs.skill)
    new = named(sheet.proposed, inputs.skill) or ProposedSkill(name=inputs.skill)
    skill = old or IridiumSkill(name=new.name, value=inputs.percent, related=first_categories(new))
    new_figures: SkillFigures = inputs
    if old:
        new_figures = validate(SkillFigures, revised(inputs, inputs, skill_figures(old), name_key(old.name)))
    skill = skill.but(
        value=new_figures.percent,
        related=skill.related if new_figures.related is None else new_figures.related,
    )
    related = listed([category.label for category in skill.related]) or "no category"
    return Outcome(
        text=f"{sheet.name}'s {skill.name} is set to {skill.value}, related to {related}.",
        sheets=[sheet.with_skill(skill).but(proposed=without(sheet.proposed, name_key(skill.name)))],
    )


def remove_skill(scene: IridiumScene, inputs: OneSkill) -> Outcome:
    """Take a skill off a sheet."""
    sheet = scene.sheet(inputs.character)
    skill = named(sheet.skills, inputs.skill)
    if skill is None:
        raise Refusal(f"{sheet.name} has no skill called {inputs.skill}.", "skill")
    after = sheet.but(skills=without(sheet.skills, name_key(skill.name)))
    return Outcome(text=f"{sheet.name} loses the skill {skill.name}.", sheets=[after])


def skill_figures(skill: IridiumSkill) -> SkillFigures:
    return SkillFigures.model_construct(percent=skill.value, related=skill.related)
