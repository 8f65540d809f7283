"""Hazards on the GM screen, and the saves that wait for players."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.sheet import Stage, Status
from rules.core.view import Button, Section, Urgency, Waiting
from rules.shared.hazards.wording import titled
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

LONGEST_LABEL = 40


def many_rolls_section(scene: AnyScene) -> Section:
    return Section(
        "many",
        "One roll for many",
        buttons=[
            Button("Hazard", "hazard", ask=True),
            *(Button(_label(used), "hazard", used, ask=True) for used in scene.table.recent_hazards),
            Button("Group check", "group-check", ask=True),
            Button("Secret check", "secret-check", ask=True),
            Button("Opposed check", "opposed-check", ask=True),
        ],
    )


def waiting_saves(scene: AnyScene) -> Iterator[Waiting]:
    table = scene.table
    saves = [(key, due.character, titled(due.harm, due.harm.damage)) for key, due in table.due_saves.items()]
    saves += [(key, due.character, f"{due.source}: {due.save}") for key, due in table.secret_saves.items()]
    for key, character, harm in saves:
        sheet = scene.sheets.get(character)
        dismiss = Button("Dismiss", "dismiss-save", {"due": key})
        if sheet and sheet.stage == Stage.ACTIVE and sheet.status != Status.DEAD:
            roll = Button("Roll the save", "roll-save", {"character": sheet.id, "due": key})
            yield Waiting(
                sentence(f"{sheet.name} must save. {harm}"), [roll, dismiss], sheet.id, urgency=Urgency.NOW
            )
        else:
            text = sentence(f"A save can no longer be rolled. {harm}")
            yield Waiting(text, [dismiss], for_gm=True, urgency=Urgency.WHENEVER)


def _label(used: Mapping[str, Any]) -> str:
    words = f"{used['reason']}, {used['dice']}" if "reason" in used else str(used["dice"])
    return f"Again: {words if len(words) <= LONGEST_LABEL else words[:LONGEST_LABEL] + '…'}"
