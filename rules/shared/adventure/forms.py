"""The forms, previews and offers of random tables and rewards."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rules.core.view import Button, Form
from rules.errors import Refusal
from rules.shared.adventure.mark_buttons import FOR_GMS, MarkButtons
from rules.shared.adventure.marks import MARK_IN_TEXT, read_mark
from rules.shared.adventure.reward_line import Reward
from rules.shared.adventure.rewards import AwardQuest, plan_reward
from rules.shared.adventure.tables import RollTable, read_table
from rules.shared.alignment.wording import points_text
from rules.shared.gear.finding import item_called
from rules.shared.gear.wording import item_count
from rules.shared.support.party import living_heroes, party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import counted, listed

MOST_OFFERS = 6


def table_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Roll", hide=["rows", "dice", "name"] if known.get("rows") else ["dice", "name"])


def table_preview(scene: AnyScene, inputs: RollTable) -> list[str]:
    table = read_table(inputs)
    if len(table.rows) == 1:
        return []
    return [f"{table.dice.text} draws one of {counted(len(table.rows), 'row')}."]


def offers_of_row(scene: AnyScene, result: Mapping[str, Any]) -> list[Button]:
    """The marks in the row that a GM has drawn. The page says what is wrong with any that can't be read."""
    reader, buttons = MarkButtons(scene), []
    for code in MARK_IN_TEXT.findall(result["row"])[:MOST_OFFERS] if scene.actor.gm else ():
        mark = read_mark(code)
        if mark and mark.kind in FOR_GMS:
            with suppress(Refusal):
                buttons.append(reader.button(mark))
    return buttons


def reward_lines(scene: AnyScene, reward: Reward) -> list[str]:
    """The reward as it was understood."""
    each = [f"{reward.experience:,} experience"] if reward.experience else []
    each += [points_text(side, amount) for side, amount in reward.points.items() if amount]
    each += [gold for gold, split in reward.gold if not split]
    items = [item_called(scene, line.item, line.quantity) for line in reward.items]
    parts = {
        "For each": each,
        "To split": [gold for gold, split in reward.gold if split],
        "For the stash": [item_count(item.quantity, item.name) for item in items],
    }
    return [f"{heading}: {listed(things)}." for heading, things in parts.items() if things]


def reward_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        submit="Award it",
        choices={"characters": party_choices(scene)},
        initial={"characters": living_heroes(scene)},
        hide=["quest"] if known.get("quest") else [],
        more=["name"],
    )


def reward_preview(scene: AnyScene, inputs: AwardQuest) -> list[str]:
    reward, _ = plan_reward(scene, inputs)
    return reward_lines(scene, reward)
