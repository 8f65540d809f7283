from fractions import Fraction

import pytest

from tests.rules.playing import ALICE, BOB


def passes(table, id, face, **what):
    return table.do("check", character=id, faces=[face], **what)[0].result["success"]


def test_a_check_succeeds_at_its_dc(table):
    # 4 ranks, Strength +3, Tough +4, Skill Focus +3.
    id = table.fighter(
        personality="tough", skills=[{"name": "climb", "ranks": 4}], feats=["Skill Focus (Climb)"]
    )
    assert passes(table, id, 6, skill="CLIMB", dc=20)
    assert not passes(table, id, 5, skill="Climb", dc=20)
    assert not passes(table, id, 7, skill="Climb", dc=20, modifier=-2)
    assert passes(table, id, 12, attribute="strength")
    assert not passes(table, id, 11, attribute="strength")


def test_naturals_decide_saves_but_not_checks(table):
    id = table.add(name="Plain")
    assert passes(table, id, 20, save="will", dc=50)
    assert not passes(table, id, 1, save="will", dc=2)
    assert not passes(table, id, 20, skill="Spot", dc=21)
    assert passes(table, id, 1, attribute="power", dc=1)


@pytest.mark.parametrize("dc", [1, 15, 40])
@pytest.mark.parametrize(
    ("section", "label"), [("saves", "Will"), ("abilities", "Strength"), ("untrained", "Ride")]
)
def test_the_odds_on_a_button_are_those_of_its_twenty_faces(table, section, label, dc):
    table.do("set-dc", dc=dc)
    button = table.rows(table.fighter(), section)[label].roll
    wins = sum(table.press(button, by=ALICE, faces=[face])[0].result["success"] for face in range(1, 21))
    assert (button.ask, button.odds) == (False, Fraction(wins, 20))


def test_saves_add_their_abilities_and_feats(table):
    id = table.add(
        name="Wary",
        odd_save="reflex",
        abilities={"constitution": 14, "dexterity": 7, "power": 19},
        feats=["Great Fortitude", "Lightning Reflexes", "Iron Will", "Improved Initiative"],
    )
    assert [row.value for row in table.rows(id, "saves").values()] == ["+6", "+0", "+8"]
    assert table.do("roll-initiative", character=id, faces=[10])[0].result["total"] == 12


def test_which_skills_take_the_armor_check_penalty(table):
    worn = [{"name": name, "equipped": True} for name in ("Chain shirt", "Buckler")]
    rows = table.rows(table.add(name="Clank", items=[*worn, "Full plate"]), "untrained")
    once = (
        "Climb",
        "Jump",
        "Balance",
        "Dodge",
        "Escape Artist",
        "Hide",
        "Move Quietly",
        "Pick Pocket",
        "Tumble",
    )
    penalties = {label: row.value for label, row in rows.items() if row.value != "+0"}
    assert penalties == dict.fromkeys(once, "−3") | {"Swim": "−6"}


def test_what_a_check_refuses(table):
    id = table.add(name="Plain")
    table.refuses("no skill called Juggling", "check", character=id, skill="Juggling")
    table.refuses("Choose one thing", "check", character=id)
    table.refuses("Choose one thing", "check", character=id, skill="Spot", save="will")
    table.refuses("not your character", "check", by=BOB, character=id, skill="Spot")
    table.do("damage", character=id, points=11)
    table.refuses("Plain is dying", "check", character=id, skill="Spot")
    table.refuses("Plain is dying", "roll-initiative", character=id)
    assert passes(table, id, 20, save="fortitude")


def test_ranks_keep_to_the_budget_and_the_limit(table):
    id = table.add(name="Pupil", level=2, skill_points=8, personality="tough")
    table.refuses("1 too many", "spend-skill-points", character=id, ranks={"Spot": 5, "Ride": 4})
    table.refuses("limit is 5 ranks", "spend-skill-points", character=id, ranks={"Ride": 3, "ride": 3})
    table.refuses("at least one rank", "spend-skill-points", character=id, ranks={"Ride": 0})
    assert table.preview("spend-skill-points", character=id, ranks={"Ride": 5}) == [
        "3 of 8 skill points left."
    ]
    table.do(
        "spend-skill-points", character=id, ranks={"Ride": 5}, new_skill="knowledge(Dragons)", new_ranks=2
    )
    rows = table.rows(id, "skills")
    assert (rows["Ride"].value, rows["Knowledge (Dragons)"].value, table[id].skill_points) == ("+9", "+2", 1)
    table.refuses("room for 0 more", "spend-skill-points", character=id, ranks={"Ride": 1})


def test_a_group_adds_a_skill(table):
    id = table.fighter()
    table.do("add-skill", name="Wrestle", ability="strength")
    assert table.rows(id, "untrained")["Wrestle"].value == "+3"
    table.refuses("already a skill", "add-skill", name="climb", ability="power")


def test_only_toughness_can_be_taken_twice(table):
    id = table.add(name="Stout", feat_picks=3, feats=["Iron Will"])
    table.refuses("already has Iron Will", "take-feat", character=id, feat="iron will")
    table.refuses("no feat called Cleave", "take-feat", character=id, feat="Cleave")
    table.do("take-feat", character=id, feat="Toughness")
    table.do("take-feat", character=id, feat="Toughness")
    assert (table[id].life, table[id].life_max, table[id].feat_picks) == (16, 16, 1)
    table.do("remove-feat", character=id, feat="Toughness")
    assert (table[id].life, table[id].life_max) == (13, 13)


def test_a_players_own_feat_waits_for_the_gm(table):
    id = table.add(name="Keen", feat_picks=1)
    table.refuses("Luck is not a skill", "write-feat", name="Lucky", bonuses=[{"to": "Luck"}])
    table.refuses("built in", "write-feat", name="Brawl")
    bonuses = [{"to": "Spot", "amount": 2}, {"to": "listen", "amount": 2}]
    table.do("write-feat", by=ALICE, name="Alertness", bonuses=bonuses)
    table.refuses("no feat called", "take-feat", by=ALICE, character=id, feat="Alertness")
    table.do("judge-feat", feat="Alertness")
    table.do("take-feat", by=ALICE, character=id, feat="Alertness")
    assert {label: row.value for label, row in table.rows(id, "skills").items()} == {
        "Listen": "+2",
        "Spot": "+2",
    }
