"""The turn order of an encounter: who is in it, whose turn it is, and who comes next.

Each combatant is due in some round. The next turn is that of the first in the order who is still due in this
one, so that a change of order costs nobody a turn and gives nobody two.

The turn that the players are told of passes among those whom they can see, as if there were no others. A
hidden combatant's turn comes once that one has gone past its place, and only GMs know of it or end it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from rules.core.effects import Moment
from rules.core.game import Initiative
from rules.core.harm import MAX_DUE_SAVES, DueSave
from rules.core.outcome import Consequence, Step
from rules.core.sheet import Seat, Sheet, Stage, Status
from rules.core.table import Encounter, Table
from rules.errors import Refusal
from rules.shared.effects.ticks import left_to_player, tick_all, tick_in_passing, ticking
from rules.shared.support.party import can_act
from rules.shared.support.scene import AnyScene
from rules.shared.support.unseen import update_in_passing

TIEBREAKS = 1000  # places between one initiative and the next
NUDGE = 1 / 64
TIE = 1 / 65536  # between combatants who share a place


class Turn(NamedTuple):
    """Where the encounter stands after a turn has passed, and what a new round did to the combatants."""

    encounter: Encounter
    due: Mapping[str, int]
    sheets: Sequence[Sheet] = ()
    steps: Sequence[Step] = ()
    gm_steps: Sequence[Step] = ()
    consequences: Sequence[Consequence] = ()
    due_saves: dict[str, DueSave] | None = None  # all that wait, if a round has begun


def running_encounter(scene: AnyScene) -> Encounter:
    encounter: Encounter | None = scene.table.encounter
    if encounter is None:
        raise Refusal("No encounter is under way.")
    return encounter


def place(table: Table, sheet: Sheet) -> float:
    return _place_among(table.places, sheet)


def _place_among(places: Mapping[str, float], sheet: Sheet) -> float:
    return places.get(sheet.id, sheet.seat.place if sheet.seat else 0)


def full_order(scene: AnyScene) -> list[Sheet]:
    """Every combatant, hidden or not. In a tie, players go before monsters, and then the older sheet."""
    seated = [sheet for sheet in scene.sheets.values() if sheet.seat and sheet.stage == Stage.ACTIVE]
    places = scene.table.places
    return sorted(seated, key=lambda sheet: (_place_among(places, sheet), sheet.monster))


def turn_order(scene: AnyScene) -> list[Sheet]:
    """The combatants that the actor can see, first to last."""
    return [sheet for sheet in full_order(scene) if scene.sees(sheet)]


def first_able(order: Sequence[Sheet]) -> Sheet | None:
    return next(filter(can_act, order), None)


def due_rounds(scene: AnyScene) -> dict[str, int]:
    """The round of each combatant's next turn. A newcomer whose place has gone by waits for the next."""
    table, encounter, order = scene.table, running_encounter(scene), full_order(scene)
    reached = next((index for index, sheet in enumerate(order) if sheet.id == encounter.turn), 0)
    seen, unseen = table.due, table.unseen_due
    due = {}
    for index, sheet in enumerate(order):
        if sheet.id in unseen:
            # One at the foot of the order has its turn after the players have heard a new round begin.
            due[sheet.id] = max(unseen[sheet.id], encounter.round - 1)
        elif seen.get(sheet.id, 0) >= encounter.round:
            due[sheet.id] = seen[sheet.id]
        else:
            due[sheet.id] = encounter.round + 1 if index < reached else encounter.round
    return due


def with_due(scene: AnyScene, table: Table, due: Mapping[str, int]) -> Table:
    """Write down when combatants are due. The hidden are filed apart, until they have a turn in the open."""
    seen, unseen = dict(table.due), dict(table.unseen_due)
    for id, round in due.items():
        if scene.sheets[id].hidden:
            seen.pop(id, None)
            unseen[id] = round
        elif unseen.get(id, round - 1) < round:
            unseen.pop(id, None)
            seen[id] = round
    return table.but(due=seen, unseen_due=unseen)


def moment_key(moment: Moment) -> str:
    key = f"{moment.round} {moment.turn}"
    return f"{key} late" if moment.late else key


def stepped_in(table: Table, sheet: Sheet) -> bool:
    """Whether a combatant has taken a held turn in this round."""
    holding = table.holding.get(sheet.id)
    return bool(holding and table.encounter and holding.taken_in == table.encounter.round)


def rank_at(scene: AnyScene, moment: Moment) -> float:
    """How far down the order a moment was. One outside any turn is at the top."""
    former: float | None = scene.table.former_places.get(moment_key(moment))
    if former is not None:
        return former
    ahead: list[float] = []
    for sheet in full_order(scene):
        own = place(scene.table, sheet)
        if sheet.id == moment.turn:
            return own + TIE * ahead.count(own)
        ahead.append(own)
    return -inf


def with_places_kept(scene: AnyScene) -> Table:
    """The table with the place where each effect began, which must outlast a change of order."""
    table: Table = scene.table
    began = {each.since for sheet in scene.sheets.values() for each in sheet.effects.values() if each.since}
    ranks = {moment_key(moment): rank_at(scene, moment) for moment in sorted(began, key=moment_key)}
    return table.but(former_places={key: rank for key, rank in ranks.items() if rank > -inf})


def with_turns_fixed(scene: AnyScene) -> Table:
    """The table with every turn fixed as it stands, ready for the order to change."""
    table: Table = scene.table
    if table.encounter is None:
        return table
    due, current = due_rounds(scene), acting(scene)
    return with_due(scene, with_places_kept(scene), due).but(
        held_turn=(current.id, due[current.id]) if current else None
    )


def announced_combatant(scene: AnyScene) -> Sheet | None:
    """Whose turn the players are told it is. If the table names none in the order, the first who is due."""
    encounter, order = running_encounter(scene), full_order(scene)
    named = next((sheet for sheet in order if sheet.id == encounter.turn), None)
    return named or first_able(_still_due(scene, due_rounds(scene)))


def _still_due(scene: AnyScene, due: Mapping[str, int]) -> list[Sheet]:
    """Those in plain sight who have yet to have their turn in this round."""
    round = running_encounter(scene).round
    return [sheet for sheet in full_order(scene) if not sheet.hidden and due[sheet.id] <= round]


def _turns_open(scene: AnyScene) -> list[Sheet]:
    """The turns that have come and have not ended, the present one first and the announced one last.

    One who was hidden when their turn came keeps it on being shown.
    """
    table, order = scene.table, full_order(scene)
    if table.encounter is None:
        return []
    due, told, round = due_rounds(scene), announced_combatant(scene), table.encounter.round
    reached = (round, order.index(told) if told else len(order))
    unseen = [s for s in order if (s.hidden or s.id in table.unseen_due) and s is not told]
    come = [s for s in unseen if can_act(s) and (due[s.id], order.index(s)) < reached]
    last = [told] if told else []
    held = [s for s in (*unseen, *last) if table.held_turn == (s.id, due[s.id])]
    return [*held, *sorted(come, key=lambda sheet: due[sheet.id]), *last]


def acting(scene: AnyScene) -> Sheet | None:
    """The combatant whose turn it is, hidden or not."""
    return next(iter(_turns_open(scene)), None)


def has_open_turn(scene: AnyScene, sheet: Sheet) -> bool:
    return any(other.id == sheet.id for other in _turns_open(scene))


def whose_turn(scene: AnyScene) -> Sheet | None:
    """The combatant whose turn it is, as far as the actor knows."""
    return next(filter(scene.sees, _turns_open(scene)), None)


def present_round(scene: AnyScene) -> int:
    """The round as the actor knows it. The last one lasts until the hidden have had their turns in it."""
    return round_of_turn(scene, whose_turn(scene))


def round_of_turn(scene: AnyScene, current: Sheet | None) -> int:
    round = running_encounter(scene).round
    return min(round, due_rounds(scene)[current.id]) if current else round


def seat_for(initiative: Initiative) -> Seat:
    """A place follows from the combatant's own numbers alone, so it says nothing of anyone hidden."""
    tiebreak = max(1 - TIEBREAKS // 2, min(initiative.tiebreak, TIEBREAKS // 2 - 1))
    place = -(initiative.value * TIEBREAKS + tiebreak)
    return Seat(place=place, initiative=initiative.value, tiebreak=initiative.tiebreak)


def take_seat(scene: AnyScene, sheet: Sheet, given: int | None = None) -> tuple[Sheet, Sequence[Step]]:
    initiative = scene.game.initiative(scene, sheet) if given is None else Initiative(given, 0)
    return sheet.but(seat=seat_for(initiative)), initiative.steps


def reseat(table: Table, others: Sequence[Sheet], sheet: Sheet, index: int) -> Table:
    """The table with `sheet` at `index` among the others."""
    places = [place(table, other) for other in others]
    before = places[index - 1] if index else places[0] - TIEBREAKS
    after = places[index] if index < len(others) else before + TIEBREAKS
    last = max((before + after) / 2, before + NUDGE)
    moved = {sheet.id: last}
    # Between two who are tied there is no room, so those behind are nudged back.
    for later in others[index:]:
        if place(table, later) > last:
            break
        last += NUDGE
        moved[later.id] = last
    return table.but(places=table.places | moved)


def unseat(table: Table, leaving: Iterable[Sheet]) -> Table:
    """Whoever comes back takes a place by the rules again."""
    ids = {sheet.id for sheet in leaving}
    return table.but(
        places={id: place for id, place in table.places.items() if id not in ids},
        holding={id: held for id, held in table.holding.items() if id not in ids},
    )


def pass_turn(scene: AnyScene, leaving: Sheet | None = None) -> Turn:
    """Pass the announced turn to the next who is due and can act, or else begin a new round."""
    encounter, due = running_encounter(scene), due_rounds(scene)
    if current := announced_combatant(scene):
        due[current.id] = encounter.round + 1
    for sheet in _still_due(scene, due):
        if can_act(sheet):
            return Turn(encounter.but(turn=sheet.id), due)
        due[sheet.id] = encounter.round + 1
    return _new_round(scene, due, leaving)


def _new_round(scene: AnyScene, due: Mapping[str, int], leaving: Sheet | None) -> Turn:
    """The game does to each living combatant whatever a round does, and the first who can act is up."""
    encounter = running_encounter(scene)
    order = [sheet for sheet in full_order(scene) if sheet is not leaving and sheet.status != Status.DEAD]
    own = [sheet for sheet in order if scene.controls(sheet)]
    ticked = [s for s in scene.sheets.values() if s.stage == Stage.ACTIVE and s is not leaving and ticking(s)]
    scene.dice.gather(lambda hand: _ask_for_dice(replace(scene, dice=hand), own, ticked))
    sheets: list[Sheet] = []
    steps: list[Step] = []
    gm_steps: list[Step] = []
    consequences: list[Consequence] = []
    for sheet in order:
        effect = update_in_passing(scene, sheet, scene.game.new_round)
        sheets.append(effect.sheet.settled())
        steps += effect.steps
        gm_steps += effect.gm_steps
        consequences += effect.consequences
    latest = {sheet.id: sheet for sheet in (*sheets, *(each.sheet.settled() for each in consequences))}
    saves = dict(scene.table.due_saves)
    for sheet in ticked:
        present = latest.get(sheet.id, sheet)
        awaited = left_to_player(scene, present)[: MAX_DUE_SAVES - len(saves)]
        saves |= {scene.outside.new_id(): save for save in awaited}
        ticks = tick_in_passing(scene, present, awaited)
        steps += ticks.steps
        gm_steps += ticks.gm_steps
        consequences += ticks.consequences
        if ticks.consequences and sheet.id in latest:
            latest[sheet.id] = ticks.consequences[-1].sheet
    first = first_able([sheet for sheet in latest.values() if not sheet.hidden])
    changed = [sheet for sheet in sheets if sheet != scene.sheets[sheet.id]]
    encounter = encounter.but(round=encounter.round + 1, turn=first.id if first else None)
    return Turn(encounter, due, changed, steps, gm_steps, consequences, saves)


def _ask_for_dice(scene: AnyScene, own: Sequence[Sheet], ticked: Sequence[Sheet]) -> None:
    """The dice of a new round that the actor rolls for themselves."""
    after = {}
    for sheet in own:
        update = scene.game.new_round(scene, sheet)
        after[sheet.id] = update.consequences[-1].sheet if update.consequences else update.sheet
    for sheet in filter(scene.controls, ticked):
        tick_all(scene, after.get(sheet.id, sheet))


def after_joining(scene: AnyScene, newcomers: Sequence[Sheet]) -> Table:
    """Until the first turn has ended, a newcomer with the highest initiative still goes first."""
    table: Table = scene.table
    if table.encounter is None:
        return table
    due = due_rounds(scene)
    after = replace(scene.with_sheets(newcomers), table=with_due(scene, table, due))
    in_sight = [sheet for sheet in full_order(scene) if not sheet.hidden]
    if (
        table.encounter.round == 1
        and announced_combatant(scene) is first_able(in_sight)
        and all(due[s.id] == 1 for s in in_sight)
    ):
        return at_top_of_order(after, table.encounter)
    return with_due(after, after.table, due_rounds(after))


def at_top_of_order(scene: AnyScene, encounter: Encounter) -> Table:
    """The table with the encounter at the top of its order."""
    top = replace(scene, table=scene.table.but(encounter=encounter.but(turn=None)))
    first = announced_combatant(top)
    table = scene.table.but(encounter=encounter.but(turn=first.id if first else None), held_turn=None)
    return with_due(scene, table, due_rounds(top))
