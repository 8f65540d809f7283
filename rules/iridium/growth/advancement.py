"""Spending an advancement, and the experience that waits for someone."""

from collections.abc import Iterator, Mapping
from enum import auto
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Need, Status
from rules.core.values import Name, Word
from rules.core.view import Button, Choice, Form, Urgency, Waiting
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import MAX_PERCENT, Category, with_article
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.growth.learning import proposing
from rules.iridium.sheet import MAX_LIFE, POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.sheet_parts import ProposedSkill
from rules.iridium.table import IridiumScene
from rules.shared.support.naming import named
from rules.shared.support.wording import counted

GAIN = "1d10"

Spent = tuple[IridiumSheet, str, list[Step]]


class Way(Word):
    RAISE_SKILL = auto()
    NEW_SKILL = auto()
    LIFE = auto()


class SpendInputs(ForCharacter):
    category: Category = Field(title="Advancement in")
    on: Way = Field(title="Spend it on")
    skill: Name | None = Field(default=None, title="Skill")


def _raise_closed(skill: IridiumSkill, category: Category) -> str:
    if not skill.raised_by(category):
        return f"{skill.name} is not related to {category.label} experience."
    return f"{skill.name} is already {MAX_PERCENT}." if skill.value == MAX_PERCENT else ""


def _raise_skill(scene: IridiumScene, sheet: IridiumSheet, category: Category, name: str) -> Spent:
    skill = named(sheet.skills, name)
    if skill is None:
        raise Refusal(f"{sheet.name} has no skill called {name}.", "skill")
    if closed := _raise_closed(skill, category):
        raise Refusal(closed, "skill")
    gain, step = roll_dice(scene, sheet, GAIN, skill.name)
    raised = skill.but(value=min(MAX_PERCENT, skill.value + gain))
    return sheet.with_skill(raised), f"{skill.name} rises from {skill.value} to {raised.value}", [step]


def _raise_life(scene: IridiumScene, sheet: IridiumSheet) -> Spent:
    if sheet.life_max >= MAX_LIFE:
        raise Refusal(f"Advancements don't raise LFP beyond {MAX_LIFE:,}.", "on")
    gain, step = roll_dice(scene, sheet, GAIN, "Life Force Points")
    after = sheet.but(life=sheet.life + gain, life_max=sheet.life_max + gain)
    return after, f"LFP rise from {sheet.life_max} to {after.life_max}", [step]


def spend(scene: IridiumScene, inputs: SpendInputs) -> Outcome:
    """Spend an advancement `on` +1d10 to a related `skill`, a new `skill` to be rated, or +1d10 LFP."""
    sheet, category = scene.sheet(inputs.character), inputs.category
    if not sheet.advancements(category):
        raise Refusal(f"{sheet.name} has no advancement to spend in {category.label}.", "category")
    sheet = sheet.plus_experience(category, -POINTS_PER_ADVANCEMENT)
    if inputs.on == Way.LIFE:
        sheet, news, steps = _raise_life(scene, sheet)
    elif inputs.skill is None:
        raise Refusal("Name the skill.", "skill")
    elif inputs.on == Way.RAISE_SKILL:
        sheet, news, steps = _raise_skill(scene, sheet, category, inputs.skill)
    else:
        sheet = proposing(sheet, ProposedSkill(name=inputs.skill, paid_from=category), "skill")
        news, steps = f"{inputs.skill} is a new skill, whose percentage the GM will set", []
    return Outcome(
        text=f"{sheet.name} spends {with_article(category.label)} advancement: {news}.",
        steps=steps,
        sheets=[sheet],
        tags=["advancement"],
    )


def _spend_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    earned = [category for category in Category if sheet.advancements(category)]
    if not earned:
        raise Refusal(f"{sheet.name} has no advancement to spend.")
    category = next((c for c in earned if c == known.get("category")), earned[0])
    skills = [
        Choice(s.name, f"{s.name} {s.value}") for s in sheet.skills.values() if not _raise_closed(s, category)
    ]
    related = "in the caster's field" if category == Category.SPELL else f"related to {category.label}"
    ways = [
        Choice(
            Way.RAISE_SKILL,
            f"+{GAIN} on a skill",
            ", ".join(skill.label for skill in skills),
            "" if skills else f"No skill {related} can be raised.",
        ),
        Choice(Way.NEW_SKILL, "A new skill", f"One {related}. The GM sets its percentage."),
        Choice(Way.LIFE, f"+{GAIN} LFP", f"Now {sheet.life_max}."),
    ]
    way = known.get("on")
    choices = {"category": [Choice(c.value, c.label) for c in earned], "on": ways}
    return Form(
        submit="Spend",
        choices=choices | ({"skill": skills} if way == Way.RAISE_SKILL else {}),
        initial={
            "category": category.value,
            "skill": skills[0].value if skills and way == Way.RAISE_SKILL else None,
        },
        hide=() if way in (Way.RAISE_SKILL, Way.NEW_SKILL) else ["skill"],
    )


def waiting_experience(scene: IridiumScene) -> Iterator[Waiting]:
    """Pools to split and advancements to spend, for players; finished tasks, for the GM."""
    party = {sheet.id: sheet for sheet in scene.party() if sheet.status != Status.DEAD}
    for id, sheet in party.items():
        if sheet.pool:
            button = Button("Split", "split-experience", {"character": id}, ask=True)
            yield Waiting(
                f"{sheet.name} has {counted(sheet.pool, 'experience point')} to split.", [button], id
            )
        for category in Category:
            if count := sheet.advancements(category):
                button = Button(
                    "Spend", "spend-advancement", {"character": id, "category": category.value}, True
                )
                yield Waiting(
                    f"{sheet.name} has {counted(count, f'{category.label} advancement')}.", [button], id
                )
    for key, task in scene.table.tasks.items():
        if task.character in party:
            inputs = {"characters": [task.character], "difficulty": task.difficulty.value, "task": key}
            buttons = [
                Button(
                    f"Award {DIFFICULTIES[task.difficulty].task_experience} to split",
                    "award-experience",
                    inputs,
                ),
                Button("Award otherwise", "award-experience", inputs, ask=True),
                Button("Dismiss", "dismiss-task", {"task": key}),
            ]
            text = f"{party[task.character].name} succeeded at {with_article(task.difficulty.label)} task."
            yield Waiting(text, buttons, task.character, for_gm=True, urgency=Urgency.LATER)


SPEND = Action(
    name="spend-advancement",
    title="Spend an advancement",
    inputs=SpendInputs,
    who=Who.OWNER,
    needs=Need.CONSCIOUS,
    run=spend,
    form=_spend_form,
    rolls=True,
)
