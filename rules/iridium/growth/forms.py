"""The forms and previews of experience, advancements and skills."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.forms import difficulty_choices
from rules.iridium.data.names import TASK_CATEGORIES, Category, Difficulty
from rules.iridium.growth.advancement import GAIN, AdvancementChoice, why_not_raised
from rules.iridium.growth.experience import AwardInputs, plan_awards
from rules.iridium.growth.learning import LEARNING_STAGES, first_categories
from rules.iridium.growth.skill_edits import skill_figures
from rules.iridium.growth.wording import advancement_news
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT
from rules.iridium.table import IridiumScene
from rules.shared.support.naming import named
from rules.shared.support.party import living_heroes, party_choices
from rules.shared.support.stale_edits import page_fields, texts_of
from rules.shared.support.wording import counted

CATEGORY_CHOICES = [Choice(category.value, category.label) for category in TASK_CATEGORIES]
SKILL_IDEAS = (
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


def award_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    spell = known.get("category") == Category.SPELL
    return Form(
        submit="Award",
        choices={"characters": party_choices(scene), "difficulty": difficulty_choices(spell=spell)},
        initial={"characters": living_heroes(scene), "difficulty": Difficulty.AVERAGE.value},
        hide=["task"],
    )


def award_preview(scene: IridiumScene, inputs: AwardInputs) -> Sequence[str]:
    return [
        " ".join([line, *advancement_news(before, after)])
        for before, after, line in plan_awards(scene, inputs)
    ]


def split_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    return Form(
        intro=f"{sheet.name} has {counted(sheet.pool, 'point')} to split. A category that reaches "
        f"{POINTS_PER_ADVANCEMENT} earns an advancement.",
        submit="Split",
        choices={"shares": [Choice(c.value, f"{c.label} (now {sheet.points(c)})") for c in TASK_CATEGORIES]},
    )


def spend_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    earned = [category for category in Category if sheet.advancements(category)]
    if not earned:
        raise Refusal(f"{sheet.name} has no advancement to spend.")
    category = next((c for c in earned if c == known.get("category")), earned[0])
    skills = [
        Choice(s.name, f"{s.name} {s.value}")
        for s in sheet.skills.values()
        if not why_not_raised(s, category)
    ]
    related = "in the caster's field" if category == Category.SPELL else f"related to {category.label}"
    options = [
        Choice(
            AdvancementChoice.RAISE_SKILL,
            f"+{GAIN} on a skill",
            ", ".join(skill.label for skill in skills),
            "" if skills else f"No skill {related} can be raised.",
        ),
        Choice(AdvancementChoice.NEW_SKILL, "A new skill", f"One {related}. The GM sets its percentage."),
        Choice(AdvancementChoice.LIFE, f"+{GAIN} LFP", f"Now {sheet.life_max}."),
    ]
    choice = known.get("on")
    choices = {"category": [Choice(c.value, c.label) for c in earned], "on": options}
    return Form(
        submit="Spend",
        choices=choices | ({"skill": skills} if choice == AdvancementChoice.RAISE_SKILL else {}),
        initial={
            "category": category.value,
            "skill": skills[0].value if skills and choice == AdvancementChoice.RAISE_SKILL else None,
        },
        hide=() if choice in (AdvancementChoice.RAISE_SKILL, AdvancementChoice.NEW_SKILL) else ["skill"],
    )


def invent_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")), stages=LEARNING_STAGES)
    return Form(
        intro=f"Name up to {counted(sheet.inventions, 'skill')} that {sheet.name} has picked up in life"
        f"{', or none' if sheet.making else ''}. The GM sets each percentage; you needn't wait.",
        submit="Continue" if sheet.making else "Send to the GM",
        suggestions={"skills": SKILL_IDEAS},
        initial={"skills": [""] * min(3, sheet.inventions)},
    )


def rate_skills_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    waiting = scene.sheet(str(known.get("character")), stages=LEARNING_STAGES).proposed.values()
    return Form(
        intro="A skill can be raised only from its related categories. One with no percent goes on waiting.",
        submit="Set percentages",
        choices={
            "skills.name": [Choice(s.name, s.name) for s in waiting],
            "skills.related": CATEGORY_CHOICES,
        },
        initial={"skills": [{"name": s.name, "related": list(first_categories(s))} for s in waiting]},
    )


def set_skill_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    skills = scene.sheet(str(known.get("character"))).skills
    skill = named(skills, str(known.get("skill")))
    initial, hide = page_fields(known, texts_of(skill_figures(skill), name_key(skill.name)) if skill else {})
    if skill:
        initial |= {"percent": skill.value, "related": list(skill.related)}
    return Form(
        submit="Save",
        choices={"related": CATEGORY_CHOICES},
        suggestions={"skill": [each.name for each in skills.values()]},
        initial=initial,
        hide=hide,
    )


def remove_skill_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    skills = scene.sheet(str(known.get("character"))).skills.values()
    return Form(submit="Remove", choices={"skill": [Choice(s.name, f"{s.name} {s.value}") for s in skills]})
