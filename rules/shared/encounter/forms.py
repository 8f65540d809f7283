"""The encounter tracker's forms and buttons."""

from collections.abc import Mapping
from typing import Any

from rules.core.sheet import Sheet
from rules.core.view import Button, Choice, Form
from rules.shared.difficulty.estimate import difficulty_lines
from rules.shared.encounter import turns
from rules.shared.encounter.combatants import AddMonsters, chosen_creature
from rules.shared.encounter.finding import suggested_creatures
from rules.shared.encounter.group_attack import like_monsters
from rules.shared.encounter.holding import held_by
from rules.shared.encounter.tracker import Start
from rules.shared.spoils.forms import spoils_button
from rules.shared.support.party import chosen_party, living_heroes, living_party, party_choices
from rules.shared.support.scene import AnyScene


def start_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        submit="Start",
        choices={"characters": party_choices(scene)},
        initial={"characters": living_party(scene)},
    )


def start_preview(scene: AnyScene, inputs: Start) -> list[str]:
    party = chosen_party(scene, inputs.characters or living_party(scene))
    return difficulty_lines(scene, party, try_out=inputs.try_out)


def join_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Join", hide=[] if scene.actor.gm else ["initiative"])


def next_turn_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(hide=["ending"])


def ready_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(intro="This ends the turn. When the moment comes, tap Act now.", submit="Ready")


def turn_buttons(sheet: Sheet) -> list[Button]:
    """For the combatant whose turn it is."""
    own = {"character": sheet.id}
    return [Button("Delay", "delay", own), Button("Ready", "ready", own, ask=True)]


def step_in_buttons(scene: AnyScene, sheet: Sheet) -> list[Button]:
    holding = held_by(scene, sheet)
    if holding is None:
        return []
    label = "Act now" if holding.readied else "Go next"
    return [Button(f"{label}: {sheet.name}", "step-in", {"character": sheet.id})]


def group_buttons(scene: AnyScene, sheet: Sheet) -> list[Button]:
    """For a monster that has others of its kind beside it."""
    group = [monster.id for monster in like_monsters(scene, sheet)] if sheet.monster else []
    if len(group) < 2 or "group-attack" not in scene.game.actions:
        return []
    return [Button(f"All {len(group)} attack", "group-attack", {"characters": group}, ask=True)]


def monsters_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    typed = str(known.get("creature") or "")
    names = suggested_creatures(scene, [typed])
    can_name = bool(names or scene.game.built_in_creatures())
    creature_type = scene.game.creature_type
    hidden_fields = [f"written.{name}" for name in creature_type.ELABORATE]
    if typed:
        hidden_fields.append("written")
    elif not can_name:
        hidden_fields.append("creature")
    return Form(
        intro="" if can_name else "Your bestiary is empty, so write in a creature for this fight.",
        submit="Add",
        suggestions={"creature": names},
        hide=hidden_fields,
        more=["initiative", *(f"written.{name}" for name in creature_type.DESCRIPTIVE)],
    )


def monsters_preview(scene: AnyScene, inputs: AddMonsters) -> list[str]:
    creature, count = chosen_creature(scene, inputs)
    party = [sheet for sheet in scene.party() if sheet.seat or not scene.table.encounter]
    return [
        f"{count} × {creature.name}",
        creature.figures,
        *difficulty_lines(scene, party, [creature] * count, try_out=inputs.try_out),
    ]


def move_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    others = [Choice(s.id, s.name) for s in turns.turn_order(scene) if s.id != known.get("character")]
    return Form(submit="Move", choices={"before": others})


def award_buttons(scene: AnyScene) -> list[Button]:
    """The party's awards, for any time."""
    inputs = {"characters": living_heroes(scene)}
    return [
        Button("Award experience", "award-experience", inputs, ask=True),
        Button("Award gold", "award-gold", inputs, ask=True),
        Button("Award alignment", "award-alignment", inputs, ask=True),
    ]


def awards_after(scene: AnyScene, result: Mapping[str, Any]) -> list[Button]:
    return [spoils_button(result["fight"])]
