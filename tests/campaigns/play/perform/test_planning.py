"""An undo is worked out with no lock held, and again if the table has changed meanwhile."""

import pytest
from django.db import connection

from campaigns.errors import Clash
from campaigns.play.scenes import SiteLookups
from rules.errors import Refusal


@pytest.fixture
def hero(cast):
    return cast.add(name="Brannoc")


@pytest.fixture
def award(cast, hero):
    return cast.do("award-gold", characters=[hero], gold=10).seq


@pytest.fixture
def meanwhile(monkeypatch):
    """Each of these steps is taken in the middle of one working out."""
    steps, read = [], SiteLookups.changes_since
    taking = []

    def read_and_interrupt(*args):
        entries = read(*args)
        if steps and not taking:
            taking.append(steps.pop(0))
            taking[0]()
            taking.clear()
        return entries

    monkeypatch.setattr(SiteLookups, "changes_since", read_and_interrupt)
    return steps


def test_no_transaction_is_open_while_the_history_is_read(cast, award, meanwhile):
    depths = []
    meanwhile.append(lambda: depths.append(len(connection.savepoint_ids)))
    cast.do("undo", seq=award, reason="A slip")
    assert depths == [len(connection.savepoint_ids)]


def test_a_change_made_meanwhile_is_kept(cast, hero, award, meanwhile):
    meanwhile.append(lambda: cast.do("award-gold", characters=[hero], gold=3))
    cast.do("undo", seq=award, reason="A slip")
    assert cast.sheet(hero).gold == 3


def test_a_roll_made_meanwhile_costs_no_second_working_out(cast, hero, award, meanwhile):
    meanwhile += [lambda: cast.do("roll", expression="1d6")] * 2
    cast.do("undo", seq=award, reason="A slip")
    assert (cast.sheet(hero).gold, len(meanwhile)) == (0, 1)


def test_two_gms_cannot_both_undo_it(cast, hero, award, meanwhile):
    cast.do("award-gold", characters=[hero], gold=30)
    meanwhile.append(lambda: cast.do("undo", seq=award, reason="First"))
    with pytest.raises(Refusal, match="already been undone"):
        cast.do("undo", seq=award, reason="Second")
    assert cast.sheet(hero).gold == 30


def test_it_gives_up_on_a_table_that_never_rests(cast, hero, award, meanwhile):
    meanwhile += [lambda: cast.do("award-gold", characters=[hero], gold=1)] * 20
    with pytest.raises(Clash, match="kept changing"):
        cast.do("undo", seq=award, reason="A slip")
    assert cast.sheet(hero).gold == 10 + 20 - len(meanwhile)
