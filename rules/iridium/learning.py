"""Skills that players name, and the GM's say over every skill."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import MAX_SKILLS, Stage
from rules.core.values import Frozen, Name, name_key
from rules.core.view import Button, Choice, Form, Waiting
from rules.errors import Refusal
from rules.iridium.sheet import (
    MAX_PROPOSALS,
    POINTS_PER_ADVANCEMENT,
    IridiumSheet,
    ProposedSkill,
    named,
    without,
)
from rules.iridium.skills import IridiumSkill, Related, usual_categories
from rules.iridium.table import IridiumScene
from rules.iridium.words import TASK_CATEGORIES, Category, Percent, counted
from rules.shared.common import chosen_party, listed

LEARNING = (Stage.CREATING, Stage.PENDING, Stage.ACTIVE)
CATEGORY_CHOICES = [Choice(category.value, category.label) for category in TASK_CATEGORIES]
IDEAS = (
    "Climb",
    "Cook",
    "First Aid",
    "Haggle",
    "Herb Lore",
    "Jump",
    "Pick Locks",
    "Read Maps",
    "Ride",
    "Swim",
)


class Inventions(ForCharacter):
    skills: list[Name] = Field(default=[], max_length=MAX_PROPOSALS, title="New skill")


class SkillRating(Frozen):
    name: Name = Field(title="Skill")
    percent: Percent | None = Field(default=None, title="Percent")
    related: Related | None = Field(default=None, title="Related categories")
    decline: bool = Field(default=False, title="Decline it")


class SkillRatings(ForCharacter):
    skills: list[SkillRating] = Field(min_length=1, max_length=MAX_PROPOSALS, title="Skills")


class OneSkill(ForCharacter):
    skill: Name = Field(title="Skill")


class SetSkill(OneSkill):
    percent: Percent = Field(title="Percent")
    related: Related | None = Field(
        default=None, title="Related categories", description="Their advancements can raise the skill."
    )


def proposing(sheet: IridiumSheet, skill: ProposedSkill, field: str) -> IridiumSheet:
    if named(sheet.skills, skill.name) or named(sheet.proposed, skill.name):
        raise Refusal(f"{sheet.name} already has {skill.name}.", field)
    if len(sheet.proposed) >= MAX_PROPOSALS or len(sheet.skills) + len(sheet.proposed) >= MAX_SKILLS:
        raise Refusal(
            f"A sheet holds {MAX_SKILLS} skills, of which {MAX_PROPOSALS} can wait for the GM.", field
        )
    return sheet.but(proposed={**sheet.proposed, name_key(skill.name): skill})


def invent(scene: IridiumScene, inputs: Inventions) -> Outcome:
    """Name a new character's own `skills`, up to a fifth of Intelligence, for the GM to rate."""
    sheet = scene.sheet(inputs.character, stages=LEARNING)
    if sheet.making and not sheet.making.outfitted:
        raise Refusal("Roll life, gold and skills first.")
    if not (inputs.skills or sheet.making):
        raise Refusal("Name at least one skill.", "skills")
    if len(inputs.skills) > sheet.inventions:
        raise Refusal(f"{sheet.name} can invent {counted(sheet.inventions, 'more skill')}.", "skills")
    for name in inputs.skills:
        sheet = proposing(sheet, ProposedSkill(name=name), "skills")
    sheet = sheet.but(
        inventions=sheet.inventions - len(inputs.skills),
        making=sheet.making and sheet.making.but(invented=True),
    )
    return Outcome(text=f"{sheet.name} invents {listed(inputs.skills) or 'no skills'}.", sheets=[sheet])


def _invent_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")), stages=LEARNING)
    return Form(
        intro=f"Name up to {counted(sheet.inventions, 'skill')} that {sheet.name} has picked up in life"
        f"{', or none' if sheet.making else ''}. The GM sets each percentage; you needn't wait.",
        submit="Continue" if sheet.making else "Send to the GM",
        suggestions={"skills": IDEAS},
        initial={"skills": [""] * min(3, sheet.inventions)},
    )


def _first_categories(skill: ProposedSkill) -> tuple[Category, ...]:
    paid = [category for category in TASK_CATEGORIES if category == skill.paid_from]
    return tuple(dict.fromkeys([*paid, *usual_categories(skill.name)]))


def _answered(sheet: IridiumSheet, rating: SkillRating) -> tuple[IridiumSheet, str]:
    skill = named(sheet.proposed, rating.name)
    if skill is None:
        raise Refusal(f"{rating.name} is not waiting for a percentage.", "skills")
    sheet = sheet.but(proposed=without(sheet.proposed, name_key(skill.name)))
    if rating.percent and not rating.decline:
        related = _first_categories(skill) if rating.related is None else rating.related
        learned = IridiumSkill(name=skill.name, value=rating.percent, related=related)
        return sheet.with_skill(learned), f"{skill.name} {rating.percent}"
    if skill.paid_from:
        sheet = sheet.plus_experience(skill.paid_from, POINTS_PER_ADVANCEMENT)
        return sheet, f"{skill.name} declined, with its advancement given back"
    return sheet.but(inventions=sheet.inventions + 1), f"{skill.name} declined, for another to be named"


def rate(scene: IridiumScene, inputs: SkillRatings) -> Outcome:
    """Set the `percent` of skills that wait for one, or `decline` them, which gives back what they cost."""
    sheet = scene.sheet(inputs.character, stages=LEARNING)
    told = []
    for rating in inputs.skills:
        if rating.percent or rating.decline:
            sheet, words = _answered(sheet, rating)
            told.append(words)
    if not told:
        raise Refusal("Give at least one skill a percentage, or decline it.", "skills")
    return Outcome(text=f"{sheet.name}'s new skills: {'; '.join(told)}.", sheets=[sheet])


def _rate_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    waiting = scene.sheet(str(known.get("character")), stages=LEARNING).proposed.values()
    return Form(
        intro="A skill can be raised only from its related categories. One with no percent goes on waiting.",
        submit="Set percentages",
        choices={
            "skills.name": [Choice(s.name, s.name) for s in waiting],
            "skills.related": CATEGORY_CHOICES,
        },
        initial={"skills": [{"name": s.name, "related": list(_first_categories(s))} for s in waiting]},
    )


def set_skill(scene: IridiumScene, inputs: SetSkill) -> Outcome:
    """Give a character a skill, or change its `percent` or `related` categories."""
    sheet = scene.sheet(inputs.character)
    chosen_party(scene, [sheet.id], "character")
    old = named(sheet.skills, inputs.skill)
    new = named(sheet.proposed, inputs.skill) or ProposedSkill(name=inputs.skill)
    skill = old or IridiumSkill(name=new.name, value=inputs.percent, related=_first_categories(new))
    skill = skill.but(
        value=inputs.percent, related=skill.related if inputs.related is None else inputs.related
    )
    related = listed([category.label for category in skill.related]) or "no category"
    return Outcome(
        text=f"{sheet.name}'s {skill.name} is set to {skill.value}, related to {related}.",
        sheets=[sheet.with_skill(skill).but(proposed=without(sheet.proposed, name_key(skill.name)))],
    )


def _set_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    skills = scene.sheet(str(known.get("character"))).skills
    skill = named(skills, str(known.get("skill")))
    return Form(
        submit="Save",
        choices={"related": CATEGORY_CHOICES},
        suggestions={"skill": [each.name for each in skills.values()]},
        initial={"percent": skill.value, "related": list(skill.related)} if skill else {},
    )


def remove_skill(scene: IridiumScene, inputs: OneSkill) -> Outcome:
    """Take a skill off a sheet."""
    sheet = scene.sheet(inputs.character)
    skill = named(sheet.skills, inputs.skill)
    if skill is None:
        raise Refusal(f"{sheet.name} has no skill called {inputs.skill}.", "skill")
    after = sheet.but(skills=without(sheet.skills, name_key(skill.name)))
    return Outcome(text=f"{sheet.name} loses the skill {skill.name}.", sheets=[after])


def _remove_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    skills = scene.sheet(str(known.get("character"))).skills.values()
    return Form(submit="Remove", choices={"skill": [Choice(s.name, f"{s.name} {s.value}") for s in skills]})


def waiting_skills(scene: IridiumScene) -> Iterator[Waiting]:
    for sheet in scene.sheets.values():
        if sheet.proposed and sheet.stage in LEARNING:
            button = Button("Set percentages", "rate-skills", {"character": sheet.id}, ask=True)
            skills = listed([skill.name for skill in sheet.proposed.values()])
            yield Waiting(f"New skills for {sheet.name}: {skills}.", [button], sheet.id, for_gm=True)


ACTIONS: list[Action[Any]] = [
    Action(
        name="invent-skills",
        title="Invent skills",
        inputs=Inventions,
        who=Who.OWNER,
        run=invent,
        form=_invent_form,
        stages=LEARNING,
    ),
    Action(
        name="rate-skills",
        title="Set new skills' percentages",
        inputs=SkillRatings,
        who=Who.GM,
        run=rate,
        form=_rate_form,
        stages=LEARNING,
    ),
    Action(
        name="set-skill",
        title="Add or change a skill",
        inputs=SetSkill,
        who=Who.GM,
        run=set_skill,
        form=_set_form,
        absolute=True,
    ),
    Action(
        name="remove-skill",
        title="Remove a skill",
        inputs=OneSkill,
        who=Who.GM,
        run=remove_skill,
        form=_remove_form,
    ),
]
