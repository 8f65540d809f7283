"""An entry with both a player's real dice and the site's."""

import pytest

from campaigns.log.entry_html import render_entry
from campaigns.log.typed_dice import drawn_steps
from rules.dice.source import NeedDie
from tests.campaigns.log.test_verify import check, exported
from tests.campaigns.play.perform.test_dice import promised_key
from tests.rules.elric.young_kingdoms import BEAST, FIGHTER
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    cast = Cast("elric")
    cast.do("set-house-rules", real_dice=True)
    cast.blow = {"by": cast.alice, "character": cast.add(**FIGHTER), "target": cast.spawn(written=BEAST)}
    return cast


def test_it_verifies(cast):
    cast.do("attack", faces=[20, 1, 5], **cast.blow)
    chain = check(exported(cast, cast.alice))
    assert (chain.drawn, chain.typed) == (1, 3)


def test_only_the_typed_dice_are_marked_and_only_the_drawn_count_as_luck(cast):
    seen = cast.do("attack", faces=[20, 1, 5], **cast.blow)
    # Each die is shown twice: beside the sentence, and in its step.
    assert render_entry(seen, cast.alice, with_details=True).count("typed in") == 2 * 3
    assert [step.by for step in drawn_steps(seen.body)] == [cast.blow["target"]]


def test_asking_for_a_die_spends_no_key_whatever_the_token(cast):
    key = promised_key(cast)
    for token in "abcdefgh":
        with pytest.raises(NeedDie, match="d8"):
            cast.do("attack", faces=[10], token=token, **cast.blow)
    assert promised_key(cast) == key
