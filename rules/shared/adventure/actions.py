"""The actions that the book's pages add."""

from typing import Any

from rules.core.action import ANY_VISIBILITY, Action, Who
from rules.shared.adventure.forms import offers_of_row, reward_form, reward_preview, table_form, table_preview
from rules.shared.adventure.rewards import AwardQuest, award_quest
from rules.shared.adventure.tables import RollTable, roll_table

ACTIONS: list[Action[Any]] = [
    Action(
        name="roll-table",
        title="Roll on a table",
        inputs=RollTable,
        who=Who.PLAYER,
        run=roll_table,
        form=table_form,
        preview=table_preview,
        afterwards=offers_of_row,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="award-quest",
        title="Award a quest's reward",
        inputs=AwardQuest,
        who=Who.GM,
        run=award_quest,
        form=reward_form,
        preview=reward_preview,
        rolls=True,
    ),
]
