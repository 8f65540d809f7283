"""A player's table page is the same with and without a hidden ambusher, until it acts."""

import re

import pytest

from campaigns.play.scenes import scene_for
from rules.games import GAMES
from rules.shared.encounter.turns import acting
from tests.support.cast import Cast
from tests.support.page_reading import Reader

NUMBERS = re.compile(r"Entry \d+|\d\d \w{3} \d\d:\d\d|(alice|bob|morgan|sam)\w*")


def pages_of_two_rounds(system, suffix, ambusher):
    """What Alice reads after each step, less entry numbers, times and the names that tell the twins apart."""
    cast = Cast(system, suffix)
    alice = Reader(cast, cast.alice)
    if ambusher is not None:
        cast.spawn(written={"name": "Lurker"}, hidden=True, initiative=ambusher)
    cast.do("start-encounter")
    for name, initiative in (("Ash", 9), ("Birch", 3)):
        cast.do("join-encounter", character=cast.add(name=name), initiative=initiative)
    pages = []
    for _ in range(4):
        pages.append(NUMBERS.sub("", alice.table().text))
        if acting(scene_for(cast.gm)).hidden:
            cast.do("next-turn")
            assert NUMBERS.sub("", alice.table().text) == pages[-1]
        cast.do("next-turn", by=cast.alice)
    return pages


@pytest.mark.parametrize("system", sorted(GAMES))
def test_the_page_is_the_same_wherever_the_ambusher_stands(db, system):
    alone = pages_of_two_rounds(system, "", None)
    assert len(set(alone)) == 4
    for initiative in (20, 5, 1):
        assert pages_of_two_rounds(system, str(initiative), initiative) == alone


def test_a_player_ends_their_turn_while_the_gm_is_on_the_ambushers(cast, brin):
    lurker = cast.spawn(written={"name": "Lurker"}, hidden=True, initiative=999)
    cast.do("start-encounter")
    entry = cast.do("next-turn", by=cast.alice, ending=brin)
    assert (entry.body.text, entry.seq) == ("Round 2 begins. It is Brin's turn.", len(cast.log()))
    assert acting(scene_for(cast.gm)).id == lurker
