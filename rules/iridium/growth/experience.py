"""Awarding experience, and splitting a pool of it."""

from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.values import Frozen, Id, Line
from rules.errors import Refusal
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Category, Difficulty, Occupation, Race
from rules.iridium.growth.wording import advancement_news, award_text, party_advancement_news
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.table import IridiumHouseRules, IridiumScene
from rules.shared.support.naming import without
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.wording import counted, listed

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


def award_experience(scene: IridiumScene, inputs: AwardInputs) -> Outcome:
    """Give each character `points`, or a `difficulty`'s worth, in a `category` or else as a pool to split."""
    awarded = plan_awards(scene, inputs)
    sheets = [after for _, after, _ in awarded]
    text = award_text(sheets, _points(inputs), inputs.category, inputs.reason)
    news = party_advancement_news([(before, after) for before, after, _ in awarded])
    return Outcome(
        text=" ".join([text, *news]),
        steps=[Step(text=line) for _, _, line in awarded],
        result={"points": _points(inputs)},
        sheets=sheets,
        table=scene.table.but(tasks=without(scene.table.tasks, inputs.task or "")),
        tags=["award"],
    )


def plan_awards(scene: IridiumScene, inputs: AwardInputs) -> list[tuple[IridiumSheet, IridiumSheet, str]]:
    """Each sheet before and after, and a line that says what it gets."""
    if inputs.task:
        _check_waiting(scene, inputs.task)
    awarded = []
    for chosen in chosen_party(scene, inputs.characters):
        sheet = scene.sheets[chosen.id]
        warden = sheet.race == Race.WOOD_ELF and sheet.occupation == Occupation.WARDEN
        extra = 1 if warden and inputs.category != Category.SPELL else 0
        points = _points(inputs) + extra
        if category := inputs.category:
            after = earn_experience(sheet, category, points, scene.table.house)
            line = f"{sheet.name}: {category.label} {sheet.points(category)} → {after.points(category)}"
        else:
            after = sheet.but(pool=sheet.pool + points)
            line = f"{sheet.name}: {counted(points, 'point')} to split"
        awarded.append((sheet, after, f"{line}, with 1 more as a Wood Elf Warden." if extra else f"{line}."))
    return awarded


def _points(inputs: AwardInputs) -> int:
    if inputs.points:
        return inputs.points
    if inputs.difficulty is None:
        raise Refusal("Choose a difficulty, or give a number of points.", "points")
    grade = DIFFICULTIES[inputs.difficulty]
    return grade.spell_experience if inputs.category == Category.SPELL else grade.task_experience


def earn_experience(
    sheet: IridiumSheet, category: Category, points: int, house: IridiumHouseRules
) -> IridiumSheet:
    if not house.surplus_stays:
        points = min(points, POINTS_PER_ADVANCEMENT - sheet.points(category))
    return sheet.plus_experience(category, points)


def split_experience(scene: IridiumScene, inputs: SplitInputs) -> Outcome:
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
        sheet = earn_experience(sheet, category, points, scene.table.house)
    parts = listed([f"{points} into {category.label}" for category, points in shares.items()])
    return Outcome(
        text=" ".join(
            [f"{sheet.name} puts experience where it counts: {parts}.", *advancement_news(before, sheet)]
        ),
        sheets=[sheet.but(pool=sheet.pool - total)],
    )


def dismiss_task(scene: IridiumScene, inputs: TaskReminder) -> Outcome:
    """Take a finished task off the GM's list without an award."""
    _check_waiting(scene, inputs.task)
    return Outcome(
        text="A finished task earns no experience.",
        table=scene.table.but(tasks=without(scene.table.tasks, inputs.task)),
    )


def _check_waiting(scene: IridiumScene, task: str) -> None:
    if task not in scene.table.tasks:
        raise Refusal("That task is no longer waiting: it has already been awarded or dismissed.")
