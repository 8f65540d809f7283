"""The forms for free rolls, notes and rolls that the GM asks for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.table import Visibility
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.shared.support.party import living_party, party_choices
from rules.shared.support.scene import AnyScene
from rules.shared.talk.asks import checks_on_sheet, checks_take_dc
from rules.shared.talk.rolls import Roll, read_line


def speaker_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    own = [Choice(s.id, s.name) for s in scene.everyone() if scene.controls(s)]
    return Form(choices={"character": own}, more=["character"], hide=[] if own else ["character"])


def note_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    form = speaker_form(scene, known)
    others = [
        Choice(key, member.name) for key, member in scene.outside.members().items() if key != scene.actor.id
    ]
    return replace(
        form,
        choices={**form.choices, "to": others},
        more=[*form.more, "speaker", "to"],
        hide=form.hide if scene.actor.gm else [*form.hide, "speaker"],
    )


def preview_roll(scene: AnyScene, inputs: Roll) -> list[str]:
    expressions = dict.fromkeys(wanted.expression for wanted in read_line(inputs).rolls)
    return [f"{each.text} gives from {each.minimum:,} to {each.maximum:,}." for each in expressions]


SEEN_BY = [
    Choice(Visibility.PUBLIC, "Everyone"),
    Choice(Visibility.PRIVATE, "The player and the GMs"),
    Choice(Visibility.BLIND, "The GMs only"),
]


def ask_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    checks = {
        key: label for sheet in scene.party() for key, (label, _) in checks_on_sheet(scene, sheet).items()
    }
    if given := str(known.get("check") or ""):
        # A page of the book may name a check that no sheet lists, such as a field of Knowledge.
        checks.setdefault(name_key(given), given)
    return Form(
        submit="Ask",
        choices={
            "characters": party_choices(scene),
            "check": [Choice(label, label) for label in checks.values()],
            "seen_by": SEEN_BY,
        },
        initial={"characters": living_party(scene)},
        hide=[] if checks_take_dc(scene) else ["dc"],
        more=[name for name in ("expression", "modifier", "reason") if not known.get(name)],
    )


def answer_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    request = scene.table.requests.get(str(known.get("request")))
    own = request and request.character == known.get("character")
    return Form(intro=f"The GM asks for a roll of {request.text}" if own else "", hide=["request"])


def dismiss_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(hide=["request", "offer"])
