"""The forms and buttons for typing in, handing on, describing and editing a character."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.sheet import Sheet, Stage
from rules.core.values import sentence_case
from rules.core.view import Button, Choice, Form
from rules.shared.roster.description import description_texts
from rules.shared.roster.editor_fields import BASICS, removable, sheet_fields
from rules.shared.roster.signed_edits import ADJUSTMENT_HELP
from rules.shared.roster.stages import Enter, doubts
from rules.shared.support.nested_errors import errors_under
from rules.shared.support.prepared import prepared_namesakes
from rules.shared.support.scene import AnyScene
from rules.shared.support.stale_edits import page_fields
from rules.shared.support.wording import listed


def player_choices(scene: AnyScene) -> list[Choice]:
    return [Choice(key, name) for key, name in scene.outside.players().items()]


def for_whom(form: Form, known: Mapping[str, Any]) -> Form:
    """The form of a `MaybePerson`. The button that opened it has settled which it is."""
    if not known.get("person"):
        return replace(form, hide=[*form.hide, "person"])
    intro = f"This will be one of your people, whom only GMs see.\n{form.intro}".strip()
    return replace(form, intro=intro, submit="Add to your people", hide=[*form.hide, "person"])


def name_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return for_whom(Form(), known)


def enter_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    paper = scene.game.paper_form(scene.table)

    def nested(fields: Mapping[str, Any]) -> dict[str, Any]:
        return {f"sheet.{name}": value for name, value in fields.items()}

    hide = [f"sheet.{name}" for name in paper.hide]
    if known.get("person") or not scene.actor.gm:
        hide.append("owner")
    form = replace(
        paper,
        intro=paper.intro or "Copy the numbers as they stand. Whatever you leave empty takes a default.",
        submit="Add the character",
        choices={**nested(paper.choices), "owner": player_choices(scene)},
        suggestions=nested(paper.suggestions),
        initial=nested(paper.initial),
        hide=hide,
        more=[f"sheet.{name}" for name in paper.more],
    )
    return for_whom(form, known)


def preview_enter(scene: AnyScene, inputs: Enter) -> list[str]:
    blank = scene.game.sheet_type(id="paper", name=inputs.sheet.name, stage=Stage.PENDING)
    with errors_under("sheet"):
        sheet: Sheet = scene.game.from_paper(blank, inputs.sheet, scene.table)
    found = [*doubts(scene.game, sheet, scene.table), *prepared_namesakes(scene, sheet)]
    lines = [f"Check: {doubt}" for doubt in found]
    if equipped := [item.name for item in sheet.items.values() if item.equipped]:
        lines.append(f"Starts with {listed(equipped)} equipped.")
    return lines


def reassign_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(submit="Hand over", choices={"owner": player_choices(scene)})


def roster_buttons(sheet: Sheet) -> list[Button]:
    """What a GM can do with the sheet as a whole. Pages drop those that its stage rules out."""
    own = {"character": sheet.id}
    if sheet.monster:
        return []
    if sheet.companion:
        return [Button("Change player", "reassign", own, ask=True)]
    return [
        Button("Approve", "approve", own),
        Button("Discard", "discard", own, ask=True),
        Button("Change player", "reassign", own, ask=True),
        Button("Retire", "retire", own, ask=True),
        Button("Return to play", "unretire", own),
    ]


def describe_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    choices = {"description": [Choice(key, label) for key, label in scene.game.description_fields.items()]}
    sheet = scene.sheets.get(str(known.get("character")))
    if sheet is None or not scene.controls(sheet):
        return Form(choices=choices, hide=["seen", "overwrite"])
    description = description_texts(scene, sheet)
    initial, hide = page_fields(known, {"name": sheet.name, **description})
    initial |= {"name": sheet.name, "description": description}
    return Form(submit="Save", choices=choices, initial=initial, hide=hide)


def edit_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheets.get(str(known.get("character")))
    if sheet is None:
        return Form(hide=["part", "values", "remove", "take_back", "seen", "overwrite"])
    everything = sheet_fields(sheet)
    parts = list(dict.fromkeys(field.part for field in everything.values()))
    part = known["part"] if known.get("part") in parts else BASICS
    fields = {key: field for key, field in everything.items() if field.part == part}
    present = {key: field.text for key, field in fields.items()}
    initial, hide = page_fields(known, present)
    entries = [Choice(key, name) for key, (path, name) in removable(sheet).items() if path[0] == part]
    if not entries:
        hide.append("remove")
    benefits = part == "alignment" and sheet.alignment.has_benefits
    if not benefits:
        hide.append("take_back")
    return Form(
        intro=ADJUSTMENT_HELP if any(field.number for field in fields.values()) else "",
        submit="Save",
        choices={
            "part": [Choice(each, sentence_case(each)) for each in parts],
            "values": [
                Choice(key, field.label, hint=f"Any of: {', '.join(field.options)}." if field.many else "")
                for key, field in fields.items()
            ],
            "remove": entries,
            **{
                f"values.{key}": [Choice(option, sentence_case(option)) for option in field.options]
                for key, field in fields.items()
                if field.options and not field.many
            },
        },
        initial={**initial, "part": part, "values": present, "take_back": benefits},
        hide=hide,
        more=["remove"],
    )
