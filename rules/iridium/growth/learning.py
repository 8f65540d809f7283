"""New skills: a player names one, and the GM sets its percentage."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import MAX_SKILLS, Stage
from rules.core.values import Frozen, Name, name_key
from rules.errors import Refusal
from rules.iridium.data.names import TASK_CATEGORIES, Category, Percent
from rules.iridium.data.skills import IridiumSkill, Related, usual_categories
from rules.iridium.sheet import MAX_PROPOSALS, POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.sheet_parts import ProposedSkill
from rules.iridium.table import IridiumScene
from rules.shared.support.naming import named, without
from rules.shared.support.wording import counted, listed

LEARNING_STAGES = (Stage.CREATING, Stage.PENDING, Stage.ACTIVE)


class Inventions(ForCharacter):
    skills: list[Name] = Field(default=[], max_length=MAX_PROPOSALS, title="New skills")


class SkillRating(Frozen):
    name: Name = Field(title="Skill")
    percent: Percent | None = Field(default=None, title="Percent")
    related: Related | None = Field(default=None, title="Related categories")
    decline: bool = Field(default=False, title="Decline it")


class SkillRatings(ForCharacter):
    skills: list[SkillRating] = Field(min_length=1, max_length=MAX_PROPOSALS, title="Skills")


def invent_skills(scene: IridiumScene, inputs: Inventions) -> Outcome:
    """Name a new character's own `skills`, up to a fifth of Intelligence, for the GM to rate."""
    sheet = scene.sheet(inputs.character, stages=LEARNING_STAGES)
    if sheet.making and not sheet.making.outfitted:
        raise Refusal("Roll life, gold and skills first.")
    if not (inputs.skills or sheet.making):
        raise Refusal("Name at least one skill.", "skills")
    if len(inputs.skills) > sheet.inventions:
        raise Refusal(f"{sheet.name} can invent {counted(sheet.inventions, 'more skill')}.", "skills")
    for name in inputs.skills:
        sheet = with_proposed_skill(sheet, ProposedSkill(name=name), "skills")
    sheet = sheet.but(inventions=sheet.inventions - len(inputs.skills))
    if sheet.making:
        sheet = sheet.but(making=sheet.making.but(invented=True))
    return Outcome(text=f"{sheet.name} invents {listed(inputs.skills) or 'no skills'}.", sheets=[sheet])


def rate_skills(scene: IridiumScene, inputs: SkillRatings) -> Outcome:
    """Set the `percent` of skills that wait for one, or `decline` them, which gives back what they cost."""
    sheet = scene.sheet(inputs.character, stages=LEARNING_STAGES)
    answers = []
    for rating in inputs.skills:
        if rating.percent or rating.decline:
            sheet, words = _apply_rating(sheet, rating)
            answers.append(words)
    if not answers:
        raise Refusal("Give at least one skill a percentage, or decline it.", "skills")
    return Outcome(text=f"{sheet.name}'s new skills: {'; '.join(answers)}.", sheets=[sheet])


def _apply_rating(sheet: IridiumSheet, rating: SkillRating) -> tuple[IridiumSheet, str]:
    skill = named(sheet.proposed, rating.name)
    if skill is None:
        raise Refusal(f"{rating.name} is not waiting for a percentage.", "skills")
    sheet = sheet.but(proposed=without(sheet.proposed, name_key(skill.name)))
    if rating.percent and not rating.decline:
        related = first_categories(skill) if rating.related is None else rating.related
        learned = IridiumSkill(name=skill.name, value=rating.percent, related=related)
        return sheet.with_skill(learned), f"{skill.name} {rating.percent}"
    if skill.paid_from:
        sheet = sheet.plus_experience(skill.paid_from, POINTS_PER_ADVANCEMENT)
        return sheet, f"{skill.name} declined, with its advancement given back"
    return sheet.but(inventions=sheet.inventions + 1), f"{skill.name} declined, for another to be named"


def with_proposed_skill(sheet: IridiumSheet, skill: ProposedSkill, field: str) -> IridiumSheet:
    if named(sheet.skills, skill.name) or named(sheet.proposed, skill.name):
        raise Refusal(f"{sheet.name} already has {skill.name}.", field)
    if len(sheet.proposed) >= MAX_PROPOSALS or len(sheet.skills) + len(sheet.proposed) >= MAX_SKILLS:
        raise Refusal(
            f"A sheet holds {MAX_SKILLS} skills, of which {MAX_PROPOSALS} can wait for the GM.", field
        )
    return sheet.but(proposed={**sheet.proposed, name_key(skill.name): skill})


def first_categories(skill: ProposedSkill) -> tuple[Category, ...]:
    paid = [category for category in TASK_CATEGORIES if category == skill.paid_from]
    return tuple(dict.fromkeys([*paid, *usual_categories(skill.name)]))
