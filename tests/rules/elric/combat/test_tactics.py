"""The fighter attacks at +4 for 1d8+3 and parries at +5. The beast attacks and parries at +2."""

from fractions import Fraction
from itertools import product

import pytest

from rules.core.validation import BadInput
from rules.elric.game import ELRIC
from rules.shared.support.wording import percent
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, worn


def hits(table, attacker, target, faces, **inputs):
    return table.do("attack", character=attacker, target=target, faces=faces, **inputs)[0].result["success"]


def attack_bonuses(entry):
    return [sum(term.amount for term in step.terms) for step in entry.steps if "'s attack" in step.text]


def fight(table, first):
    """Begin an encounter in which `first` acts first."""
    table.do("start-encounter", faces=[20])
    assert table.table.encounter.turn == first


@pytest.mark.parametrize(
    ("tactics", "weapon", "least"),  # the least face that reaches a parry of 12
    [
        ([], "Longsword", 8),
        (["Flanking"], "Longsword", 6),
        (["higher  GROUND"], "Longsword", 7),
        (["flanking", "flanking", "higher_ground", "charging"], "Longsword", 3),
        (["cover"], "Longsword", 12),
        (["fighting-defensively"], "Longsword", 12),
        (["Shooting into a melee"], "Longbow", 14),  # base 1, Dexterity +1, −4
        (["shooting into melee", "cover"], "Longbow", 18),
    ],
)
def test_the_least_face_that_hits(table, tactics, weapon, least):
    id, beast = table.fighter(items=[weapon], weapon_groups=["blades", "bows"]), table.beast()
    assert not hits(table, id, beast, [10, least - 1], weapon=weapon, tactics=tactics)
    assert hits(table, id, beast, [10, least, 1], weapon=weapon, tactics=tactics)


def test_concealment_is_rolled_after_a_hit(table):
    id, beast = table.fighter(), table.beast()
    assert not hits(table, id, beast, [10, 7], tactics=["concealment"])
    assert not hits(table, id, beast, [10, 8, 20], tactics=["concealment"])
    assert hits(table, id, beast, [10, 8, 21, 1], tactics=["concealment"])


@pytest.mark.parametrize(("tactic", "parry"), [("charging", 3), ("fighting defensively", 7)])
def test_a_tactic_changes_the_parry_until_the_next_turn(table, tactic, parry):
    id = table.fighter()
    beast = table.do("add-monsters", written={"name": "Beast"}, initiative=1)[0].result["characters"][0]
    fight(table, id)
    hits(table, id, beast, [10, 1], tactics=[tactic])
    table.do("next-turn")
    assert table.rows(id, "defense")["Parry"].value == f"+{parry}"
    table.do("next-turn")
    assert table.rows(id, "defense")["Parry"].value == "+5"


def test_total_defense(table):
    id, beast = table.fighter(), table.beast()
    table.refuses("allows no attack", "attack", character=id, target=beast, tactics=["total defense"])
    table.do("combat-move", character=id, move="Total defense", faces=[])
    assert not hits(table, beast, id, [10, 16])  # 18 against 19
    assert hits(table, beast, id, [10, 17, 1])
    table.refuses("can't attack: Total defense", "attack", character=id, target=beast)


@pytest.mark.parametrize(
    ("off_hand", "feats", "bonuses"),  # from +9/+4
    [
        ("Scimitar", [], [3, -2, -1]),
        ("Dagger", [], [5, 0, 1]),
        ("Scimitar", ["Two-Weapon Fighting"], [5, 0, 5]),
        ("Dagger", ["Two-Weapon Fighting"], [7, 2, 7]),
    ],
)
def test_two_weapons_in_one_step(table, off_hand, feats, bonuses):
    id = table.fighter(level=6, items=[*worn("Longsword"), off_hand], feats=feats)
    faces = [1, 17, 4] * 3
    entry, _ = table.do("attack", character=id, target=table.beast(), tactics=["two weapons"], faces=faces)
    assert attack_bonuses(entry) == bonuses
    assert entry.result["damage"] == 7 + 7 + 5  # half of Strength's +3, in the off hand


@pytest.mark.parametrize(
    ("words", "inputs"),
    [
        ("Flanking is for melee", {"weapon": "Longbow", "tactics": ["flanking"]}),
        ("Charging is for melee", {"weapon": "Dagger", "thrown": True, "tactics": ["charging"]}),
        ("is for a shot or a throw", {"tactics": ["shooting into a melee"]}),
        ("A charge is a single attack", {"full": True, "tactics": ["charging"]}),
        ("A charge is a single attack", {"tactics": ["charging", "two weapons"]}),
        ("charge and fight defensively", {"tactics": ["charging", "fighting defensively"]}),
        ("Greatsword takes both hands", {"weapon": "Greatsword", "tactics": ["two weapons"]}),
        ("Both hands can't be on one weapon", {"two_hands": True, "off_hand": "Dagger"}),
        ("Longsword can't be the second weapon", {"off_hand": "Longsword"}),
        ("Longbow can't be the second weapon", {"off_hand": "Longbow"}),
    ],
)
def test_what_does_not_go_together_is_refused(table, words, inputs):
    id = table.fighter(level=6, items=[*worn("Longsword"), "Dagger", "Longbow", "Greatsword"])
    table.refuses(words, "attack", character=id, target=table.beast(), **inputs)


def test_an_unknown_tactic_is_refused_with_the_list(table):
    with pytest.raises(BadInput, match="flanking"):
        table.do("attack", character=table.fighter(), target=table.beast(), tactics=["sneaking"])


def test_again_shows_its_tactics_and_keeps_all_but_the_charge(table):
    id, beast = table.fighter(), table.beast()
    entry, _ = table.do("attack", character=id, target=beast, tactics=["charging", "flanking"], faces=[10, 1])
    assert entry.text.endswith("Tactics: charging, flanking.")
    again = ELRIC.fight_buttons(table.scene(ALICE), table[id])[0]
    assert (again.label, again.ask, again.odds) == ("Again: Longsword at Beast, flanking", False, None)
    assert attack_bonuses(table.press(again, faces=[10, 1])[0]) == [6]


def test_the_form_offers_what_fits_the_weapon(table):
    id = table.fighter(items=[*worn("Longsword"), "Longbow", "Dagger"])

    def offered(**known):
        return [choice.label for choice in table.form("attack", character=id, **known).choices["tactics"]]

    at_range = ["Cover", "Concealment", "Shooting into a melee", "Fighting defensively"]
    assert offered(weapon="Longbow") == offered(weapon="Dagger", thrown=True) == at_range
    assert {"Flanking", "Two weapons"} <= set(offered())
    assert "off_hand" in table.form("attack", character=id).hide
    assert table.form("attack", character=id, tactics=["two_weapons"]).initial["off_hand"] == "Dagger"


def test_the_odds_of_every_mix_of_tactics_equal_a_count(table):
    id, beast = table.fighter(), table.beast()
    # To the attack, to the parry, and the faces of a d100 that miss.
    figures = {
        "flanking": (2, 0, 0),
        "higher ground": (1, 0, 0),
        "charging": (2, 0, 0),
        "cover": (0, 4, 0),
        "concealment": (0, 0, 20),
        "fighting defensively": (-4, 0, 0),
    }
    for ticks in product((False, True), repeat=len(figures)):
        tactics = [name for name, ticked in zip(figures, ticks, strict=True) if ticked]
        if {"charging", "fighting defensively"} <= set(tactics):
            continue
        attack, parry, misses = (sum(figures[name][part] for name in tactics) for part in range(3))
        landed = sum(
            face == 20 or (face > 1 and face + 4 + attack >= other + 2 + parry)
            for face, other in product(range(1, 21), repeat=2)
        )
        odds = Fraction(landed * (100 - misses), 400 * 100)
        assert f" {percent(odds)} " in table.preview("attack", character=id, target=beast, tactics=tactics)[0]


def test_a_player_types_their_own_dice_and_learns_no_odds():
    table = Elric(real_dice=True)
    id, beast = table.fighter(), table.beast(attacks=[{"name": "Claw", "bonus": -50}])
    inputs = {"character": id, "target": beast, "tactics": ["cover", "concealment"], "by": ALICE}
    assert "%" not in table.preview("attack", **inputs)[0]
    assert table.do("attack", **inputs, typed=True, faces=[10, 21, 5])[0].result["damage"] == 8
    assert table.do("attack", **inputs, typed=True, faces=[10, 20])[0].result["damage"] == 0


def test_a_group_shares_its_tactics(table):
    id, pack = table.fighter(), [table.beast(), table.beast()]
    faces = [10, 11, 1, 10, 10]  # +2 and flanking, against 15
    table.do("group-attack", characters=pack, targets=[id], tactics=["flanking"], faces=faces)
    assert table[id].life == 14 - 2
