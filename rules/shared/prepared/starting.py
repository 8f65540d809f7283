"""Starting a prepared encounter, or bringing it into the one under way."""

from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from rules.core.outcome import Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.core.table import PreparedEncounter, Visibility
from rules.core.values import Frozen, Id, Name, name_key
from rules.errors import Refusal
from rules.shared.difficulty.inputs import TryOut
from rules.shared.encounter import turns
from rules.shared.encounter.combatants import check_room, spawn_monsters
from rules.shared.encounter.tracker import Start, start
from rules.shared.encounter.wording import arrival_text
from rules.shared.prepared.preparing import creature_of, find_prepared, people_of
from rules.shared.support.party import MAX_CHOSEN, chosen_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import names


class StartPrepared(Frozen):
    # These stay out of the log's inputs, as the players read the entry that starts a fight.
    name: Name = Field(exclude=True, title="Encounter")
    characters: Annotated[list[Id], Field(max_length=MAX_CHOSEN)] = Field(
        default=[], description="The whole party, if none is chosen."
    )
    again: bool = Field(default=False, exclude=True, title="Bring it in a second time")
    try_out: TryOut = False


class Lineup(NamedTuple):
    """Who would come, before any die is drawn."""

    encounter: PreparedEncounter
    creatures: list[tuple[Any, int, bool]]  # each with how many, and whether they are hidden
    people: list[tuple[Sheet, bool]]

    @property
    def left_out(self) -> int:
        """How many of its people are dead, already fighting, or no longer the GM's."""
        return len(self.encounter.people) - len(self.people)


def lineup_of(scene: AnyScene, encounter: PreparedEncounter) -> Lineup:
    creatures = [(creature_of(scene, line), line.count, line.hidden) for line in encounter.creatures]
    people = [
        (sheet, hidden)
        for sheet, hidden in people_of(scene, encounter)
        if sheet.status != Status.DEAD and not sheet.seat
    ]
    return Lineup(encounter, creatures, people)


def checked_lineup(scene: AnyScene, inputs: StartPrepared) -> Lineup:
    """Every refusal comes here, before the first die."""
    lineup = lineup_of(scene, find_prepared(scene, inputs.name))
    name = lineup.encounter.name
    if name_key(name) in scene.table.brought_in and not inputs.again:
        raise Refusal(f"“{name}” is already in this fight.", "again")
    if not (lineup.creatures or lineup.people):
        raise Refusal(f"Nobody in “{name}” can come: they are dead, gone or already fighting.", "name")
    if scene.table.encounter and inputs.characters:
        raise Refusal("A fight is under way, so characters join it one by one.", "characters")
    chosen_party(scene, inputs.characters)
    check_room(scene, sum(count for _, count, _ in lineup.creatures), "name")
    return lineup


class Arrivals(NamedTuple):
    newcomers: list[Sheet]
    changed: list[Sheet]  # the newcomers, and any hidden monsters that were renumbered for them
    steps: list[Step]


def _arrivals(scene: AnyScene, lineup: Lineup) -> Arrivals:
    """Those in sight are named first, so that their numbers say nothing of the hidden."""
    after, newcomers, steps = scene, [], []
    for creature, count, hidden in sorted(lineup.creatures, key=lambda line: line[2]):
        spawned = spawn_monsters(after, creature, count, hidden=hidden)
        after = after.with_sheets([*spawned.monsters, *spawned.renumbered])
        newcomers += spawned.monsters
        steps += spawned.steps
    for sheet, hidden in lineup.people:
        person, rolled = turns.take_seat(after, sheet.but(hidden=hidden))
        after = after.with_sheets([person])
        newcomers.append(person)
        steps += rolled
    changed = [sheet for sheet in after.sheets.values() if sheet is not scene.sheets.get(sheet.id)]
    return Arrivals(newcomers, changed, steps)


def start_prepared(scene: AnyScene, inputs: StartPrepared) -> Outcome:
    """Add a prepared encounter's monsters and people, and start the fight unless one is under way.

    It stays prepared, to be run again. Within one fight, a second time needs `again`.
    """
    lineup = checked_lineup(scene, inputs)
    outcome = _bring_in(scene, lineup) if scene.table.encounter else _begin(scene, lineup, inputs)
    table = outcome.table or scene.table
    key = name_key(lineup.encounter.name)
    return replace(outcome, table=table.but(brought_in={**table.brought_in, key: True}))


def _begin(scene: AnyScene, lineup: Lineup, inputs: StartPrepared) -> Outcome:
    """The monsters roll from a key of their own, so that the party's entry and dice say nothing of them."""
    dice = scene.dice.apart(scene.outside.new_key())
    arrivals = _arrivals(replace(scene, dice=dice), lineup)
    begun = start(
        scene.with_sheets(arrivals.changed), Start(name=lineup.encounter.title, characters=inputs.characters)
    )
    source = Step(text=f"“{lineup.encounter.name}” brings in {names(arrivals.newcomers)}.")
    return replace(
        begun, sheets=[*arrivals.changed, *begun.sheets], gm_steps=[source, *arrivals.steps], gm_dice=dice
    )


def _bring_in(scene: AnyScene, lineup: Lineup) -> Outcome:
    arrivals = _arrivals(scene, lineup)
    return Outcome(
        text=f"“{lineup.encounter.name}” brings in {names(arrivals.newcomers)}.",
        steps=arrivals.steps,
        sheets=arrivals.changed,
        table=turns.after_joining(scene, arrivals.newcomers),
        visibility=Visibility.GM,
        announcement=arrival_text([sheet for sheet in arrivals.newcomers if not sheet.hidden]),
    )
