"""An undo reverses one entry and keeps what followed, or names what stands in the way."""

import pytest

from campaigns.log.export import export_log
from campaigns.play.scenes import scene_for
from rules.core.sheet import Status
from rules.core.undo.rewind import Rewinder
from rules.errors import Refusal


@pytest.fixture
def hero(any_cast):
    return any_cast.add(name="Brannoc", life={"current": 12, "max": 12})


def undo(cast, seen, **more):
    return cast.do("undo", seq=seen.seq, reason="A slip", **more)


def award(cast, hero, **points):
    return cast.do("award-alignment", characters=[hero], reason="A deed", **points)


def test_award_500_undo_it_award_50(any_cast, hero):
    start = len(any_cast.log())
    wrong = award(any_cast, hero, law=500)
    correction = undo(any_cast, wrong)
    award(any_cast, hero, law=50)

    assert any_cast.sheet(hero).alignment.points.law == 50
    assert any_cast.sheet(hero).alignment.champion is None
    assert [(seen.body.action, seen.undone_by) for seen in any_cast.log()[start:]] == [
        ("award-alignment", correction.seq),
        ("undo", None),
        ("award-alignment", None),
    ]


def test_unrelated_later_changes_stay(any_cast, hero):
    wrong = any_cast.do("damage", character=hero, points=5)
    any_cast.do("damage", character=hero, points=2)
    any_cast.do("add-condition", character=hero, condition="Prone")
    undo(any_cast, wrong)
    sheet = any_cast.sheet(hero)
    assert (sheet.life, list(sheet.conditions.values())) == (10, ["Prone"])


def test_a_mistaken_death_is_undone(any_cast, hero):
    before = any_cast.sheet(hero)
    wrong = any_cast.do("damage", character=hero, points=300)
    assert any_cast.sheet(hero).status == Status.DEAD
    undo(any_cast, wrong)
    assert any_cast.sheet(hero) == before


def test_an_entry_is_not_undone_twice(any_cast, hero):
    wrong = any_cast.do("damage", character=hero, points=5)
    undo(any_cast, wrong)
    with pytest.raises(Refusal, match="already been undone"):
        undo(any_cast, wrong)
    assert any_cast.sheet(hero).life == 12


def test_an_undo_can_be_undone(any_cast, hero):
    undo(any_cast, undo(any_cast, any_cast.do("damage", character=hero, points=5)))
    assert any_cast.sheet(hero).life == 7


def test_dependents_are_named_and_undone_together_on_request(any_cast, hero):
    friend = any_cast.add(any_cast.bob, name="Ysolde")
    wrong = any_cast.do("award-gold", characters=[hero], gold=100)
    gift = any_cast.do("give-gold", character=hero, to=friend, gold=80)
    any_cast.do("award-gold", characters=[hero], gold=7)

    with pytest.raises(Refusal, match=f"Entry {gift.seq}: “Brannoc gives 80 gold to Ysolde"):
        undo(any_cast, wrong)
    assert any_cast.sheet(hero).gold == 27

    undo(any_cast, wrong, with_dependents=True)
    assert (any_cast.sheet(hero).gold, any_cast.sheet(friend).gold) == (7, 0)


def test_a_number_set_outright_stands_in_the_way(any_cast, hero):
    wrong = any_cast.do("damage", character=hero, points=5)
    edit = any_cast.do("edit", character=hero, values={"life": 3}, reason="As on paper")
    with pytest.raises(Refusal, match=f"Entry {edit.seq}"):
        undo(any_cast, wrong)


def test_undoing_a_characters_arrival_takes_it_away_and_back(any_cast):
    arrival = any_cast.do("enter-character", sheet={"name": "Brannoc"})
    later = any_cast.add(name="Ysolde")
    before = any_cast.state()
    gone = undo(any_cast, arrival)
    assert list(any_cast.state().sheets) == [later]
    undo(any_cast, gone)
    assert list(any_cast.state().sheets.items()) == list(before.sheets.items())


def test_an_undo_is_as_visible_as_its_cause(any_cast, hero):
    correction = undo(any_cast, award(any_cast, hero, chaos=9, visibility="private"))
    assert any_cast.log(any_cast.alice)[-1] == correction
    assert any_cast.log(any_cast.bob)[-1].body is None


TELLING = "She is the traitor"


def readers_of_the_reason(cast):
    members = (cast.gm, cast.alice, cast.bob)
    return [member.name for member in members if TELLING.encode() in b"".join(export_log(member))]


def test_the_reason_for_undoing_a_hidden_entry_is_not_in_its_public_part(any_cast):
    hidden = any_cast.do("add-monsters", written={"name": "Orc"})
    assert [seen.body.visibility for seen in any_cast.log()[hidden.seq - 1 :]] == ["gm", "public"]
    any_cast.do("undo", seq=hidden.seq, reason=TELLING)
    assert readers_of_the_reason(any_cast) == ["morgan"]


def test_the_reason_for_undoing_a_hidden_entry_is_not_in_a_public_dependent(any_cast):
    lurker = any_cast.do("add-monsters", written={"name": "Orc"}, hidden=True)
    any_cast.do("show-combatant", character=lurker.body.result["characters"][0])
    any_cast.do("undo", seq=lurker.seq, reason=TELLING, with_dependents=True)
    assert readers_of_the_reason(any_cast) == ["morgan"]
    assert (any_cast.log()[-1].body.undoes, any_cast.log()[-1].body.inputs["reason"]) == (lurker.seq, TELLING)


@pytest.mark.parametrize(
    ("visibility", "readers"), [("private", ["morgan", "alice"]), ("public", ["morgan", "alice", "bob"])]
)
def test_the_reason_has_the_readers_of_the_named_entry(any_cast, hero, visibility, readers):
    wrong = award(any_cast, hero, law=5, visibility=visibility)
    any_cast.do("undo", seq=wrong.seq, reason=TELLING)
    assert readers_of_the_reason(any_cast) == readers


def test_reveal_quotes_what_it_will_reveal_and_has_no_number_to_edit(cast):
    roll = cast.do("roll", expression="1d20+2", visibility="gm", faces=[17])
    form = cast.campaign.game.actions["reveal"].form(scene_for(cast.gm), {"seq": str(roll.seq)})
    assert form.intro.startswith(f"Entry {roll.seq}: “{roll.body.text}”\n{roll.body.steps[0].text}\n")
    assert form.hide == ["seq"]


@pytest.mark.parametrize(("seq", "message"), [(1, "nothing to reverse"), (999, "no entry 999")])
def test_what_can_not_be_undone_says_why(cast, seq, message):
    with pytest.raises(Refusal, match=message):
        cast.do("undo", seq=seq, reason="A slip")


def test_all_that_rests_on_an_arrival_is_found_in_one_trial(cast, monkeypatch):
    id = cast.add(name="Ash", life={"current": 50, "max": 50})
    for _ in range(5):
        cast.do("damage", character=id, points=1)
    attempt, tried = Rewinder._attempt, []
    monkeypatch.setattr(Rewinder, "_attempt", lambda *args: tried.append(len(args[1])) or attempt(*args))
    cast.do("undo", seq=2, reason="Wrong campaign", with_dependents=True)
    assert (tried, cast.state().sheets) == ([1, 6], {})
