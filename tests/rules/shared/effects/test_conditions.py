"""Adding, keeping, extending and ending effects by hand, and what they forbid."""

import pytest

from rules.core.effects import Bonus, Effect
from rules.core.modifiers import effect_terms
from rules.core.play import as_offered
from rules.core.view import Button
from rules.shared.effects.applying import with_effect
from rules.shared.effects.display import chips, life_section
from tests.rules.playing import ALICE


def attack_bonus(amount, type=None):
    return [{"to": "attack", "amount": amount, "type": type}]


@pytest.mark.parametrize(
    ("bonuses", "total"),
    [
        ([(1, "morale"), (2, "Morale")], 2),
        ([(1, "morale"), (2, "luck")], 3),
        ([(2, "morale"), (-1, "morale"), (-3, "morale")], -1),
        ([(1, "dodge"), (1, "dodge"), (2, "circumstance"), (2, "circumstance")], 6),
        ([(1, None), (1, None), (1, "untyped"), (1, "untyped")], 4),
    ],
)
def test_of_one_type_only_the_best_bonus_and_the_worst_penalty_count(table, ayla, bonuses, total):
    for number, bonus in enumerate(bonuses):
        table.do("add-condition", character=ayla, condition=f"Charm {number}", bonuses=attack_bonus(*bonus))
    assert sum(term.amount for term in effect_terms(table[ayla], "attack")) == total


def test_an_effect_does_not_stack_with_itself(table, ayla):
    for rounds in (5, 2):
        table.do("add-condition", character=ayla, condition="Bless", rounds=rounds, bonuses=attack_bonus(1))
    assert effect_terms(table[ayla], "attack") == [("Bless", 1)]
    table.do("add-condition", character=ayla, condition="Bless", rounds=4)
    assert effect_terms(table[ayla], "attack") == [("Bless", 1)]
    assert chips(table.scene(), table[ayla]) == ["Bless · 4 rounds"]


def test_a_rule_never_cuts_an_effect_short(table, ayla):
    table.do("add-condition", character=ayla, condition="Dazed", rounds=5)
    sheet = with_effect(table.scene(), table[ayla], Effect(name="Dazed", rounds=1))
    assert chips(table.scene(), sheet) == ["Dazed · 5 rounds"]


def test_a_bonus_for_one_circumstance_counts_only_then(table, ayla):
    stance = Effect(name="Stance", bonuses=(Bonus(to="attack", amount=2, when="melee"),))
    assert effect_terms(table[ayla], "attack", when=["melee"], extra=[stance]) == [("Stance", 2)]
    assert effect_terms(table[ayla], "attack", when=["missile"], extra=[stance]) == []


def test_one_entry_puts_an_effect_on_several_and_one_undo_takes_it_off(table, ayla, brom):
    [entry] = table.do("add-condition", character=ayla, targets=[brom], condition="Bless", minutes=5)
    assert entry.text == "Ayla and Brom gain a condition: Bless, for 5 minutes."
    table.do("undo", seq=1, reason="No")
    assert table[ayla].effects == table[brom].effects == {}


def test_a_kept_effect_is_the_gms_to_reuse(table, ayla, brom):
    table.do("add-condition", character=brom, condition="Bless", rounds=3, bonuses=attack_bonus(1), keep=True)
    table.do("add-condition", by=ALICE, character=ayla, condition="bless")
    assert effect_terms(table[ayla], "attack") == []
    assert "Bless" not in repr(table.form("add-condition", by=ALICE, character=ayla))
    table.do("add-condition", character=ayla, condition="bless", rounds=7)
    table.do("remove-condition", character=ayla, condition="bless")
    table.do("add-condition", character=ayla, condition="bless")
    assert effect_terms(table[ayla], "attack") == [("Bless", 1)]
    assert chips(table.scene(), table[ayla]) == ["Bless · 3 rounds"]
    table.do("forget-condition", condition="Bless")
    assert table.table.kept_effects == {}


def test_an_effect_is_extended(table, ayla):
    table.do("add-condition", character=ayla, condition="Ward", hours=2)
    table.do("extend-condition", character=ayla, condition="ward", hours=3)
    assert chips(table.scene(), table[ayla]) == ["Ward · 5 hours"]
    table.do("add-condition", character=ayla, condition="Curse")
    table.refuses("no time limit", "extend-condition", character=ayla, condition="Curse", rounds=1)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"bonuses": [{"to": "charm", "amount": 1}]}, "can't modify “charm”"),
        ({"rounds": -1}, "1"),
        ({"days": 366, "hours": 1}, "limit is 366 days"),
        ({"restrictions": ["no singing"]}, "“no singing” is no restriction"),
        ({"each_round": {"save": "luckiness", "dc": 1}}, "is no save"),
        ({"each_round": {"energy": "fire"}}, "Say what happens each round"),
        ({"unseen": True}, "Only an effect on a monster"),
        ({"keep": True, "by": ALICE}, "Only a GM can keep"),
    ],
)
def test_what_is_refused(table, ayla, inputs, words):
    table.refuses(words, "add-condition", character=ayla, condition="Hex", **inputs)
    assert table[ayla].effects == {}


def test_a_player_puts_nothing_on_anothers_character(table, ayla, brom):
    table.refuses(
        "Brom is not your", "add-condition", by=ALICE, character=ayla, targets=[brom], condition="Hex"
    )


def test_only_a_gm_overrules_a_restriction_and_the_log_says_so(table, ayla, brom):
    table.do("add-condition", character=ayla, condition="Awed", restrictions=["no_attacks"])
    attack = {"character": ayla, "target": brom}
    table.refuses("Ayla can't attack: Awed", "attack", **attack)
    table.refuses("Only a GM can overrule", "attack", by=ALICE, overrule=True, **attack)
    button = Button("Attack", "attack", attack)
    assert as_offered(table.scene(ALICE), button).closed == "Ayla can't attack: Awed."
    entry, *_ = table.press(as_offered(table.scene(), button))
    assert entry.text.endswith("The GM overrules Awed.")


def test_a_chip_on_the_sheet_unfolds_to_its_figures(elric):
    elric.do("add-condition", character=elric.ayla, condition="Dazzled", source="The sun")
    elric.do("add-condition", character=elric.ayla, condition="Bless", bonuses=attack_bonus(1, "morale"))
    elric.do("add-condition", character=elric.ayla, condition="Muddy")
    _, *rows = life_section(elric.scene(ALICE), elric[elric.ayla]).rows
    assert [(row.label, row.note, row.folded) for row in rows] == [
        ("Dazzled", "attack −1, search −1, spot −1 · The sun", True),
        ("Bless", "attack +1 (morale)", True),
        ("Muddy", "", True),
    ]


def constitution(amount):
    return [{"to": "constitution", "amount": amount}]


def test_the_log_says_when_an_effect_kills(elric):
    entry, *_ = elric.do("add-condition", character=elric.ayla, condition="Rot", bonuses=constitution(-99))
    assert entry.text == "Ayla gains a condition: Rot. Ayla is dead."


@pytest.mark.parametrize("by_clock", [False, True])
def test_the_log_says_when_an_ending_fells(elric, by_clock):
    vigor = {"character": elric.ayla, "condition": "Vigor"}
    elric.do("add-condition", **vigor, bonuses=constitution(4), rounds=1)
    elric.do("damage", character=elric.ayla, points=33)  # 1 of 34 is left, and then -3 of 30
    *_, entry = elric.do("advance-clock", rounds=1) if by_clock else elric.do("remove-condition", **vigor)
    assert entry.text.endswith(" Ayla is dying.")
