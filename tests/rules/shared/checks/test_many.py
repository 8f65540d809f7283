"""Group, secret and opposed checks, with every figure worked by hand."""

import itertools
from fractions import Fraction

import pytest

from rules.core.checks import CheckCall
from rules.core.effects import Bonus, Effect
from rules.core.table import Visibility
from rules.shared.checks.opposed import chance_to_beat
from rules.shared.effects.applying import with_effect
from tests.rules.playing import ALICE
from tests.rules.shared.helpers import public, refused


def test_a_group_check_says_who_passed(elric):
    [entry] = elric.do("group-check", check="hide", dc=12, reason="the patrol", faces=[9, 12])  # 12 and 11
    assert entry.text == "1 of 2 passed Hide: the patrol. Passed: Ayla. Failed: Brom."
    assert entry.result == {"passed": [elric.ayla], "failed": [elric.brom], "unable": []}


def test_a_group_check_takes_a_modifier_and_keeps_a_monsters_target_from_players(iridium):
    rollers = [iridium.ogre, iridium.brom]
    drafts = iridium.do("group-check", check="Agility", characters=rollers, modifier=10, faces=[59, 40])
    assert drafts[0].result == {"passed": [iridium.ogre], "failed": [iridium.brom], "unable": []}
    assert [[step.target for step in draft.steps] for draft in drafts] == [[None, 40], [60]]


def test_those_who_cannot_roll_are_left_out_and_named(elric):
    elric.do("damage", character=elric.ayla, points=32)
    [entry] = elric.do("group-check", check="Spot", faces=[15])
    assert entry.text == "1 of 1 passed Spot. Passed: Brom. Ayla can't make that roll."
    with refused(elric, "Ayla is dying.", "characters"):
        elric.do("group-check", check="Spot", characters=[elric.ayla])


def test_a_secret_check_rolls_for_the_whole_party_and_tells_players_nothing(table, ayla, brom):
    [entry] = table.do("secret-check", check="Charisma", faces=[1, 2])
    assert entry.visibility == Visibility.GM
    assert [step.by for step in entry.steps] == [ayla, brom]


def test_refusals(elric, iridium):
    with refused(elric, "There is no skill called Flying.", "check"):
        elric.do("group-check", check="Flying")
    with refused(iridium, "has no DC", "dc"):
        iridium.do("secret-check", check="Agility", dc=15)
    with refused(elric, "Only a GM"):
        elric.do("secret-check", by=ALICE, check="Spot")
    contest = {"character": elric.ayla, "check": "Hide"}
    with refused(elric, "Ayla can't be on both sides.", "opponents"):
        elric.do("opposed-check", **contest, opponents=[elric.ayla])
    with refused(elric, "There is no skill called Sniff.", "against"):
        elric.do("opposed-check", **contest, opponents=[elric.brom], against="Sniff")


def hide(table, faces, **inputs):
    contest = {"character": table.ayla, "check": "Hide", "opponents": [table.brom, table.ogre]}
    return table.do("opposed-check", **contest, against="Spot", faces=faces, **inputs)


def test_one_roll_meets_each_opponents_and_a_tie_goes_to_the_higher_bonus(elric):
    first, behind = hide(elric, [10, 13, 14])  # 13, against 13 and 14
    assert first.text == "Ayla tries Hide against Spot. Ayla beats Brom, but loses to Ogre."
    assert first.result == {"success": False, "beaten": [elric.brom], "unbeaten": [elric.ogre], "unable": []}
    assert ([step.total for step in first.steps], behind.steps[0].total) == ([13, 13, None], 14)


def test_a_pair_with_the_same_total_and_bonus_rolls_again(elric):
    first, _ = hide(elric, [10, 10, 9, 4, 5], opponents_modifier=3)
    assert (first.result["beaten"], first.result["unbeaten"]) == ([elric.ogre], [elric.brom])


def test_a_tie_that_goes_on_is_the_opponents(elric):
    first, _ = hide(elric, [10, 10, 1, *[7] * 10], opponents_modifier=3)
    assert first.result["unbeaten"] == [elric.brom]


@pytest.mark.parametrize(
    ("faces", "won"), [([40, 11], True), ([40, 10], True), ([40, 9], False), ([70, 41], True)]
)
def test_in_iridium_the_greater_margin_wins_and_then_the_higher_target(iridium, faces, won):
    contest = {"character": iridium.ayla, "check": "Agility", "opponents": [iridium.brom]}
    assert iridium.do("opposed-check", **contest, faces=faces)[0].result["success"] is won


def test_a_hidden_monsters_check_is_for_gms_alone(elric):
    elric.do("hide-combatant", character=elric.ogre)
    contest = {"character": elric.ogre, "check": "Hide", "opponents": [elric.ayla], "against": "Spot"}
    assert public(elric.do("opposed-check", **contest)) == "[]"
    assert public(elric.do("group-check", check="Spot", characters=[elric.ayla, elric.ogre])) == "[]"


def test_the_odds_of_an_opposed_check_equal_a_count(elric):
    scene = elric.scene()
    own, other = (
        elric.game.plan_check(scene, elric[id], CheckCall("Hide")) for id in (elric.ayla, elric.brom)
    )
    contest = {"character": elric.ayla, "check": "Hide", "opponents": [elric.brom]}
    faces = itertools.product(range(1, 21), repeat=2)
    wins = sum(elric.do("opposed-check", **contest, faces=list(pair))[0].result["success"] for pair in faces)
    # At +3 against -1, she loses only to a die that is 5 or more higher: 15 + 14 + ... + 1 ways.
    assert wins == 400 - 120
    assert chance_to_beat(own, other) == Fraction(wins, 400)
    assert elric.preview("opposed-check", **contest) == ["Ayla's chance to beat Brom 70%."]


def give(table, id, **effect):
    sheet = with_effect(table.scene(), table[id], Effect(name="Guidance", **effect))
    table.sheets = {**table.sheets, id: sheet}


def test_effects_count_in_every_kind_of_check_and_only_a_secret_one_leaves_them(elric):
    for action, inputs, faces, left in [
        ("secret-check", {"check": "Spot", "characters": [elric.brom]}, [10], True),
        ("group-check", {"check": "Spot", "characters": [elric.brom]}, [10], False),
        (
            "opposed-check",
            {"character": elric.brom, "check": "Spot", "opponents": [elric.ayla]},
            [10, 1],
            False,
        ),
    ]:
        give(elric, elric.brom, bonuses=[Bonus(to="checks", amount=5)], ends_on=["checks"])
        [entry] = elric.do(action, **inputs, faces=faces)
        assert (entry.steps[0].total, elric[elric.brom].has_effect("Guidance")) == (15, left), action


def test_the_blinded_spot_nobody(elric):
    for id in (elric.brom, elric.ogre):
        elric.do("add-condition", character=id, condition="Blinded")
    drafts = hide(elric, [1, 20, 20])
    assert drafts[0].result["success"]
    assert public(drafts).count("Blinded") == 1  # the Ogre's is for the GMs
