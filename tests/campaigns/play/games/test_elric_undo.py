"""Corrections in D20 Elric, through the service and the database."""

import pytest

from rules.core.alignment import Side
from rules.core.sheet import Status
from rules.errors import Refusal
from tests.rules.elric.young_kingdoms import BEAST, FIGHTER, SORCERER
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    return Cast("elric")


def undo(cast, entry, **inputs):
    return cast.do("undo", seq=entry.seq, reason="A slip", **inputs)


def must_go_with(cast, entry, dependent):
    """Undoing the entry alone is refused, naming the dependent. Then both are undone."""
    with pytest.raises(Refusal, match=f"depend on this one.*Entry {dependent.seq}:"):
        undo(cast, entry)
    undo(cast, entry, with_dependents=True)


def award(cast, id, **points):
    return cast.do("award-alignment", characters=[id], reason="A deed", **points)


def test_a_level_goes_with_the_experience_that_bought_it(cast):
    id = cast.add(**FIGHTER)
    before = cast.sheet(id)
    awarded = cast.do("award-experience", characters=[id], points=1000)
    cast.do("level-up", by=cast.alice, character=id)
    spent = cast.do("spend-skill-points", by=cast.alice, character=id, ranks={"Ride": 5})
    must_go_with(cast, awarded, spent)
    assert cast.sheet(id) == before


def test_experience_that_no_level_needed_is_undone_alone(cast):
    id = cast.add(**FIGHTER)
    spare = cast.do("award-experience", characters=[id], points=500)
    cast.do("award-experience", characters=[id], points=1000)
    cast.do("level-up", character=id)
    undo(cast, spare)
    assert (cast.sheet(id).level, cast.sheet(id).total_experience) == (2, 1000)


def test_levels_come_off_newest_first(cast):
    id = cast.add(**FIGHTER, experience=3000)
    before = cast.sheet(id)
    second = cast.do("level-up", character=id)
    must_go_with(cast, second, cast.do("level-up", character=id, feat="Toughness"))
    assert cast.sheet(id) == before


def test_undoing_a_level_keeps_a_later_wound(cast):
    id = cast.add(**FIGHTER, level=3, experience=6000)
    level = cast.do("level-up", character=id, ability="constitution")
    cast.do("damage", character=id, points=5)
    undo(cast, level)
    sheet = cast.sheet(id)
    assert (sheet.level, sheet.scores["constitution"], sheet.life, sheet.life_max) == (3, 14, 9, 14)


@pytest.mark.parametrize(
    ("side", "action", "inputs"),
    [
        ("law", "spend-law", {"skill": "Ride"}),
        ("neutral", "spend-neutral", {"ability": "constitution"}),
        ("chaos", "learn-spell", {"spell": "Lassa's Zephyr"}),
    ],
)
def test_a_spent_benefit_goes_with_its_award(cast, side, action, inputs):
    id = cast.add(**SORCERER)
    before = cast.sheet(id)
    awarded = award(cast, id, **{side: 1})
    must_go_with(cast, awarded, cast.do(action, by=cast.alice, character=id, **inputs))
    assert cast.sheet(id) == before


def test_undoing_the_spending_gives_the_benefit_back(cast):
    id = cast.add(**SORCERER)
    award(cast, id, chaos=4)
    before = cast.sheet(id)
    undo(cast, cast.do("learn-spell", character=id, spell="The Runesleep"))
    assert cast.sheet(id) == before


def test_an_undo_restores_the_high(cast):
    id = cast.add(**FIGHTER)
    undo(cast, award(cast, id, law=500))
    award(cast, id, law=50)
    assert (cast.sheet(id).alignment.points.law, cast.sheet(id).alignment.benefits(Side.LAW)) == (50, 50)


def test_undoing_the_runesleep_returns_the_power(cast):
    id, victim = cast.add(**SORCERER, spells=["The Runesleep"]), cast.add(cast.bob, **FIGHTER)
    before = cast.state().sheets
    undo(
        cast,
        cast.do("cast", character=id, spell="The Runesleep", target=victim, runes_drawn=True, faces=[20, 1]),
    )
    assert cast.state().sheets == before


def test_undoing_a_killing_raises_the_demon_and_withdraws_the_deed(cast):
    id = cast.add(**FIGHTER)
    demon = cast.spawn(written=BEAST | {"nature": "demon", "hit_points": 1})
    blow = cast.do("attack", character=id, target=demon, faces=[1, 10, 8])
    assert [offer.deed for offer in cast.state().table.offers.values()] == ["killed_a_demon"]
    undo(cast, blow)
    assert (cast.sheet(demon).status, cast.state().table.offers) == (Status.OK, {})


def test_ranks_that_needed_a_level_go_with_it(cast):
    """Saved points pay for them, so only the rank limit ties them to the level."""
    id = cast.add(**FIGHTER, experience=1000, skill_points=20, skills=[{"name": "Swim", "ranks": 9}])
    level = cast.do("level-up", character=id)
    cast.do("spend-skill-points", character=id, ranks={"Ride": 4, "Jump": 4})
    must_go_with(cast, level, cast.do("spend-skill-points", character=id, ranks={"Ride": 1}))
    sheet = cast.sheet(id)
    assert {skill.name: skill.value for skill in sheet.skills.values()} == {"Swim": 9, "Ride": 4, "Jump": 4}
    assert (sheet.level, sheet.skill_points) == (1, 12)


def test_a_gm_can_still_set_a_level_below_its_ranks(cast):
    id = cast.add(**FIGHTER, experience=1000)
    cast.do("level-up", character=id)
    cast.do("spend-skill-points", character=id, ranks={"Ride": 5})
    cast.do("edit", character=id, values={"level": 1}, reason="Drained")
    assert (cast.sheet(id).level, cast.sheet(id).skills["ride"].value) == (1, 5)
