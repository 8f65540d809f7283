"""The encounter tracker: its start, its turns and its end."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage, Status
from rules.core.table import MAX_SPOILS, Encounter, Spoils, Visibility
from rules.core.values import Frozen, Id, Line, Modifier
from rules.errors import Forbidden, Refusal
from rules.shared.difficulty.inputs import TryOut
from rules.shared.effects.endings import with_endings
from rules.shared.encounter import turns
from rules.shared.encounter.wording import turn_sentences
from rules.shared.support.party import MAX_CHOSEN, can_act, chosen_party, living_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names, sentence

NO_TURNS: Mapping[str, Any] = {
    "due": {},
    "unseen_due": {},
    "held_turn": None,
    "holding": {},
    "former_places": {},
    "brought_in": {},
}


class Start(Frozen):
    name: Line = Field(default="", description="Such as Ambush at the ford. Everyone sees it.")
    characters: Annotated[list[Id], Field(max_length=MAX_CHOSEN)] = Field(
        default=[], description="The whole party, if none is chosen."
    )
    try_out: TryOut = False


class Join(ForCharacter):
    initiative: Modifier | None = Field(default=None, description="Leave it empty to go by the rules.")


class NextTurn(Frozen):
    # Two people may tap at once. It stays out of the log, as it may name a hidden combatant.
    ending: Id | None = Field(default=None, exclude=True, description="Whose turn the caller means to end.")


class End(Frozen):
    keep_survivors: bool = Field(default=False, title="Keep the monsters that are still alive")


def hide_if_revealing(scene: AnyScene, outcome: Outcome, *, secret: bool = False) -> Outcome:
    """Keep an entry behind the screen if its change of turn names a hidden combatant."""
    before, after = scene.table, outcome.table or scene.table
    turn_before = before.encounter.turn if before.encounter else None
    turn_after = after.encounter.turn if after.encounter else None
    changed: set[str | None] = {*(before.due.keys() ^ after.due.keys())}
    if turn_before != turn_after:
        changed |= {turn_before, turn_after}
    if secret or any(sheet.hidden and sheet.id in changed for sheet in scene.sheets.values()):
        return replace(outcome, visibility=Visibility.GM, announcement=outcome.text)
    return outcome


def start(scene: AnyScene, inputs: Start) -> Outcome:
    """Put the party into turn order, with any monsters already added, and begin round 1."""
    if scene.table.encounter:
        raise Refusal("An encounter is already under way. End it first.")
    party = chosen_party(scene, inputs.characters or living_party(scene))
    seated = [turns.take_seat(scene, sheet) for sheet in party]
    sheets = [sheet for sheet, _ in seated]
    after = scene.with_sheets(sheets)
    order = [sheet for sheet in turns.full_order(after) if not sheet.hidden]
    text = sentence("An encounter begins", inputs.name)
    return Outcome(
        text=f"{text} The order is {names(order)}." if order else text,
        steps=[step for _, steps in seated for step in steps],
        sheets=sheets,
        table=turns.at_top_of_order(
            replace(after, table=scene.table.but(**NO_TURNS)), Encounter(name=inputs.name)
        ),
    )


def join(scene: AnyScene, inputs: Join) -> Outcome:
    """Join the encounter late. Only a GM may give the `initiative`."""
    turns.running_encounter(scene)
    sheet = scene.sheet(inputs.character)
    if sheet.seat:
        raise Refusal(f"{sheet.name} is already in the encounter.", "character")
    if inputs.initiative is not None and not scene.actor.gm:
        raise Forbidden("Only a GM can set an initiative.", "initiative")
    sheet, steps = turns.take_seat(scene, sheet, inputs.initiative)
    table = turns.after_joining(scene, [sheet])
    outcome = Outcome(text=f"{sheet.name} joins the encounter.", steps=steps, sheets=[sheet], table=table)
    return outcome if sheet.hidden else hide_if_revealing(scene, outcome, secret=sheet.monster)


def turn_outcome(scene: AnyScene, turn: turns.Turn, lead: str = "", gone: Sheet | None = None) -> Outcome:
    """The entry for a turn that has passed. `lead` is said first, and `gone` has left the order."""
    leaving = [gone] if gone else []
    table = turns.unseat(turns.with_places_kept(scene) if gone else scene.table, leaving).but(
        encounter=turn.encounter, due_saves=turn.due_saves or scene.table.due_saves
    )
    outcome = Outcome(
        text=turn_sentences(scene, turn, lead),
        steps=turn.steps,
        gm_steps=turn.gm_steps,
        sheets=[*turn.sheets, *leaving],
        table=turns.with_due(scene, table, turn.due),
        result={"round": turn.encounter.round},
        consequences=turn.consequences,
    )
    return hide_if_revealing(scene, with_endings(scene, outcome))


def end_turn(scene: AnyScene, sheet: Sheet | None, lead: str = "") -> Outcome:
    """End the turn that the actor knows to be under way, which is this sheet's. `lead` is said first."""
    if sheet and sheet is not turns.announced_combatant(scene):
        return _unannounced_turn_ends(scene, sheet, lead)
    return turn_outcome(scene, turns.pass_turn(scene), lead)


def _unannounced_turn_ends(scene: AnyScene, sheet: Sheet, lead: str) -> Outcome:
    """The players never heard that this turn had come. They hear of its end only if they see whose it is."""
    due = turns.due_rounds(scene)
    return Outcome(
        text=lead or f"{sheet.name}'s turn ends.",
        table=turns.with_due(scene, scene.table, {sheet.id: due[sheet.id] + 1}),
        about=[sheet.id],
        result={"round": turns.running_encounter(scene).round},
    )


def next_turn(scene: AnyScene, inputs: NextTurn) -> Outcome:
    """End the present turn, as a GM or as its player. Those who can't act are passed over."""
    turns.running_encounter(scene)
    current = turns.whose_turn(scene)
    if inputs.ending and (current is None or current.id != inputs.ending):
        raise Refusal("That turn has already ended.")
    if not (scene.actor.gm or (current and scene.controls(current))):
        raise Forbidden("It is not your turn.")
    if not turns.full_order(scene):
        raise Refusal("Nobody is in the encounter. Add someone, or end it.")
    return end_turn(scene, current)


def cleared_away(monster: Sheet) -> Sheet:
    """A creature leaves play, and one of the GM's people goes off stage."""
    return (
        monster.but(seat=None, hidden=True) if monster.is_person else monster.but(seat=None, stage=Stage.GONE)
    )


def end(scene: AnyScene, inputs: End) -> Outcome:
    """End the encounter and clear away its monsters.

    The result has the `characters` who took part, less companions, and the `fight` to name in `share-spoils`.
    """
    encounter, order = turns.running_encounter(scene), turns.full_order(scene)
    party = [sheet for sheet in order if not sheet.monster]
    cleared = [s for s in order if s.monster and (s.status == Status.DEAD or not inputs.keep_survivors)]
    defeated = [s for s in order if s.monster and not s.hidden and not can_act(s)]
    survivors = [sheet.id for sheet in party if sheet.status != Status.DEAD and not sheet.companion]
    number = scene.table.fights_ended + 1
    spoils = Spoils(
        name=encounter.name or f"fight {number}",
        characters=tuple(survivors),
        defeated=names(defeated) if defeated else "",
        experience=scene.game.experience_earned([scene.sheets[id] for id in survivors], defeated),
    )
    waiting = dict([*scene.table.spoils.items(), (str(number), spoils)][-MAX_SPOILS:])
    text = f"{encounter.name or 'The encounter'} ends in round {encounter.round}."
    outcome = Outcome(
        text=f"{text} Defeated: {names(defeated)}." if defeated else text,
        sheets=[*(s.but(seat=None) for s in party), *map(cleared_away, cleared)],
        table=turns.unseat(scene.table, [*party, *cleared]).but(
            encounter=None,
            round_of_hour=scene.table.round_of_hour + encounter.round - 1,
            fights_ended=number,
            spoils=waiting,
            **NO_TURNS,
        ),
        result={"characters": survivors, "fight": str(number)},
    )
    return hide_if_revealing(scene, with_endings(scene, outcome))
