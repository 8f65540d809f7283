"""The encounter tracker, and the banner that shows whose turn it is above every pane."""

from collections.abc import Sequence
from typing import Any

from campaigns.play.table.parts import Context, Drawer
from campaigns.play.table.party_pane import condition_button, life_buttons
from campaigns.play.table.waiting import waiting_lists
from characters.nameplate import nameplate
from characters.presenter import Presenter
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Status
from rules.core.view import Button, Urgency
from rules.shared.effects.conditions import why_not_end
from rules.shared.effects.display import known_effects
from rules.shared.encounter import turns
from rules.shared.encounter.forms import group_buttons, step_in_buttons, turn_buttons
from rules.shared.encounter.holding import held_by
from rules.shared.encounter.wording import holding_label
from rules.shared.gear.display import use_buttons
from rules.shared.prepared.forms import prepared_buttons
from rules.shared.support.party import can_act


def whose_turn(scene: Scene[Any, Any]) -> Context:
    return _turn(scene, *_up_and_round(scene))


def _up_and_round(scene: Scene[Any, Any]) -> tuple[Sheet | None, int]:
    up = turns.whose_turn(scene)
    return up, turns.round_of_turn(scene, up) if scene.table.encounter else 0


def _turn(scene: Scene[Any, Any], up: Sheet | None, round: int) -> Context:
    return {
        "encounter": scene.table.encounter is not None,
        "round": round,
        "up": up and {"name": up.name, "hidden": up.hidden},
        **_readers_turn(scene, up),
    }


def _readers_turn(scene: Scene[Any, Any], up: Sheet | None) -> Context:
    if up is None or not _plays(scene, up):
        return {"my_turn": False, "called": False}
    # A GM plays every monster, and needs its name more than a call.
    return {"my_turn": True, "called": not up.monster}


def _present_turn(drawer: Drawer) -> tuple[Sheet | None, int]:
    """Apart from the rest, since it is costly in a large fight and the same for every player."""
    return _up_and_round(drawer.scene)


def turn_banner(drawer: Drawer, shown: str) -> str:
    """Its buttons depend on whose turn it is only if that is one whom the reader controls."""
    up, _ = drawer.once(_present_turn)
    return drawer.part("turn", "turn.html", _banner, shown, up.id if up and drawer.scene.controls(up) else "")


def _banner(drawer: Drawer, shown: str, own_up: str) -> Context:
    scene, presenter = drawer.scene, drawer.presenter
    up = scene.sheets.get(own_up)
    # A player may act out of turn, as the rules leave that to the table.
    own = [s for s in (up, scene.sheets.get(shown)) if s and can_act(s) and _plays(scene, s)]
    moves = list(_usual_moves(scene, own[0])) if own else []
    if up and _plays(scene, up):
        moves += turn_buttons(up)
    holders = [scene.sheets[id] for id in scene.table.holding if id in scene.sheets]
    holds = [button for sheet in holders if _plays(scene, sheet) for button in step_in_buttons(scene, sheet)]
    banner = {
        "line": drawer.part("turn-line", "turn_line.html", _turn_line),
        "moves": presenter.buttons(moves),
        "holds": presenter.buttons(holds),
        "next": presenter.button(_next_turn(presenter, up)),
    }
    return {"fight": _readers_turn(scene, up) | banner}


def _turn_line(drawer: Drawer) -> Context:
    return {"fight": _turn(drawer.scene, *drawer.once(_present_turn))}


def fight_pane(drawer: Drawer) -> Context:
    scene = drawer.scene
    encounter = scene.table.encounter
    up, _ = drawer.once(_present_turn)
    monsters = [Button("Add monsters", "add-monsters", ask=True), *prepared_buttons(scene)]
    if any(not sheet.seat and sheet.status != Status.DEAD for sheet in scene.people()):
        monsters.append(Button("Add one of your people", "add-person", ask=True))
    if encounter is None:
        buttons = [Button("Start an encounter", "start-encounter", ask=True), *monsters]
    else:
        late = [s for s in scene.party() if not s.seat and s.status != Status.DEAD]
        joins = [Button(f"{sheet.name} joins", "join-encounter", {"character": sheet.id}) for sheet in late]
        buttons = [*monsters, *joins, Button("End the encounter", "end-encounter", ask=True)]
    return {
        "title": (encounter.name or "The encounter") if encounter else "No encounter is under way",
        "buttons": drawer.presenter.buttons(buttons),
        "waiting": _held_up_by_players(drawer) if scene.actor.gm else "",
        "order": [
            drawer.part(f"seat-{sheet.id}", "seat.html", _seat, sheet.id, sheet is up)
            for sheet in turns.turn_order(scene)
        ],
    }


def _held_up_by_players(drawer: Drawer) -> str:
    """Only what stops play, such as a save. The GM screen has the rest."""
    waits = [wait for wait in drawer.once(waiting_lists)["players"] if wait.urgency == Urgency.NOW]
    if not waits:
        return ""
    return drawer.show("fight-waiting", "fight_waiting.html", waits=waits)


def moves_of(scene: Scene[Any, Any], sheet: Sheet) -> Sequence[Button]:
    """A combatant's buttons, for those who control it."""
    if not scene.controls(sheet):
        return ()
    on_turn = turn_buttons(sheet) if sheet is turns.whose_turn(scene) else []
    return [*_usual_moves(scene, sheet), *on_turn, *step_in_buttons(scene, sheet)]


def _usual_moves(scene: Scene[Any, Any], sheet: Sheet) -> Sequence[Button]:
    return [
        *scene.game.fight_buttons(scene, sheet),
        *scene.reuse(use_buttons, sheet),
        *group_buttons(scene, sheet),
    ]


def _plays(scene: Scene[Any, Any], sheet: Sheet) -> bool:
    if scene.actor.gm:
        return sheet.monster or sheet.owner == scene.actor.id
    return scene.controls(sheet)


def _next_turn(presenter: Presenter, up: Sheet | None) -> Button | None:
    inputs = {"ending": up.id} if up else {}
    if presenter.scene.actor.gm:
        return Button("Next turn", "next-turn", inputs)
    return Button("End my turn", "next-turn", inputs) if up and presenter.scene.controls(up) else None


def _seat(drawer: Drawer, id: str, up: bool) -> Context:
    scene = drawer.scene
    sheet = scene.sheets[id]
    known = scene.actor.gm or not sheet.monster
    holding = held_by(scene, sheet)
    acts = scene.controls(sheet) and not (scene.actor.spectator or scene.actor.archived)
    return {
        "who": nameplate(scene, sheet),
        "up": up,
        "seat": {
            "initiative": sheet.seat.initiative if sheet.seat and known else None,
            "holding": holding_label(holding, with_plan=known) if holding else "",
        },
        "tools": drawer.part(f"seat-tools-{id}", "seat_tools.html", _seat_tools, id) if acts else None,
        "add_condition": drawer.presenter.button(condition_button(sheet)) if scene.actor.gm else None,
    }


def _seat_tools(drawer: Drawer, id: str) -> Context:
    """Without the combatant's moves. Those depend on every other one, so the page fetches them when shown."""
    sheet = drawer.scene.sheets[id]
    buttons = drawer.presenter.buttons(_seat_buttons(drawer.scene, sheet))
    return {"id": id, "name": sheet.name, "buttons": buttons}


def _seat_buttons(scene: Scene[Any, Any], sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    endable = [each.name for each in known_effects(scene, sheet) if not why_not_end(scene, sheet, each)]
    buttons = [
        *life_buttons(sheet),
        *(Button(f"End {name}", "remove-condition", {**own, "condition": name}) for name in endable),
        Button("Move", "move-combatant", own, ask=True),
    ]
    if sheet.monster and sheet.hidden:
        buttons.append(Button("Show", "show-combatant", own))
    elif sheet.monster:
        buttons.append(Button("Hide", "hide-combatant", own))
    return [*buttons, Button("Remove", "remove-combatant", own)]
