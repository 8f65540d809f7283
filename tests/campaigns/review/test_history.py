"""A sheet's history, the sheet as it stood, and its alignment chart."""

from importlib import import_module

import pytest

from campaigns.demo.party import Party
from campaigns.review.history.alignment_chart import step_chart, tick_values
from rules.core.alignment import BySide
from tests.support.campaign_pages import get
from tests.support.reference_pages import words

SECRET = "whispered to Arioch"


@pytest.fixture
def hero(any_cast):
    return any_cast.add(name="Ash", life={"current": 12, "max": 12})


def award(cast, hero, **inputs):
    return cast.do("award-alignment", characters=[hero], **{"reason": SECRET, **inputs}).seq


def test_history_lists_the_changes_that_the_reader_may_read(any_cast, hero):
    cast = any_cast
    cast.do("damage", character=hero, points=3, reason="a falling slate")
    award(cast, hero, chaos=7, visibility="private")
    cast.do("damage", character=cast.add(cast.bob, name="Birch"), points=1, reason="a nettle")
    for reader, reads_it in ((cast.gm, True), (cast.alice, True), (cast.bob, False), (cast.spectator, False)):
        reply = get(cast, reader, "character-history", hero)
        assert len(reply.context["entries"]) == 2 + reads_it
        assert (SECRET in reply.text) == reads_it
        assert "a falling slate" in reply.text
        assert "a nettle" not in reply.text


def test_history_is_paged_without_gaps(cast):
    hero = cast.add(name="Ash")
    seqs = [cast.log()[-1].seq, *(award(cast, hero, law=1) for _ in range(31))]
    first = get(cast, cast.bob, "character-history", hero).context
    second = get(cast, cast.bob, "character-history", hero, before=first["older"]).context
    assert [seq for seq, _ in first["entries"] + second["entries"]] == seqs[::-1]
    assert (len(first["entries"]), second["older"]) == (30, None)
    for odd in ("x", "-1", "9" * 5000):
        assert get(cast, cast.bob, "character-history", hero, before=odd).status_code == 200


def test_the_sheet_as_it_stood(any_cast, hero):
    cast = any_cast
    hurt = cast.do("damage", character=hero, points=3).seq
    aside = cast.do("roll", expression="1d6").seq
    renamed = cast.do("describe", character=hero, name="Elm").seq
    undone = cast.do("undo", seq=hurt, reason="a slip").seq
    for seq, name, life in (
        (hurt - 1, "Ash", 12),
        (aside, "Ash", 9),
        (renamed, "Elm", 9),
        (undone, "Elm", 12),
    ):
        reply = get(cast, cast.bob, "character-then", hero, seq)
        assert reply.context["who"].name == name
        assert f" {life} / 12 " in words(reply)
    assert "was not in the campaign then" in words(get(cast, cast.bob, "character-then", hero, 1))
    for beyond in (0, undone + 1, 10**30):
        assert get(cast, cast.bob, "character-then", hero, beyond).status_code == 404


def test_a_private_award_leaves_no_trace_in_the_past_for_others(any_cast, hero):
    cast = any_cast
    seq = award(cast, hero, chaos=777, visibility="private")
    assert "Chaos 777" in words(get(cast, cast.alice, "character-then", hero, seq))
    before, after = (get(cast, cast.bob, "character-then", hero, at) for at in (seq - 1, seq))
    assert after.context["sections"] == before.context["sections"]
    assert after.context["earlier"] == seq - 1
    assert before.context["later"] is None
    assert [text for text in (SECRET, "777", "Champion") if text in words(after)] == []


def test_the_present_owner_decides_who_sees_totals(cast):
    hero = cast.add(name="Ash")
    seq = award(cast, hero, chaos=777, visibility="private")
    cast.do("reassign", character=hero, owner=cast.bob.name)
    assert "Chaos 777" not in words(get(cast, cast.alice, "character-then", hero, seq))
    assert get(cast, cast.alice, "character-alignment", hero).status_code == 403
    chart = words(get(cast, cast.bob, "character-alignment", hero))
    assert "777 Chaos" in chart
    assert SECRET not in chart


@pytest.mark.parametrize(("hidden", "status"), [(False, 403), (True, 404)])
def test_a_monsters_numbers_are_for_gms(any_cast, hidden, status):
    cast = any_cast
    added = cast.do("add-monsters", written={"name": "Orc"}, hidden=hidden)
    (orc,) = added.body.result["characters"]
    for page in (["history", orc], ["then", orc, added.seq], ["alignment", orc], ["print", orc]):
        name, *args = page
        assert get(cast, cast.alice, f"character-{name}", *args).status_code == status
        assert get(cast, cast.gm, f"character-{name}", *args).status_code == 200


def test_a_sheet_can_be_drawn_at_every_step_of_its_life(any_cast):
    cast = any_cast
    players = [cast.alice.user, cast.bob.user, cast.spectator.user]
    cast.campaign.members.filter(pk=cast.spectator.pk).update(role="player")
    import_module(f"campaigns.demo.{cast.campaign.system}").play(Party(cast.campaign, cast.gm.user, players))
    made = cast.do("start-character", by=cast.alice, name="Ash").body.result["character"]
    steps = {(change.subject, seen.seq) for seen in cast.log() for change in seen.body.changes}
    sheets = cast.state().sheets
    assert made in sheets
    for id, seq in sorted(step for step in steps if step[0] in sheets):
        assert f"after entry {seq}" in words(get(cast, cast.gm, "character-then", id, seq))


def test_the_charts_table_has_each_total_and_its_move(any_cast, hero):
    cast = any_cast
    assert "The scales have not moved" in words(get(cast, cast.alice, "character-alignment", hero))
    award(cast, hero, law=5, chaos=2)
    cast.do("damage", character=hero, points=1)
    award(cast, hero, law=-3, neutral=4)
    reply = get(cast, cast.alice, "character-alignment", hero)
    assert [[cell[1:] for cell in shift.sides] for shift in reply.context["listed"]] == [
        [(2, -3), (2, 0), (4, 4)],
        [(5, 5), (2, 2), (0, 0)],
    ]
    assert "2 Law 2 Chaos 4 Neutral" in words(reply)
    for other in (cast.bob, cast.spectator):
        assert get(cast, other, "character-alignment", hero).status_code == 403


@pytest.mark.parametrize(
    ("most", "ticks"),
    [(0, [0, 1]), (5, [0, 1, 2, 3, 4, 5]), (6, [0, 2, 4, 6]), (101, [0, 50, 100, 150])],
)
def test_ticks_are_round_and_cover_the_totals(most, ticks):
    assert list(tick_values(most)) == ticks


def test_a_line_steps_where_its_total_moves():
    law, chaos, _ = step_chart([BySide(law=10), BySide(law=10, chaos=2), BySide(law=5, chaos=2)]).lines
    assert (law.path, law.end) == ("M0 100H25V0H75V50H100", "50")
    assert (chaos.path, chaos.end) == ("M0 100H50V80H100", "80")
