"""Random campaigns in one game, played once and kept for the contract's tests to look through."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from rules.core.play import find_action, play, read_inputs
from rules.core.scene import Scene
from rules.core.table import Visibility
from rules.dice.source import CommittedDice
from rules.errors import Refusal
from rules.games import GAMES
from tests.rules.contract.openings import OPENINGS, held_turns
from tests.rules.playing import ALICE, BOB, GM
from tests.rules.random_play import Move, RandomPlay
from tests.rules.remembering import Remembering

MOVES = 250
FEWEST_CAMPAIGNS = 3
MOST_CAMPAIGNS = 8
LOOK_EVERY = 50


@dataclass
class Turn:
    where: str
    scene: Scene  # before the move, as its actor had it
    move: Move
    dice: list = ()
    drafts: list = ()
    refusal: Refusal | None = None

    def __repr__(self):
        return f"{self.where}: {self.move}"

    def replay(self, scene):
        """The move's entries in another scene. Every replay has the same dice to draw from."""
        scene = replace(scene, dice=CommittedDice(bytes(32), self.where))
        action = find_action(scene, self.move.action)
        asked = self.move.visibility and Visibility(self.move.visibility)
        return play(scene, action, read_inputs(scene, action, self.move.inputs), asked).drafts


@cache
def turns_of(key):
    """Campaigns go on until every action has been played. Any error but a `Refusal` ends them."""
    game, turns, made = GAMES[key], [], Counter()
    for seed in range(MOST_CAMPAIGNS):
        if seed >= FEWEST_CAMPAIGNS and not unplayed(game, turns):
            break
        table = Remembering(game, seed)
        if key in OPENINGS and seed % 2:
            OPENINGS[key](table)
        elif seed:
            held_turns(table)
        moves = RandomPlay(random.Random(seed), table.scene, [GM, ALICE, BOB])
        moves.made.update({name: min(count, 12) for name, count in made.items()})
        aiming = seed > 0
        for number in range(MOVES):
            # What earlier campaigns missed comes first, while the opening still allows it.
            aiming = aiming and moves.aimed_at(unplayed(game, turns), len(table.past))
            move = aiming or moves.next(len(table.past))
            turn = Turn(f"seed {seed}, move {number}", table.scene(move.actor), move)
            try:
                turn.drafts = table.do(move.action, by=move.actor, visibility=move.visibility, **move.inputs)
                made[move.action] += 1
            except Refusal as refusal:
                turn.refusal = refusal
            turn.dice = table.dice.drawn
            turns.append(turn)
    return turns


def unplayed(game, turns):
    return game.actions.keys() - {turn.move.action for turn in turns if turn.drafts}


def accepted(key):
    return [turn for turn in turns_of(key) if turn.drafts]


def scenes_of(key, actor):
    """The table at intervals, as one member has it."""
    return [replace(turn.scene, actor=actor) for turn in turns_of(key)[LOOK_EVERY - 1 :: LOOK_EVERY]]
