"""Companions: creatures and people that a GM gives a player to run."""

import pytest

from rules.errors import Forbidden
from rules.shared.encounter import turns
from rules.shared.encounter.forms import award_buttons
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import monster, person, public, refused


def give(table, **inputs):
    return table.do("give-companion", owner=" ALICE ", **inputs)[0].result["companion"]


@pytest.fixture(params=["creature", "person", "hidden monster"])
def fang(request, table, ayla):
    if request.param == "creature":
        return give(table, creature="a wolf", name="Fang")
    own = person(table) if request.param == "person" else monster(table, hidden=True)
    return give(table, character=own, name="Fang")


def test_its_player_fights_with_it_on_its_own_turn_and_it_stays_for_the_next_fight(table, ayla, fang):
    orc = monster(table, initiative=-900)
    table.do("start-encounter")
    while turns.whose_turn(table.scene()).id != fang:
        table.do("next-turn")
    assert table.form("attack", by=ALICE, character=fang).initial["target"] == orc
    with pytest.raises(Forbidden):
        table.do("attack", by=BOB, character=fang, target=orc)
    assert "Fang" in public(table.do("attack", by=ALICE, character=fang, target=orc))
    table.do("next-turn", by=ALICE, ending=fang)
    table.do("end-encounter")
    table.do("start-encounter")
    assert {sheet.id for sheet in turns.full_order(table.scene())} == {ayla, fang}


def test_it_gets_a_share_only_when_picked(table, ayla, fang):
    table.do("start-encounter")
    table.do("end-encounter")
    assert table.form("share-spoils", fight="1").initial["characters"] == [ayla]
    assert table.form("award-experience").initial["characters"] == [ayla]
    assert {tuple(button.inputs["characters"]) for button in award_buttons(table.scene())} == {(ayla,)}
    table.do("share-spoils", fight="1", characters=[ayla, fang], gold=10, experience=5000)
    assert (table[ayla].gold, table[fang].gold) == (105, 5)
    assert bool(table.waiting("Fang")) != table[fang].is_creature


def test_taken_back_it_is_the_gms_again_and_an_undo_returns_it(table, fang):
    before, seq = table[fang], len(table.past) + 1
    assert "Fang is no longer a companion." in public(table.do("take-back-companion", character=fang))
    assert fang not in table.sheets if before.is_creature else table[fang].off_stage
    with refused(table, "no such character"):
        table.do("damage", by=ALICE, character=fang, points=1)
    table.do("undo", seq=seq, reason="Slip")
    assert table[fang] == before


def test_taken_back_in_a_fight_it_keeps_its_place_as_a_monster(table, fang):
    table.do("start-encounter")
    table.do("take-back-companion", character=fang)
    assert [sheet.id for sheet in turns.turn_order(table.scene(ALICE)) if sheet.monster] == [fang]


def test_it_is_not_its_players_first_character_and_cannot_leave_with_them(table):
    hireling = give(table, character=person(table))
    made = table.do("quick-character", by=ALICE, name="Ayla")[0].result["character"]
    assert [sheet.id for sheet in table.scene().heroes()] == [made]
    with refused(table, "stays in this campaign"):
        table.do("move-away", by=ALICE, character=hireling)


def test_a_mistake_is_named(table, ayla):
    wolf = give(table, creature="Wolf")
    for inputs, words in [
        ({}, "Choose either"),
        ({"character": ayla}, "a player's character"),
        ({"character": wolf}, "already a companion"),
        ({"creature": "two wolves"}, "one at a time"),
    ]:
        with refused(table, words):
            give(table, **inputs)


def test_its_player_types_a_breaths_dice_and_the_site_draws_the_monsters_save(elric):
    elric.do("set-house-rules", real_dice=True)
    hound = give(elric, creature="Hellhound")
    breath = {"character": hound, "attack": "Breath weapon", "targets": [elric.ogre]}
    assert "Ogre" not in " ".join(elric.preview("special-attack", by=ALICE, **breath))
    # 2d6 fire, and then 2d4 rounds until it can again.
    drafts = elric.do("special-attack", by=ALICE, faces=[6, 4, 1, 2], typed=True, **breath)
    assert [die.sides for die in elric.dice.drawn if not die.entered] == [20]
    assert elric[elric.ogre].life == (35 if drafts[0].result["targets"][0]["saved"] else 30)
    assert elric[hound].effects["out of breath"].rounds == 3
