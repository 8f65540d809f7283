"""Waiting items: each is settled once, by its own key, and the most urgent comes first."""

import pytest

from rules.elric.sheet_parts import Nature
from rules.games import GAMES
from rules.shared.support.waiting import by_urgency
from tests.rules.playing import ALICE, BOB, Playing
from tests.rules.shared.helpers import kill, monster

INSIGHT = [{"name": "Insight", "ranks": 4}]
SORCERER = {"abilities": {"intelligence": 18, "power": 18}, "spells": ["Lassa's Zephyr"]}


@pytest.fixture
def elric():
    return Playing(GAMES["elric"])


@pytest.fixture
def iridium():
    return Playing(GAMES["iridium"])


def is_refused(table, button, words):
    table.refuses(words, button.action, **button.inputs)


def test_an_old_judgement_never_settles_a_later_spell(elric):
    caster = elric.add(name="Yrs", **SORCERER)
    zephyr = {"character": caster, "spell": "Lassa's Zephyr", "loose_ground": True}
    elric.do("cast", **zephyr)
    old = elric.waiting("Zephyr")[0].buttons[1]
    elric.press(old)
    elric.do("cast", **zephyr)
    is_refused(elric, old, "already been judged")


def test_an_old_approval_never_passes_a_later_feat_of_its_name(elric):
    elric.do("write-feat", by=ALICE, name="Keen", bonuses=[{"to": "attacks", "amount": 1}])
    approve, decline = elric.waiting("Keen")[0].buttons
    elric.press(decline)
    elric.do("write-feat", by=ALICE, name="Keen", bonuses=[{"to": "attacks", "amount": 50}])
    is_refused(elric, approve, "already been answered")


@pytest.mark.parametrize("first", [0, 1], ids=["award", "dismiss"])
def test_a_deed_that_a_sheet_earns_is_settled_once(elric, first):
    id = elric.add(name="Yrs", skills=INSIGHT)
    buttons = elric.waiting("Insight and Million Spheres")[0].buttons
    elric.press(buttons[first])
    for button in buttons:
        is_refused(elric, button, "already been awarded or dismissed")
    assert (elric[id].alignment.points.neutral, elric.waiting("Insight")) == (1 - first, [])


def test_a_task_is_awarded_once(iridium):
    id = iridium.add(name="Ann", attributes={"agility": 90, "speed": 90})
    iridium.do("task", character=id, attributes=["agility", "speed"], faces=[1, 1])
    award = iridium.waiting("succeeded")[0].buttons[0]
    iridium.press(award)
    is_refused(iridium, award, "already been awarded or dismissed")


def test_a_spell_that_is_due_comes_before_a_deed_that_can_wait(elric):
    caster = elric.add(name="Yrs", skills=INSIGHT, **SORCERER)
    elric.do("write-feat", by=ALICE, name="Keen")
    elric.do("cast", character=caster, spell="Lassa's Zephyr", loose_ground=True)
    actions = [item.buttons[0].action for item in by_urgency(elric.scene()) if item.for_gm]
    assert actions == ["judge-spell", "judge-feat", "award-alignment"]


def test_the_party_is_asked_for_a_skill_that_one_of_them_lacks(iridium):
    ann = iridium.add(name="Ann", skills=[{"name": "Juggling", "percent": 35}])
    bo = iridium.add(BOB, name="Bo")
    (entry,) = iridium.do("ask", characters=[bo, ann], check="Juggling")
    assert entry.text == "Morgan asks Ann to roll Juggling. Bo can't make that roll."
    assert list(entry.result["requests"]) == [ann]
    iridium.refuses("Juggling", "ask", characters=[bo], check="Juggling")


def test_a_spell_that_one_gm_has_rated_is_not_declined_by_another(iridium):
    skills = [{"name": f"{kind}: Pyromancy", "percent": 50} for kind in ("Magic Use", "Arcane Knowledge")]
    iridium.do("propose-spell", by=ALICE, character=iridium.add(name="Ann", skills=skills), spell="Spark")
    rate, decline = iridium.waiting("Spark")[0].buttons
    iridium.press(rate, difficulty="easy")
    is_refused(iridium, decline, "already been answered")


def test_a_demon_killed_twice_offers_its_deed_under_a_new_key(elric):
    elric.add(name="Yrs")
    demon = monster(elric)
    elric.sheets[demon] = alive = elric[demon].but(statblock=elric[demon].statblock.but(nature=Nature.DEMON))
    kill(elric, demon)
    dismiss = elric.waiting("Killed a demon")[0].buttons[1]
    elric.press(dismiss)
    elric.sheets[demon] = alive
    kill(elric, demon)
    is_refused(elric, dismiss, "already been awarded or dismissed")
