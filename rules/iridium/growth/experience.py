"""Awarding experience, and splitting a pool of it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Need
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Line
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.forms import difficulty_choices
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import TASK_CATEGORIES, Category, Difficulty, Occupation, Race
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.table import IridiumHouseRules, IridiumScene
from rules.shared.support.naming import without
from rules.shared.support.party import Characters, chosen_party, living_party, party_choices
from rules.shared.support.wording import counted, listed, names, sentence

MAX_AWARD = 10_000


class AwardInputs(Frozen):
    characters: Characters = Field(title="To")
    difficulty: Difficulty | None = Field(default=None, title="For a task that was")
    points: Annotated[int, Field(ge=1, le=MAX_AWARD)] | None = Field(
        default=None, title="Or this many points", description="Each character gets them all."
    )
    category: Category | None = Field(
        default=None, title="Category", description="With none, each player splits the points as they like."
    )
    reason: Line = Field(default="", title="Reason")
    task: Id | None = Field(default=None, title="The finished task that this rewards")


class SplitInputs(ForCharacter):
    shares: dict[Category, Annotated[int, Field(ge=0, le=1_000_000)]] = Field(
        title="Points for each category"
    )


class TaskReminder(Frozen):
    task: Id = Field(title="Finished task")


def earn(sheet: IridiumSheet, category: Category, points: int, house: IridiumHouseRules) -> IridiumSheet:
    if not house.surplus_stays:
        points = min(points, POINTS_PER_ADVANCEMENT - sheet.points(category))
    return sheet.plus_experience(category, points)


def advancement_news(before: IridiumSheet, after: IridiumSheet) -> list[str]:
    earned = {c: after.advancements(c) - before.advancements(c) for c in Category}
    return [
        f"{after.name} earns {'an advancement' if count == 1 else f'{count} advancements'} in {c.label}!"
        for c, count in earned.items()
        if count > 0
    ]


def _points(inputs: AwardInputs) -> int:
    if inputs.points:
        return inputs.points
    if inputs.difficulty is None:
        raise Refusal("Choose a difficulty, or give a number of points.", "points")
    grade = DIFFICULTIES[inputs.difficulty]
    return grade.spell_experience if inputs.category == Category.SPELL else grade.task_experience


def _check_waiting(scene: IridiumScene, task: str) -> None:
    if task not in scene.table.tasks:
        raise Refusal("That task is no longer waiting: it has already been awarded or dismissed.")


def _awarded(scene: IridiumScene, inputs: AwardInputs) -> list[tuple[IridiumSheet, IridiumSheet, str]]:
    """Each sheet before and after, and a line that says what it gets."""
    if inputs.task:
        _check_waiting(scene, inputs.task)
    awarded = []
    for id in (chosen.id for chosen in chosen_party(scene, inputs.characters)):
        sheet = scene.sheets[id]
        warden = sheet.race == Race.WOOD_ELF and sheet.occupation == Occupation.WARDEN
        extra = int(warden and inputs.category != Category.SPELL)
        points = _points(inputs) + extra
        if category := inputs.category:
            after = earn(sheet, category, points, scene.table.house)
            line = f"{sheet.name}: {category.label} {sheet.points(category)} → {after.points(category)}"
        else:
            after = sheet.but(pool=sheet.pool + points)
            line = f"{sheet.name}: {counted(points, 'point')} to split"
        awarded.append((sheet, after, f"{line}, with 1 more as a Wood Elf Warden." if extra else f"{line}."))
    return awarded


def award(scene: IridiumScene, inputs: AwardInputs) -> Outcome:
    """Give each character `points`, or a `difficulty`'s worth, in a `category` or else as a pool to split."""
    awarded = _awarded(scene, inputs)
    sheets = [after for _, after, _ in awarded]
    where = f"in {inputs.category.label}" if inputs.category else "to split"
    verb = "earns" if len(sheets) == 1 else "each earn"
    text = sentence(f"{names(sheets)} {verb} {_points(inputs)} experience {where}", inputs.reason)
    news = [line for before, after, _ in awarded for line in advancement_news(before, after)]
    return Outcome(
        text=" ".join([text, *news]),
        steps=[Step(text=line) for _, _, line in awarded],
        result={"points": _points(inputs)},
        sheets=sheets,
        table=scene.table.but(tasks=without(scene.table.tasks, inputs.task or "")),
        tags=["award"],
    )


def _award_preview(scene: IridiumScene, inputs: AwardInputs) -> Sequence[str]:
    return [
        " ".join([line, *advancement_news(before, after)]) for before, after, line in _awarded(scene, inputs)
    ]


def _award_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    spell = known.get("category") == Category.SPELL
    return Form(
        submit="Award",
        choices={"characters": party_choices(scene), "difficulty": difficulty_choices(spell=spell)},
        initial={"characters": living_party(scene), "difficulty": Difficulty.AVERAGE.value},
        hide=["task"],
    )


def split(scene: IridiumScene, inputs: SplitInputs) -> Outcome:
    """Move points from a character's pool into the six task categories. Any rest stays in the pool."""
    before = sheet = scene.sheet(inputs.character)
    shares = {category: points for category, points in inputs.shares.items() if points}
    if Category.SPELL in shares:
        raise Refusal("Spell experience is earned only by casting.", "shares")
    total = sum(shares.values())
    if not 1 <= total <= sheet.pool:
        raise Refusal(
            f"{sheet.name} has {counted(sheet.pool, 'point')} to split, and this is {total}.", "shares"
        )
    for category, points in shares.items():
        sheet = earn(sheet, category, points, scene.table.house)
    parts = listed([f"{points} into {category.label}" for category, points in shares.items()])
    return Outcome(
        text=" ".join(
            [f"{sheet.name} puts experience where it counts: {parts}.", *advancement_news(before, sheet)]
        ),
        sheets=[sheet.but(pool=sheet.pool - total)],
    )


def _split_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    return Form(
        intro=f"{sheet.name} has {counted(sheet.pool, 'point')} to split. A category that reaches "
        f"{POINTS_PER_ADVANCEMENT} earns an advancement.",
        submit="Split",
        choices={"shares": [Choice(c.value, f"{c.label} (now {sheet.points(c)})") for c in TASK_CATEGORIES]},
    )


def dismiss_task(scene: IridiumScene, inputs: TaskReminder) -> Outcome:
    """Take a finished task off the GM's list without an award."""
    _check_waiting(scene, inputs.task)
    return Outcome(
        text="A finished task earns no experience.",
        table=scene.table.but(tasks=without(scene.table.tasks, inputs.task)),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="award-experience",
        title="Award experience",
        inputs=AwardInputs,
        who=Who.GM,
        run=award,
        form=_award_form,
        preview=_award_preview,
    ),
    Action(
        name="split-experience",
        title="Split experience",
        inputs=SplitInputs,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=split,
        form=_split_form,
    ),
    Action(
        name="dismiss-task",
        title="Pass over a task",
        inputs=TaskReminder,
        who=Who.GM,
        run=dismiss_task,
        visibilities=(Visibility.GM,),
    ),
]
