"""The forms and buttons of the GM's people and of companions."""

from collections.abc import Mapping
from typing import Any

from rules.core.sheet import Sheet, Stage, Status
from rules.core.view import Button, Choice, Form
from rules.shared.encounter.finding import suggested_creatures
from rules.shared.roster.forms import player_choices
from rules.shared.support.scene import AnyScene


def add_person_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    waiting = [Choice(sheet.id, sheet.name) for sheet in scene.people() if not sheet.seat]
    return Form(submit="Add", choices={"character": waiting}, more=["initiative"])


def delete_person_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    people = [Choice(sheet.id, sheet.name) for sheet in scene.sheets.values() if sheet.is_person]
    return Form(intro="An undo can bring them back.", submit="Delete", choices={"character": people})


def give_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheets = {sheet.id: sheet for sheet in (*scene.people(), *scene.monsters())}
    own = [Choice(id, sheet.name) for id, sheet in sheets.items() if sheet.status != Status.DEAD]
    typed = str(known.get("creature") or "")
    return Form(
        intro="The whole table will be able to read its sheet, with its gear and description.",
        submit="Give",
        choices={"owner": player_choices(scene), "character": [*own, Choice("", "None of these")]},
        suggestions={"creature": suggested_creatures(scene, [typed])},
        hide=[] if own else ["character"],
    )


def take_back_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    choices = {"character": [Choice(sheet.id, sheet.name) for sheet in scene.party() if sheet.companion]}
    sheet = scene.sheets.get(str(known.get("character")))
    return Form(intro=_fate_text(sheet) if sheet else "", submit="Take back", choices=choices)


def _fate_text(sheet: Sheet) -> str:
    if sheet.seat:
        return f"{sheet.name} stays in the fight, as a monster of yours."
    if sheet.is_creature:
        return f"{sheet.name} leaves play, with whatever it carries. An undo can bring it back."
    return f"{sheet.name} is one of your people again, and hidden from the players."


def sight_button(sheet: Sheet) -> Button:
    own = {"character": sheet.id}
    return Button("Show", "show-combatant", own) if sheet.hidden else Button("Hide", "hide-combatant", own)


def people_buttons(sheet: Sheet) -> list[Button]:
    """For the sheet of a monster, one of the GM's people, or a companion."""
    own = {"character": sheet.id}
    if sheet.companion:
        return [Button("Take back", "take-back-companion", own, ask=True)]
    buttons = []
    if sheet.monster and sheet.stage == Stage.ACTIVE:
        buttons.append(Button("Give to a player", "give-companion", own, ask=True))
    if sheet.is_person:
        buttons.append(sight_button(sheet))
    if sheet.is_person and not sheet.seat:
        buttons.append(Button("Add to the fight", "add-person", own, ask=True))
        buttons.append(Button("Delete", "delete-person", own, ask=True))
    return buttons
