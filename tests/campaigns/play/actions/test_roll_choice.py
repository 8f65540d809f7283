"""One choice of who sees a roll, and one of real dice, for every button and form."""

import re

import pytest

from tests.campaigns.play.actions.test_views import tap
from tests.support.page_reading import Page


def choose(reader, member, seen_by="public", real_dice=""):
    reader.client.cookies[f"seen-by-{member.key}"] = seen_by
    reader.client.cookies[f"real-dice-{member.key}"] = real_dice


def last(cast):
    return cast.log()[-1].body


@pytest.fixture
def orc(cast):
    claws = [{"name": "Claws", "damage": "1d8"}]
    return cast.spawn(written={"name": "Orc", "life": "50", "attacks": claws, "weapon_bonus": -100})


@pytest.mark.parametrize(("kept", "used"), [("private", "private"), ("blind", "blind"), ("gm", "blind")])
def test_the_choice_holds_wherever_a_roll_is_made(cast, alice, brin, kept, used):
    choose(alice, cast.alice, kept)
    entries = len(cast.log())
    tap(alice, "check", f"character={brin}&attribute=agility")
    alice.post("roll", {"expression": "1d6"})
    alice.post("note", {"text": "Psst"})
    alice.send("check", alice.open("check", character=brin, attribute="agility"))
    assert [seen.body.visibility for seen in cast.log()[entries:]] == [used] * 4
    assert re.search(rf'value="{used}"\s+checked', alice.client.get(alice.url("table")).text)


def test_one_members_choice_is_not_anothers(cast, alice):
    choose(alice, cast.bob, "blind")
    alice.post("roll", {"expression": "1d6"})
    assert last(cast).visibility == "public"


def test_a_tap_that_cannot_be_hidden_asks_first(cast, alice, brin, orc):
    choose(alice, cast.alice, "private")
    entries = len(cast.log())
    page = Page(tap(alice, "attack", f"character={brin}&target={orc}"))
    assert "“Private” doesn’t apply here, so the whole table may see this." in page.text
    assert len(cast.log()) == entries
    assert "Everyone saw this." in alice.send("attack", page).text


def test_a_form_from_before_the_choice_asks_too(cast, alice, brin, orc):
    form, entries = alice.open("attack", character=brin), len(cast.log())
    choose(alice, cast.alice, "blind")
    assert "doesn’t apply here" in alice.send("attack", form).text
    assert len(cast.log()) == entries


def test_a_blind_note_speaks_of_no_dice(cast, alice):
    choose(alice, cast.alice, "blind")
    assert Page(alice.post("note", {"text": "Psst"})).text == "Sent. Only the GM can read it."


def test_real_dice_are_kept_while_the_campaign_allows_them(cast, alice):
    choose(alice, cast.alice, real_dice="on")
    assert alice.post("roll", {"expression": "1d6"})["Iridium-Reply"] == "done"
    cast.do("set-house-rules", real_dice=True)
    assert "Roll a d6" in Page(alice.post("roll", {"expression": "1d6"})).text


def test_a_tap_that_needs_a_real_die_folds_away_all_else(cast, alice, brin, orc):
    cast.do("set-house-rules", real_dice=True)
    choose(alice, cast.alice, real_dice="on")
    shown, folded = tap(alice, "attack", f"character={brin}&target={orc}").text.split('<details class="more"')
    assert ('name="modifier"' in shown, 'name="modifier"' in folded) == (False, True)


def test_a_player_types_their_side_of_an_attack(cast, alice, brin, orc):
    cast.do("set-house-rules", real_dice=True)
    choose(alice, cast.alice, real_dice="on")
    entries = len(cast.log())
    page = Page(tap(alice, "attack", f"character={brin}&target={orc}"))
    page = alice.send("attack", page, {"_tens": "00", "_units": "1"})
    assert "for breaching any armor" in page.text
    page = alice.send("attack", page, {"_tens": "00", "_units": "1"})
    assert ("for damage" in page.text, len(cast.log())) == (True, entries)
    assert alice.send("attack", page, {"_face": "2"}).kind == "done"
    assert [die.entered for die in cast.log()[entries].body.dice] == [True, False, True]


@pytest.mark.parametrize(
    ("chosen", "asked", "readers"),
    [
        ("blind", "blind", None),
        ("private", "blind", None),
        ("private", "private", None),
        ("blind", "private", "you and the GMs"),
        ("private", "public", "the whole table"),
    ],
)
def test_an_asked_roll_warns_only_if_more_will_see_it(cast, alice, brin, chosen, asked, readers):
    choose(alice, cast.alice, chosen)
    request = cast.do("ask", characters=[brin], check="Agility", seen_by=asked).body.result["requests"][brin]
    text = Page(tap(alice, "answer", f"character={brin}&request={request}")).text
    if readers:
        assert "a roll of Agility" in text
        assert f"so {readers} may see this." in text
    else:
        assert (last(cast).action, cast.state().table.requests) == ("answer", {})


def test_a_result_says_that_it_is_private(cast, alice):
    assert "Private" in Page(alice.post("roll", {"expression": "/gmroll 1d20"})).text
    assert "Private" not in Page(alice.post("roll", {"expression": "1d20"})).text
