"""What holds after any play, in both games, through the service and the database."""

import itertools
import os
import random
from contextlib import suppress
from io import BytesIO

import pytest

from campaigns.archive.exporting import archive_chunks
from campaigns.archive.importing import import_archive
from campaigns.log.export import export_log, last_seq
from campaigns.log.replay import sheet_at, table_at
from campaigns.log.verify import verify
from campaigns.play.scenes import scene_for
from campaigns.play.state import load_state, read_state
from rules.errors import Refusal
from rules.games import GAMES
from tests.rules.random_play import RandomPlay
from tests.support.cast import Cast

MOVES = 120
# RANDOM_PLAY_SEEDS=50 makes a longer search.
SEEDS = range(int(os.environ.get("RANDOM_PLAY_SEEDS", "1")))


class Night:
    def __init__(self, system, rng):
        self.cast = cast = Cast(system)
        self.seats = {str(seat.key): seat for seat in (cast.gm, cast.alice, cast.bob)}
        actors = [seat.actor for seat in self.seats.values()]
        self.moves = RandomPlay(rng, lambda actor: scene_for(self.seats[actor.id]), actors)
        self.tokens = map(str, itertools.count())

    def play(self):
        """Play until a move is accepted, and return its first entry's number."""
        while True:
            last = last_seq(self.cast.gm)
            actor, action, inputs, visibility = self.moves.next(last)
            with suppress(Refusal):
                self.do(action, by=self.seats[actor.id], visibility=visibility, **inputs)
                return last + 1
            assert last_seq(self.cast.gm) == last, f"{action} was refused, yet it wrote an entry"

    def do(self, action, /, **inputs):
        return self.cast.do(action, token=next(self.tokens), **inputs)


@pytest.fixture(params=itertools.product(sorted(GAMES), SEEDS), ids="{0[0]}-{0[1]}".format)
def night(db, seeded, request, settings):
    system, seed = request.param
    settings.ACTIONS_PER_MINUTE = 10_000
    return Night(system, random.Random(seed))


def test_sheets_equal_their_replayed_log_and_survive_export_and_import(night):
    for _ in range(MOVES):
        night.play()
    cast = night.cast
    stored = cast.state()
    assert stored.sheets
    assert read_state(cast.campaign) == stored
    assert {id: sheet_at(cast.gm, id) for id in stored.sheets} == stored.sheets
    assert table_at(cast.gm) == stored.table

    arrived = import_archive(cast.outsider, BytesIO(b"".join(archive_chunks(cast.gm))))
    assert load_state(arrived.campaign) == stored
    *copied, marker = cast.log(arrived)
    assert (copied, marker.body.action) == (cast.log(), "imported")
    assert verify(BytesIO(b"".join(export_log(arrived)))).entries == marker.seq


@pytest.mark.slow
def test_undoing_the_last_entry_restores_the_state_before_it(night):
    cast = night.cast
    for _ in range(MOVES):
        before = read_state(cast.campaign)
        seq = night.play()
        after = read_state(cast.campaign)
        if after != before:
            undo = night.do("undo", seq=seq, reason="A slip")
            assert cast.state() == before
            # Undoing the undo lets play go on, and must restore the state too.
            night.do("undo", seq=undo.seq, reason="No slip")
            assert read_state(cast.campaign) == after
