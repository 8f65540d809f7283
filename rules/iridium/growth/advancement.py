"""Spending an advancement, and the experience that waits for someone."""

from enum import auto

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.values import Name, Word
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.data.names import MAX_PERCENT, Category, with_article
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.growth.learning import with_proposed_skill
from rules.iridium.sheet import MAX_LIFE, POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.sheet_parts import ProposedSkill
from rules.iridium.table import IridiumScene
from rules.shared.support.naming import named

GAIN = "1d10"

Advanced = tuple[IridiumSheet, str, list[Step]]  # the sheet, what changed in words, and the dice


class AdvancementChoice(Word):
    RAISE_SKILL = auto()
    NEW_SKILL = auto()
    LIFE = auto()


class SpendInputs(ForCharacter):
    category: Category = Field(title="Advancement in")
    on: AdvancementChoice = Field(title="Spend it on")
    skill: Name | None = Field(default=None, title="Skill")


def spend_advancement(scene: IridiumScene, inputs: SpendInputs) -> Outcome:
    """Spend an advancement `on` +1d10 to a related `skill`, a new `skill` to be rated, or +1d10 LFP."""
    sheet, category = scene.sheet(inputs.character), inputs.category
    if not sheet.advancements(category):
        raise Refusal(f"{sheet.name} has no advancement to spend in {category.label}.", "category")
    sheet = sheet.plus_experience(category, -POINTS_PER_ADVANCEMENT)
    if inputs.on == AdvancementChoice.LIFE:
        sheet, news, steps = _raise_life(scene, sheet)
    elif inputs.skill is None:
        raise Refusal("Name the skill.", "skill")
    elif inputs.on == AdvancementChoice.RAISE_SKILL:
        sheet, news, steps = _raise_skill(scene, sheet, category, inputs.skill)
    else:
        sheet = with_proposed_skill(sheet, ProposedSkill(name=inputs.skill, paid_from=category), "skill")
        news, steps = f"{inputs.skill} is a new skill, whose percentage the GM will set", []
    return Outcome(
        text=f"{sheet.name} spends {with_article(category.label)} advancement: {news}.",
        steps=steps,
        sheets=[sheet],
        tags=["advancement"],
    )


def _raise_skill(scene: IridiumScene, sheet: IridiumSheet, category: Category, name: str) -> Advanced:
    skill = named(sheet.skills, name)
    if skill is None:
        raise Refusal(f"{sheet.name} has no skill called {name}.", "skill")
    if closed := why_not_raised(skill, category):
        raise Refusal(closed, "skill")
    gain, step = roll_dice(scene, sheet, GAIN, skill.name)
    raised = skill.but(value=min(MAX_PERCENT, skill.value + gain))
    return sheet.with_skill(raised), f"{skill.name} rises from {skill.value} to {raised.value}", [step]


def _raise_life(scene: IridiumScene, sheet: IridiumSheet) -> Advanced:
    if sheet.life_max >= MAX_LIFE:
        raise Refusal(f"Advancements don't raise LFP beyond {MAX_LIFE:,}.", "on")
    gain, step = roll_dice(scene, sheet, GAIN, "Life Force Points")
    after = sheet.but(life=sheet.life + gain, life_max=sheet.life_max + gain)
    return after, f"LFP rise from {sheet.life_max} to {after.life_max}", [step]


def why_not_raised(skill: IridiumSkill, category: Category) -> str:
    if not skill.raised_by(category):
        return f"{skill.name} is not related to {category.label} experience."
    return f"{skill.name} is already {MAX_PERCENT}." if skill.value == MAX_PERCENT else ""
