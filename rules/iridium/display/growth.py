"""Experience on the sheet, and what waits to be split, spent, rated or awarded."""

from collections.abc import Iterator

from rules.core.sheet import Status
from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import TASK_CATEGORIES, Category, with_article
from rules.iridium.growth.learning import LEARNING_STAGES
from rules.iridium.sheet import POINTS_PER_ADVANCEMENT, IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import counted, listed


def experience_section(sheet: IridiumSheet, *, caster: bool) -> Section:
    spells = [Category.SPELL] if caster or sheet.experience.get(Category.SPELL) else []
    rows = [experience_row(sheet, category) for category in (*TASK_CATEGORIES, *spells)]
    if sheet.pool:
        split = Button("Split", "split-experience", {"character": sheet.id}, ask=True)
        rows.insert(0, Row("Not yet split", str(sheet.pool), buttons=[split]))
    award = Button("Award experience", "award-experience", {"characters": [sheet.id]}, ask=True)
    return Section("experience", "Experience", rows, tab="growth", buttons=[] if sheet.monster else [award])


def experience_row(sheet: IridiumSheet, category: Category) -> Row:
    points, waiting = sheet.points(category), sheet.advancements(category)
    spend = Button(
        "Spend", "spend-advancement", {"character": sheet.id, "category": category.value}, ask=True
    )
    return Row(
        category.label,
        f"{points} / {POINTS_PER_ADVANCEMENT}",
        note=f"({counted(waiting, 'advancement')})" if waiting else "",
        buttons=[spend] if waiting else (),
        meter=(points, POINTS_PER_ADVANCEMENT),
    )


def glance(sheet: IridiumSheet) -> list[Row]:
    rows = []
    for category in Category:
        if category != Category.SPELL or sheet.experience.get(category):
            row = experience_row(sheet, category)
            rows.append(Row(row.label, str(sheet.points(category)), row.note, meter=row.meter))
    if sheet.pool:
        rows.append(Row("Not yet split", str(sheet.pool)))
    return rows


def waiting_skills(scene: IridiumScene) -> Iterator[Waiting]:
    for sheet in scene.sheets.values():
        if sheet.proposed and sheet.stage in LEARNING_STAGES:
            button = Button("Set percentages", "rate-skills", {"character": sheet.id}, ask=True)
            skills = listed([skill.name for skill in sheet.proposed.values()])
            yield Waiting(f"New skills for {sheet.name}: {skills}.", [button], sheet.id, for_gm=True)


def waiting_experience(scene: IridiumScene) -> Iterator[Waiting]:
    """Pools to split and advancements to spend, for players; finished tasks, for the GM."""
    party = {sheet.id: sheet for sheet in scene.party() if sheet.status != Status.DEAD}
    for id, sheet in party.items():
        if sheet.is_creature:
            continue
        if sheet.pool:
            button = Button("Split", "split-experience", {"character": id}, ask=True)
            yield Waiting(
                f"{sheet.name} has {counted(sheet.pool, 'experience point')} to split.", [button], id
            )
        for category in Category:
            if count := sheet.advancements(category):
                button = Button(
                    "Spend", "spend-advancement", {"character": id, "category": category.value}, ask=True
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
