"""The form and preview of a group's attack, drawn from those of the game's own attack."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.sheet import Need, Sheet
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.shared.encounter.group_attack import GroupAttack, forecast, one_attack, planned_pairs
from rules.shared.support.party import can_act
from rules.shared.support.scene import AnyScene


def group_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    monsters = [sheet for sheet in scene.monsters() if can_act(sheet)]
    if not monsters:
        raise Refusal("No monster is able to attack.")
    ticked = known.get("characters")
    chosen = [sheet for sheet in monsters if isinstance(ticked, list) and sheet.id in ticked]
    leader = (chosen or monsters)[0]
    form: Form = scene.game.actions["attack"].form(scene, {**known, "character": leader.id})
    attackers = [Choice(sheet.id, sheet.name, _attacker_hint(sheet)) for sheet in monsters]
    taken = {sheet.id for sheet in monsters if sheet.hidden or sheet in chosen}
    targets = [choice for choice in form.choices["target"] if choice.value not in taken]
    choices = {name: each for name, each in form.choices.items() if name != "target"}
    forbidden = any(sheet.forbidden_by(Need.ATTACKING) for sheet in chosen)
    return replace(
        form,
        more=form.more if forbidden else [*form.more, "overrule"],
        choices={**choices, "characters": attackers, "targets": targets},
        initial={name: value for name, value in form.initial.items() if name != "target"},
    )


def _attacker_hint(sheet: Sheet) -> str:
    if effect := sheet.forbidden_by(Need.ATTACKING):
        return effect.name
    return "Hidden; it will come into view" if sheet.hidden else ""


def group_preview(scene: AnyScene, inputs: GroupAttack) -> list[str]:
    attack = scene.game.actions["attack"]
    lines = []
    for attacker, target in planned_pairs(scene, inputs):
        odds, *_ = forecast(scene, one_attack(attack, inputs, attacker, target))
        lines.append(f"{attacker.name}: {odds}")
    return lines
