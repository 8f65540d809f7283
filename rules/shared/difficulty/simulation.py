"""A fight played many times by the game's own rules, on dice and sheets that are then thrown away."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from rules.core.game import Creature, PlainMove
from rules.core.outcome import Outcome
from rules.core.past import PastEntry
from rules.core.play import read_inputs
from rules.core.scene import Actor
from rules.core.sheet import Sheet, Stage, Status
from rules.core.values import Frozen
from rules.dice.source import CommittedDice
from rules.errors import Refusal
from rules.shared.encounter import tracker, turns
from rules.shared.support.party import can_act
from rules.shared.support.scene import AnyScene

# No campaign's key, and the same every time, so that one question always gets one answer.
THROWAWAY_KEY = bytes(32)
MOST_COMBATANTS = 30
MOST_ROUNDS = 40
MOST_FIGHTS = 50
FEWEST_FIGHTS = 10
# Work is counted, not timed. A turn costs `TURN_WORK`, and 1 more for each combatant, item and effect.
# Each die costs `DIE_WORK`. A form waits for the answer, so `MOST_WORK` is spent only to reach the fewest.
TURN_WORK = 10
DIE_WORK = 6
USUAL_WORK = 25_000
MOST_WORK = 75_000


class Fight(NamedTuple):
    """How one ended. If neither side has won, it was still going after `MOST_ROUNDS`."""

    won: bool
    lost: bool
    someone_fell: bool
    someone_died: bool
    rounds: int


class OutOfWork(Exception):
    """The simulation has done all that it may."""


class NoSite:
    """An `Outside` for a scene that no campaign has."""

    def __init__(self) -> None:
        self._ids = itertools.count(1)

    def new_id(self) -> str:
        return f"simulated-{next(self._ids)}"

    def new_key(self) -> bytes:
        return THROWAWAY_KEY

    def players(self) -> Mapping[str, str]:
        return {}

    def members(self) -> Mapping[str, Actor]:
        return {}

    def bestiary(self) -> Mapping[str, Creature]:
        return {}

    def portrait(self, id: str) -> str:
        return ""

    def gone_sheet(self, id: str) -> Sheet | None:
        return None

    def action_at(self, seq: int) -> Sequence[PastEntry]:
        return ()

    def changes_since(self, seq: int, subject: str) -> Sequence[PastEntry]:
        return ()


def newcomers(scene: AnyScene, creatures: Sequence[Any]) -> list[Sheet]:
    """A monster of each creature, with its life rolled."""
    monsters = []
    for number, creature in enumerate(creatures):
        blank = scene.game.sheet_type(id=f"newcomer-{number}", monster=True, stage=Stage.ACTIVE)
        monsters.append(scene.game.spawn(scene, blank, creature).sheet)
    return monsters


def on_throwaway_dice(scene: AnyScene, nonce: str = "") -> AnyScene:
    return replace(scene, dice=CommittedDice(THROWAWAY_KEY, nonce), outside=NoSite())


class Simulation:
    """The `combatants` as they stand, and a monster of each of `creatures`, rolled afresh for every fight."""

    def __init__(self, scene: AnyScene, combatants: Sequence[Sheet], creatures: Sequence[Any] = ()) -> None:
        table = scene.table
        # Nobody is there to type a die, and the fight starts from its first round at the present time.
        table = table.but(
            house=table.house.but(real_dice=False),
            encounter=None,
            places={},
            round_of_hour=table.round_of_hour + (table.encounter.round - 1 if table.encounter else 0),
        )
        sheets = {sheet.id: sheet.but(hidden=False) for sheet in combatants}
        self._opening = replace(scene, sheets=sheets, table=table)
        self._creatures = creatures
        self._moves: dict[str, Sequence[PlainMove]] = {}
        self._used: Counter[tuple[str, int]] = Counter()  # in this fight, by sheet and move
        self._work = 0
        self.scene = self._opening

    def run(self) -> list[Fight]:
        """As many whole fights as the work allows."""
        fights = []
        with suppress(OutOfWork):
            for number in range(MOST_FIGHTS):
                fights.append(self.fight(str(number)))
                if len(fights) >= FEWEST_FIGHTS and self._work > USUAL_WORK:
                    break
        return fights

    def fight(self, nonce: str) -> Fight:
        """The nonce decides its dice."""
        self._begin(nonce)
        fell = False
        while (round := turns.running_encounter(self.scene).round) <= MOST_ROUNDS:
            self._play_round()
            fell = fell or not all(map(can_act, self.scene.party()))
            if self._is_over():
                break
        party = self.scene.party()
        lost = not any(map(can_act, party))
        return Fight(
            won=self._is_over() and not lost,
            lost=lost,
            someone_fell=fell,
            someone_died=any(sheet.status == Status.DEAD for sheet in party),
            rounds=min(round, MOST_ROUNDS),
        )

    def _begin(self, nonce: str) -> None:
        self._used.clear()
        scene = on_throwaway_dice(self._opening, nonce)
        scene = scene.with_sheets(newcomers(scene, self._creatures))
        # One who has a place from an earlier fight, or from the GM, takes a new one by the rules.
        self.scene = scene.with_sheets(turns.take_seat(scene, sheet)[0] for sheet in scene.monsters())
        self._apply(tracker.start(self.scene, tracker.Start()), None)
        self._spend(TURN_WORK * len(scene.sheets))

    def _play_round(self) -> None:
        """The tracker passes each turn, and so deals with bleeding, poison and effects that end."""
        round = turns.running_encounter(self.scene).round
        while (encounter := turns.running_encounter(self.scene)).round == round and not self._is_over():
            sheet = self.scene.sheets[encounter.turn or ""]
            self._take_turn(sheet)
            if not self._is_over():
                self._apply(tracker.turn_outcome(self.scene, turns.pass_turn(self.scene)), None)
            effects = sum(len(each.effects) for each in self.scene.sheets.values())
            self._spend(TURN_WORK + len(self.scene.sheets) + len(sheet.items) + effects)

    def _take_turn(self, sheet: Sheet) -> None:
        """The first of its moves that the rules allow just now, if there is any."""
        scene, foes = self.scene, self._foes(sheet)
        if sheet.id not in self._moves:
            self._moves[sheet.id] = scene.game.plain_moves(scene, sheet, foes[0])
        for number, move in enumerate(self._moves[sheet.id]):
            if self._used[sheet.id, number] == move.uses:
                continue
            action, aims = scene.game.actions[move.action], [foe.id for foe in foes]
            aim = {"targets": aims[: move.targets]} if move.targets else {"target": aims[0]}
            try:
                inputs = read_inputs(scene, action, {"character": sheet.id, **aim, **move.inputs})
                outcome = action.run(scene, inputs)
            except Refusal:
                self._spend(TURN_WORK)
                continue
            assert isinstance(outcome, Outcome)
            self._apply(outcome, inputs)
            self._used[sheet.id, number] += 1
            return

    def _foes(self, sheet: Sheet) -> list[Sheet]:
        """Those still standing. The party takes them in order, and a monster starts from one at random."""
        foes = [
            each for each in self.scene.sheets.values() if each.monster != sheet.monster and can_act(each)
        ]
        first = self.scene.dice.roll(len(foes), "a target") - 1 if sheet.monster else 0
        return [*foes[first:], *foes[:first]]

    def _is_over(self) -> bool:
        return len({sheet.monster for sheet in self.scene.sheets.values() if can_act(sheet)}) < 2

    def _apply(self, outcome: Outcome, inputs: Frozen | None) -> None:
        outcome = self.scene.game.aftermath(self.scene, outcome, inputs)
        changed = [*outcome.sheets, *(each.sheet for each in outcome.consequences)]
        after = self.scene.with_sheets(sheet.settled() for sheet in changed)
        self.scene = replace(after, table=outcome.table or after.table)
        self._spend(DIE_WORK * sum(len(step.faces) for step in (*outcome.steps, *outcome.gm_steps)))

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise OutOfWork
