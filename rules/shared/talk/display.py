"""Rolls that the GM has asked for, as they wait on the screen."""

from collections.abc import Iterator

from rules.core.sheet import Stage, Status
from rules.core.table import Visibility
from rules.core.view import Button, Urgency, Waiting
from rules.shared.support.scene import AnyScene


def waiting_rolls(scene: AnyScene) -> Iterator[Waiting]:
    for key, request in scene.table.requests.items():
        sheet = scene.sheets.get(request.character)
        if sheet and sheet.stage == Stage.ACTIVE and sheet.status != Status.DEAD:
            label = "Roll" if request.visibility == Visibility.PUBLIC else f"Roll ({request.visibility})"
            buttons = [
                Button(label, "answer", {"character": sheet.id, "request": key}),
                Button("Dismiss", "dismiss", {"request": key}),
            ]
            yield Waiting(
                f"The GM asks {sheet.name} to roll {request.text}", buttons, sheet.id, urgency=Urgency.NOW
            )
