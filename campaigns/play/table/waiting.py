"""What waits for a decision, and whose it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from campaigns.play.table.parts import Drawer
from characters.element_ids import short_id
from characters.presenter import PresentedButton
from rules.core.scene import Scene
from rules.core.sheet import Stage
from rules.core.view import Urgency, Waiting
from rules.shared.support.waiting import by_urgency

WAITS_SHOWN = 2


class Wait(NamedTuple):
    id: str
    text: str
    buttons: Sequence[PresentedButton]
    unread: str  # the id of a sheet that waits for approval
    urgency: Urgency


def waiting_for(scene: Scene[Any, Any]) -> list[Waiting]:
    """What concerns the reader, the most urgent first. A GM also sees what waits for the players."""
    return [item for item in by_urgency(scene) if _concerns_reader(scene, item)]


def _concerns_reader(scene: Scene[Any, Any], item: Waiting) -> bool:
    if scene.actor.gm:
        return True
    sheet = scene.sheets.get(item.character or "")
    return not item.for_gm and sheet is not None and scene.controls(sheet)


def waiting_lists(drawer: Drawer) -> dict[str, list[Wait]]:
    """What waits for the reader and, for a GM, what waits for the players.

    The reader's own are `mine`, and again in three parts: `urgent`, `shown` and `folded`.
    """
    scene, presenter = drawer.scene, drawer.presenter
    lists: dict[str, list[Wait]] = {"mine": [], "players": []}
    for item in waiting_for(scene):
        sheet = scene.sheets.get(item.character or "")
        mine = scene.actor.gm if item.for_gm else sheet is not None and sheet.owner == scene.actor.id
        buttons = presenter.buttons(item.buttons)
        if buttons:
            unread = sheet.id if sheet and sheet.stage == Stage.PENDING else ""
            wait = Wait(short_id(item.text, buttons[0].url), item.text, buttons, unread, item.urgency)
            lists["mine" if mine else "players"].append(wait)
    urgent = [wait for wait in lists["mine"] if wait.urgency == Urgency.NOW]
    shown = [wait for wait in lists["mine"][:WAITS_SHOWN] if Urgency.NOW < wait.urgency < Urgency.WHENEVER]
    return lists | {"urgent": urgent, "shown": shown, "folded": lists["mine"][len(urgent) + len(shown) :]}
