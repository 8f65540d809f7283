"""What the log says of a check or a task."""

from collections.abc import Sequence

from rules.iridium.checks.percentile import Roll
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.shared.support.wording import counted, listed


def check_text(roll: Roll) -> str:
    verdict = "succeeds" if roll.success else "fails"
    if roll.by.monster:
        return f"{roll.by.name} checks {roll.target.label} and {verdict}."
    return (
        f"{roll.by.name} checks {roll.target.label} and {verdict}: {roll.face} against {roll.target.number}."
    )


def task_text(sheet: IridiumSheet, name: str, difficulty: Difficulty, rolls: Sequence[Roll]) -> str:
    what = f"the {difficulty.label} task"
    if name:
        what += f" “{name}”"
    failed = [roll.target.label for roll in rolls if not roll.success]
    if failed:
        return f"{sheet.name} fails {what}, on {listed(failed)}."
    return f"{sheet.name} succeeds at {what}, making {counted(len(rolls), 'check')}."
