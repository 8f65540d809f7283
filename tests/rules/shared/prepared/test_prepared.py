"""Encounters that are prepared ahead and started in one step."""

import pytest

from rules.core.scene import Actor
from rules.core.table import Visibility
from rules.errors import Forbidden
from rules.games import GAMES
from rules.shared.encounter import turns
from tests.rules.playing import ALICE, GM
from tests.rules.remembering import Remembering
from tests.rules.shared.helpers import monster, public, refused

CO_GM = Actor("kim", "Kim", gm=True)
FORD = [{"creature": "Wolf", "hidden": True}, {"creature": "two wolves"}]


def names(table):
    return sorted((sheet.name, sheet.hidden) for sheet in table.scene().monsters())


def own_creature(table, life):
    field = "life" if "life" in table.game.creature_type.model_fields else "hit_points"
    return {"grue": table.game.creature_type(name="Grue", **{field: str(life)})}


def test_preparing_changing_and_deleting_are_for_gms_only(table):
    drafts = [
        *table.do("prepare-encounter", name="Ford", creatures=FORD),
        *table.do("prepare-encounter", replacing="ford", name="The Ford", creatures=FORD[1:]),
    ]
    assert drafts[0].text == "Morgan prepares “Ford”: 1 × Wolf (hidden); 2 × Wolf."
    assert list(table.table.prepared_encounters) == ["the ford"]
    drafts += table.do("delete-prepared", name="ford")
    assert [draft.visibility for draft in drafts] == [Visibility.GM] * 3
    assert (table.table.prepared_encounters, table.sheets) == ({}, {})
    with pytest.raises(Forbidden):
        table.do("start-prepared", by=ALICE, name="Ford")


def test_one_step_starts_it_and_one_undo_takes_it_back(table, ayla):
    table.do("prepare-encounter", name="Café ford", title="Howls", creatures=FORD)
    before, seq = (table.sheets, table.table), len(table.past) + 1
    table.do("start-prepared", name="  CAFE  Ford")
    assert names(table) == [("Wolf 1", False), ("Wolf 2", False), ("Wolf 3", True)]
    assert (table.table.encounter.name, len(turns.full_order(table.scene()))) == ("Howls", 4)
    table.do("undo", seq=seq, reason="Too soon")
    assert (table.sheets, table.table) == before


@pytest.mark.parametrize("under_way", [False, True])
@pytest.mark.parametrize("key", sorted(GAMES))
def test_the_players_entries_are_the_same_whatever_is_hidden(key, under_way):
    def entries(name, lurking):
        table = Remembering(GAMES[key])
        table.add(ALICE, name="Ayla")
        table.do("prepare-encounter", name=name, creatures=[*lurking, {"creature": "Wolf"}])
        if under_way:
            table.do("start-encounter")
        drafts = table.do("start-prepared", name=name)
        return public(drafts), len(drafts), [] if under_way else table.dice.drawn

    plain = entries("Ford", [])
    assert "Wolf" in plain[0]
    assert entries("Trap", [{"creature": "Wolf", "count": 3, "hidden": True}]) == plain


def test_real_dice_are_the_monsters_and_then_the_partys(elric):
    elric.creatures = own_creature(elric, "1d8")
    elric.do("prepare-encounter", name="Dark", creatures=[{"creature": "grue"}])
    first, behind = elric.do("start-prepared", name="Dark", faces=[7, 19, 2, 12], typed=True)
    grue = elric.scene().monsters()[-1]
    assert (grue.life, grue.seat.initiative) == (7, 19)
    assert [elric[id].seat.initiative for id in (elric.ayla, elric.brom)] == [2 + 3, 12 - 1]
    assert ([die.face for die in behind.dice], behind.visibility) == ([7, 19], Visibility.GM)
    assert ([die.face for die in elric.dice.drawn], first.visibility) == ([2, 12], Visibility.PUBLIC)


def test_it_joins_a_fight_once_unless_asked_again_and_can_be_run_another_day(table, ayla):
    table.do("prepare-encounter", name="Ford", creatures=[{"creature": "Wolf"}])
    monster(table)
    table.do("start-encounter", name="Brawl")
    assert table.do("start-prepared", name="Ford")[1].text == "Wolf appears."
    with refused(table, "already in this fight", "again"):
        table.do("start-prepared", name="Ford")
    table.do("start-prepared", name="Ford", again=True)
    assert (table.table.encounter.name, len(names(table))) == ("Brawl", 3)
    table.do("end-encounter")
    table.do("start-prepared", name="Ford")
    assert names(table) == [("Wolf", False)]


def test_its_gm_gets_the_bestiarys_latest_and_any_other_the_copy(table):
    table.creatures = own_creature(table, 11)
    table.do("prepare-encounter", name="Dark", creatures=[{"creature": "Grue"}])
    table.creatures = own_creature(table, 22)
    table.do("start-prepared", name="Dark")
    table.do("prepare-encounter", by=CO_GM, replacing="Dark", name="Dark", creatures=[{"creature": "grue"}])
    table.do("start-prepared", by=CO_GM, name="Dark", again=True)
    table.creatures = {}
    table.do("start-prepared", by=GM, name="Dark", again=True)
    assert [sheet.life for sheet in table.scene().monsters()] == [22, 11, 11]


def test_its_difficulty_leaves_out_todays_monsters_until_it_is_started(elric):
    inputs = {"name": "Ford", "creatures": [{"creature": "Wolf", "count": 2}]}
    # Two of rating 1 are level 2. Against half a usual party of level 1, they count as level 4.
    assert elric.preview("prepare-encounter", **inputs)[-1] == (
        "2 characters against 2 monsters. "
        "By challenge rating it is very hard: encounter level 2, party level 1."
    )
    elric.do("prepare-encounter", **inputs)
    assert "2 characters against 3 monsters." in elric.preview("start-prepared", name="Ford")[-1]


@pytest.mark.parametrize(
    ("inputs", "words", "field"),
    [
        ({"name": "FORD", "creatures": FORD}, "“Ford” is already prepared", "name"),
        ({"name": "Den"}, "Add at least one creature", "creatures"),
        ({"name": "Den", "creatures": [*FORD, {"creature": "Zzyzx"}]}, "no “Zzyzx”", "creatures.2.creature"),
        ({"name": "Den", "creatures": [{"creature": "20 wolves"}] * 6}, "at most 100", "creatures"),
        ({"name": "Den", "creatures": FORD, "replacing": "Den"}, "No prepared encounter", "replacing"),
    ],
)
def test_a_mistake_is_named(table, inputs, words, field):
    table.do("prepare-encounter", name="Ford", creatures=FORD)
    with refused(table, words, field):
        table.do("prepare-encounter", **inputs)
