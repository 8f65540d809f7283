"""The encounter tracker, and the banner that shows whose turn it is above every pane."""

from typing import Any

from characters.views.controls import Controls
from characters.views.panes.party import figure, life_buttons
from rules.core.sheet import Sheet, Stage, Status
from rules.core.view import Button
from rules.shared import turns


def fight_pane(controls: Controls, shown: Sheet | None) -> dict[str, Any]:
    scene = controls.scene
    encounter, up = scene.table.encounter, turns.whose_turn(scene)
    monsters = Button("Add monsters", "add-monsters", ask=True)
    pane = {"encounter": encounter, "order": [_seat(controls, s, up) for s in turns.turn_order(scene)]}
    if encounter is None:
        start = Button("Start an encounter", "start-encounter", ask=True)
        return pane | {"buttons": controls.buttons([start, monsters])}

    late = [s for s in scene.party() if not s.seat and s.status != Status.DEAD]
    joins = [Button(f"{sheet.name} joins", "join-encounter", {"character": sheet.id}) for sheet in late]
    # A player may act out of turn, as the rules leave that to the table.
    own = [
        sheet for sheet in (up, shown) if sheet and sheet.stage == Stage.ACTIVE and _plays(controls, sheet)
    ]
    return pane | {
        "up": up and figure(scene, up),
        "my_turn": up in own,
        "moves": controls.buttons(scene.game.fight_buttons(scene, own[0]) if own else []),
        "next": controls.button(_next_turn(controls, up)),
        "buttons": controls.buttons(
            [monsters, *joins, Button("End the encounter", "end-encounter", ask=True)]
        ),
    }


def _plays(controls: Controls, sheet: Sheet) -> bool:
    actor = controls.scene.actor
    return actor.gm if sheet.monster else sheet.owner == actor.id


def _next_turn(controls: Controls, up: Sheet | None) -> Button | None:
    inputs = {"ending": up.id} if up else {}
    if controls.scene.actor.gm:
        return Button("Next turn", "next-turn", inputs)
    return Button("End my turn", "next-turn", inputs) if up and controls.scene.controls(up) else None


def _seat(controls: Controls, sheet: Sheet, up: Sheet | None) -> dict[str, Any]:
    scene = controls.scene
    known = scene.actor.gm or not sheet.monster
    return {
        "who": figure(scene, sheet),
        "up": sheet is up,
        "initiative": sheet.seat.initiative if sheet.seat and known else None,
        "buttons": controls.buttons(_seat_buttons(controls, sheet)) if scene.controls(sheet) else [],
    }


def _seat_buttons(controls: Controls, sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    hiding = Button("Show", "show-combatant", own) if sheet.hidden else Button("Hide", "hide-combatant", own)
    return [
        *controls.scene.game.fight_buttons(controls.scene, sheet),
        *life_buttons(sheet),
        Button("Condition", "add-condition", own, ask=True),
        *(Button(f"End {c}", "remove-condition", {**own, "condition": c}) for c in sheet.conditions.values()),
        Button("Move", "move-combatant", own, ask=True),
        *([hiding] if sheet.monster else []),
        Button("Remove", "remove-combatant", own),
    ]
