"""The encounter tracker, and the banner that shows whose turn it is above every pane."""

from collections.abc import Sequence
from typing import Any

from campaigns.play.table.party_pane import life_buttons
from characters.nameplate import nameplate
from characters.presenter import Presenter
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Status
from rules.core.view import Button
from rules.shared.encounter import turns
from rules.shared.support.party import can_act


def whose_turn(scene: Scene[Any, Any]) -> dict[str, Any]:
    up = turns.whose_turn(scene)
    return {
        "encounter": scene.table.encounter,
        "round": scene.table.encounter and turns.present_round(scene),
        "up": up,
        "my_turn": up and _plays(scene, up),
        # A GM plays every monster, and needs its name more than a call.
        "called": up and not up.monster and _plays(scene, up),
    }


def fight_pane(presenter: Presenter, shown: Sheet | None) -> dict[str, Any]:
    scene = presenter.scene
    pane = whose_turn(scene)
    up = pane["up"]
    pane["order"] = [_seat(presenter, sheet, up) for sheet in turns.turn_order(scene)]
    monsters = Button("Add monsters", "add-monsters", ask=True)
    if scene.table.encounter is None:
        start = Button("Start an encounter", "start-encounter", ask=True)
        return pane | {"buttons": presenter.buttons([start, monsters])}

    late = [s for s in scene.party() if not s.seat and s.status != Status.DEAD]
    joins = [Button(f"{sheet.name} joins", "join-encounter", {"character": sheet.id}) for sheet in late]
    # A player may act out of turn, as the rules leave that to the table.
    own = [sheet for sheet in (up, shown) if sheet and can_act(sheet) and _plays(scene, sheet)]
    return pane | {
        "moves": presenter.buttons(moves_of(scene, own[0]) if own else []),
        "next": presenter.button(_next_turn(presenter, up)),
        "buttons": presenter.buttons(
            [monsters, *joins, Button("End the encounter", "end-encounter", ask=True)]
        ),
    }


def moves_of(scene: Scene[Any, Any], sheet: Sheet) -> Sequence[Button]:
    """The game's buttons for a combatant, for those who control it."""
    return scene.game.fight_buttons(scene, sheet) if scene.controls(sheet) else ()


def _plays(scene: Scene[Any, Any], sheet: Sheet) -> bool:
    return scene.actor.gm if sheet.monster else sheet.owner == scene.actor.id


def _next_turn(presenter: Presenter, up: Sheet | None) -> Button | None:
    inputs = {"ending": up.id} if up else {}
    if presenter.scene.actor.gm:
        return Button("Next turn", "next-turn", inputs)
    return Button("End my turn", "next-turn", inputs) if up and presenter.scene.controls(up) else None


def _seat(presenter: Presenter, sheet: Sheet, up: Sheet | None) -> dict[str, Any]:
    scene = presenter.scene
    known = scene.actor.gm or not sheet.monster
    return {
        "who": nameplate(scene, sheet),
        "up": sheet is up,
        "initiative": sheet.seat.initiative if sheet.seat and known else None,
        "buttons": presenter.buttons(_seat_buttons(presenter, sheet)) if scene.controls(sheet) else [],
    }


def _seat_buttons(presenter: Presenter, sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    buttons = [
        *moves_of(presenter.scene, sheet),
        *life_buttons(sheet),
        Button("Condition", "add-condition", own, ask=True),
        *(Button(f"End {c}", "remove-condition", {**own, "condition": c}) for c in sheet.conditions.values()),
        Button("Move", "move-combatant", own, ask=True),
    ]
    if sheet.monster and sheet.hidden:
        buttons.append(Button("Show", "show-combatant", own))
    elif sheet.monster:
        buttons.append(Button("Hide", "hide-combatant", own))
    return [*buttons, Button("Remove", "remove-combatant", own)]
