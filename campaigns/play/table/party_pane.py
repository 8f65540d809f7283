"""The party, which for a GM is the GM screen, and what is waiting for whom."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from campaigns.play.forms.values import short_id
from characters.presenter import Control, Controls
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Side, Stage, Status
from rules.core.view import Button, Urgency
from rules.shared.alignment.display import allegiance_name
from rules.shared.encounter.forms import award_buttons
from rules.shared.support.waiting import by_urgency

STAGES = {Stage.CREATING: "Being made", Stage.PENDING: "Awaits approval", Stage.RETIRED: "Retired"}
WAITS_SHOWN = 2
WAYS_IN = (
    ("Roll me a character", "quick-character", "Give a name, and the dice do the rest."),
    ("Make one step by step", "start-character", "Every choice is yours. You can stop and come back."),
    ("Type in a paper character", "enter-character", "Copy a sheet that you already have."),
)


class Figure(NamedTuple):
    """What the reader may know of a character or a monster at a glance."""

    id: str
    name: str
    monster: bool
    summary: str
    player: str
    life: tuple[int, int] | None
    state: str
    down: bool
    marks: Sequence[str]
    champion: Side | None
    hidden: bool

    @property
    def initial(self) -> str:
        """For its crest. Monsters of one kind are told apart by their numbers."""
        last = self.name.rpartition(" ")[2]
        return last if self.monster and last.isdecimal() and len(last) <= 2 else self.name[:1].upper()


class Wait(NamedTuple):
    id: str
    text: str
    buttons: Sequence[Control]
    unread: str  # the id of a sheet that waits for approval
    urgency: Urgency


def figure(scene: Scene[Any, Any], sheet: Sheet) -> Figure:
    made = sheet.stage != Stage.CREATING
    known = made and (scene.actor.gm or not sheet.monster)
    down = made and sheet.status != Status.OK
    return Figure(
        id=sheet.id,
        name=sheet.name,
        monster=sheet.monster,
        summary=scene.game.summary(sheet) if known else "",
        player=scene.outside.players().get(sheet.owner or "", ""),
        life=(sheet.life, sheet.life_max) if known else None,
        state=sheet.rough_state if down or (made and not known) else STAGES.get(sheet.stage, ""),
        down=down,
        marks=list(sheet.conditions.values()),
        champion=sheet.alignment.champion if scene.controls(sheet) else sheet.alignment.announced,
        hidden=sheet.hidden,
    )


def life_buttons(sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    return [Button("Damage", "damage", own, ask=True), Button("Heal", "heal", own, ask=True)]


def party_pane(controls: Controls) -> dict[str, Any]:
    scene = controls.scene
    characters = [sheet for sheet in scene.sheets.values() if not sheet.monster]
    party = scene.party()
    awards = [*award_buttons(scene), Button("Ask for a roll", "ask", ask=True)] if party else []
    return {
        "cards": [_card(controls, sheet) for sheet in sorted(party, key=lambda s: s.status == Status.DEAD)],
        "others": [figure(scene, sheet) for sheet in characters if sheet.stage != Stage.ACTIVE],
        "awards": controls.buttons(awards),
        "sections": controls.sections(scene.game.gm_sections(scene)) if scene.actor.gm else [],
        "house_rules": controls.button(Button("House rules", "set-house-rules", ask=True)),
        "ways_in": [
            (control, hint)
            for label, action, hint in WAYS_IN
            if (control := controls.button(Button(label, action, ask=True)))
        ],
    }


def _card(controls: Controls, sheet: Sheet) -> dict[str, Any]:
    scene = controls.scene
    card: dict[str, Any] = {"who": figure(scene, sheet)}
    if scene.actor.gm:
        card |= {
            "glance": scene.game.glance(scene, sheet),
            "sides": [(side, sheet.alignment.points[side]) for side in Side],
            "allegiance": allegiance_name(sheet.alignment) if sheet.alignment.allegiance else "",
            "buttons": controls.buttons(life_buttons(sheet)),
        }
    return card


def waiting_lists(controls: Controls) -> dict[str, list[Wait]]:
    """What waits for the reader and, for a GM, what waits for the players.

    The reader's own are `mine`, and again in three parts: `urgent`, `shown` and `folded`.
    """
    scene = controls.scene
    lists: dict[str, list[Wait]] = {"mine": [], "players": []}
    for item in by_urgency(scene):
        sheet = scene.sheets.get(item.character or "")
        mine = scene.actor.gm if item.for_gm else sheet is not None and sheet.owner == scene.actor.id
        buttons = controls.buttons(item.buttons)
        if buttons and (mine or scene.actor.gm):
            unread = sheet.id if sheet and sheet.stage == Stage.PENDING else ""
            wait = Wait(short_id(item.text, buttons[0].url), item.text, buttons, unread, item.urgency)
            lists["mine" if mine else "players"].append(wait)
    urgent = [wait for wait in lists["mine"] if wait.urgency == Urgency.NOW]
    shown = [wait for wait in lists["mine"][:WAITS_SHOWN] if Urgency.NOW < wait.urgency < Urgency.WHENEVER]
    return lists | {"urgent": urgent, "shown": shown, "folded": lists["mine"][len(urgent) + len(shown) :]}
