"""The GM asks players for a roll, which waits on their screens until it is made or dismissed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.play import read_inputs
from rules.core.sheet import Need, Sheet
from rules.core.table import Request, Visibility
from rules.core.values import Frozen, Id, Line, Modifier, name_key
from rules.dice.source import NeedDie, TypedDice
from rules.errors import Refusal
from rules.shared.alignment.counted_deeds import earned_deeds, mark_awarded
from rules.shared.alignment.deeds import DEEDS
from rules.shared.support.dice_text import read_dice
from rules.shared.support.party import Characters, chosen_party, living_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names, sentence


class Ask(Frozen):
    characters: Characters
    check: Line = Field(default="", description="A skill, or anything else that a sheet can roll.")
    expression: Line = Field(default="", title="Or dice", description="Such as 1d6.")
    modifier: Modifier = 0
    dc: Modifier | None = Field(default=None, title="DC")
    seen_by: Visibility = Field(default=Visibility.PUBLIC, title="Who sees the result")
    reason: Line = Field(default="", title="What for")


class Answer(ForCharacter):
    request: Id


class Dismiss(Frozen):
    request: Id | None = None
    offer: Id | None = None


def checks_on_sheet(scene: AnyScene, sheet: Sheet) -> dict[str, tuple[str, Mapping[str, Any]]]:
    """The label and inputs of each check that one tap on the sheet makes, by `name_key`."""
    rows = (row for section in scene.game.sections(scene, sheet) for row in section.rows)
    return {name_key(r.label): (r.label, r.roll.inputs) for r in rows if r.roll and r.roll.action == "check"}


def checks_take_dc(scene: AnyScene) -> bool:
    return "dc" in scene.game.actions["check"].inputs.model_fields


def check_dc(scene: AnyScene) -> None:
    if not checks_take_dc(scene):
        raise Refusal(f"A check in {scene.game.name} has no DC. Give a modifier instead.", "dc")


def _make_roll(scene: AnyScene, request: Request) -> Outcome:
    action = scene.game.actions[request.action]
    outcome = action.run(
        scene, read_inputs(scene, action, {**request.inputs, "character": request.character})
    )
    assert isinstance(outcome, Outcome)
    return outcome


def try_roll(scene: AnyScene, request: Request) -> None:
    """Every refusal comes before the first die, so a roll with no dice shows whether it can be made."""
    try:
        with suppress(NeedDie):
            _make_roll(replace(scene, dice=TypedDice([])), request)
    except Refusal as refusal:
        raise Refusal(refusal.message, "check") from None


def _request(scene: AnyScene, sheet: Sheet, inputs: Ask) -> Request:
    if reason := sheet.why_not(Need.ALIVE):
        raise Refusal(reason, "characters")
    seen_by = Visibility.BLIND if inputs.seen_by == Visibility.GM else inputs.seen_by
    given: dict[str, Any]
    if inputs.expression:
        if inputs.modifier or inputs.dc is not None:
            raise Refusal("A modifier or DC goes with a check. Add it to the dice instead.", "expression")
        action, given = "roll", {"expression": inputs.expression}
        text = read_dice(inputs.expression, "expression").text
    else:
        wanted = name_key(inputs.check.replace("_", " "))
        text, tapped = checks_on_sheet(scene, sheet).get(wanted, (inputs.check, {"skill": inputs.check}))
        action, given = "check", {**tapped, "modifier": inputs.modifier}
        if inputs.modifier:
            text += f" {inputs.modifier:+}"
        if inputs.dc is not None:
            check_dc(scene)
            given["dc"] = inputs.dc
            text += f" against DC {inputs.dc}"
    request = Request(character=sheet.id, text=text[:500], action=action, inputs=given, visibility=seen_by)
    try_roll(scene, request)
    return request


def _requests(scene: AnyScene, inputs: Ask) -> tuple[list[Request], list[Sheet]]:
    """A request of each character who can make the roll, and those who can't."""
    made, left_out, refusals = [], [], []
    for sheet in chosen_party(scene, inputs.characters):
        try:
            made.append(_request(scene, sheet, inputs))
        except Refusal as refusal:
            left_out.append(sheet)
            refusals.append(refusal)
    if not made:
        raise refusals[0]
    return made, left_out


def _readers(request: Request) -> Visibility:
    """Who learns that the roll was asked for. Even a blind one must reach its player."""
    return Visibility.PUBLIC if request.visibility == Visibility.PUBLIC else Visibility.PRIVATE


def ask(scene: AnyScene, inputs: Ask) -> Outcome:
    """Ask characters for a `check`, named as on their sheets, or for a roll of any `expression`.

    Any who can't make the roll are left out, and named. It is refused only if none can.
    """
    if bool(inputs.check) == bool(inputs.expression):
        raise Refusal("Either choose a check or give the dice to roll.", "check")
    made, left_out = _requests(scene, inputs)
    party = [scene.sheets[request.character] for request in made]
    text = sentence(f"{scene.actor.name} asks {names(party)} to roll {made[0].text}", inputs.reason)
    requests = {scene.outside.new_id(): r.but(text=sentence(r.text, inputs.reason)[:500]) for r in made}
    # No page shows what was asked of those who have died or left play, so nobody could dismiss it.
    playing = living_party(scene)
    earlier = {key: r for key, r in scene.table.requests.items() if r.character in playing}
    return Outcome(
        text=f"{text} {names(left_out)} can't make that roll." if left_out else text,
        table=scene.table.but(requests=earlier | requests),
        about=[sheet.id for sheet in party],
        result={"requests": {request.character: key for key, request in requests.items()}},
        visibility=_readers(made[0]),
    )


def _pop_request(scene: AnyScene, key: str) -> tuple[Request, dict[str, Request]]:
    requests = dict(scene.table.requests)
    if key not in requests:
        raise Refusal("That roll has already been made or dismissed.")
    return requests.pop(key), requests


def answer_need(scene: AnyScene, known: Mapping[str, Any]) -> Need:
    """That of the roll which was asked for. The dead answer nothing."""
    request = scene.table.requests.get(str(known.get("request")))
    need = scene.game.actions[request.action].need(scene, request.inputs) if request else Need.NOTHING
    return Need.ALIVE if need == Need.NOTHING else need


def answer_seen_by(scene: AnyScene, known: Mapping[str, Any]) -> Visibility:
    request: Request | None = scene.table.requests.get(str(known.get("request")))
    return request.visibility if request else Visibility.PUBLIC


def answer(scene: AnyScene, inputs: Answer) -> Outcome:
    """Make a roll that the GM has asked for. It is as visible as the GM chose."""
    request, rest = _pop_request(scene, inputs.request)
    if request.character != inputs.character:
        raise Refusal("That roll was asked of another character.")
    visibility = request.visibility
    if visibility == Visibility.BLIND and scene.actor.gm:
        visibility = Visibility.GM
    if visibility == Visibility.BLIND:
        # Whoever typed the dice would know the result.
        scene = replace(scene, dice=scene.dice.site)
    outcome = _make_roll(scene, request)
    return replace(outcome, table=(outcome.table or scene.table).but(requests=rest), visibility=visibility)


def dismiss(scene: AnyScene, inputs: Dismiss) -> Outcome:
    """Withdraw a `request` for a roll, or pass over an `offer` of a deed."""
    if bool(inputs.request) == bool(inputs.offer):
        raise Refusal("Name either a request or an offer.")
    if inputs.request:
        request, rest = _pop_request(scene, inputs.request)
        return Outcome(
            text=f"{scene.actor.name} no longer asks for a roll of {request.text}",
            table=scene.table.but(requests=rest),
            about=[request.character] if request.character in scene.sheets else [],
            visibility=_readers(request),
        )
    if earned := earned_deeds(scene).get(inputs.offer or ""):
        return Outcome(
            text=sentence(
                f"{scene.actor.name} passes over a deed of {earned.sheet.name}'s", DEEDS[earned.deed].name
            ),
            sheets=[mark_awarded(*earned)],
            about=[earned.sheet.id],
            visibility=Visibility.PRIVATE,
        )
    offers = dict(scene.table.offers)
    offer = offers.pop(inputs.offer, None)
    if offer is None:
        raise Refusal("That deed has already been awarded or dismissed.")
    text = sentence(f"{scene.actor.name} passes over a deed", offer.reason)
    return Outcome(text=text, table=scene.table.but(offers=offers), visibility=Visibility.GM)
