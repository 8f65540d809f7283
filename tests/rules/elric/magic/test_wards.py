"""Protection from Evil: +2 on the parry and on saves, against the evil alone. Myshella's parry is +0."""

import pytest

from tests.rules.playing import ALICE

WARD = "Protection from Chaos/Evil/Good/Law"
STING = {"name": "Sting", "save": "will", "dc": 15, "at_once": {"condition": "Shaken"}}


def warded(table, option="evil"):
    mage = table.sorcerer(WARD, abilities={"intelligence": 16, "power": 10})
    table.do("cast", character=mage, spell=WARD, option=option)
    return mage


def ward_terms(entries):
    terms = [term for entry in entries for step in entry.steps for term in step.terms]
    return {term.amount for term in terms if term.label.startswith(WARD)}


@pytest.mark.parametrize(
    ("option", "traits", "bonus"),
    [
        ("evil", {"alignment": "Chaotic Evil"}, {2}),
        ("evil", {"subtypes": ["evil"]}, {2}),
        ("chaos", {"alignment": "chaotic good"}, {2}),
        ("evil", {"alignment": "chaotic good"}, set()),
        ("evil", {}, set()),
    ],
)
@pytest.mark.parametrize("players_roll", [False, True])
def test_it_counts_only_against_its_alignment(table, option, traits, bonus, players_roll):
    mage = warded(table, option)
    foe = table.beast(special_attacks=[STING], spells=["Hold Person"], **traits)
    assert ward_terms(table.do("attack", character=foe, target=mage, faces=[20, 2])) == bonus
    for action, inputs in (("special-attack", {"attack": "Sting"}), ("cast", {"spell": "Hold Person"})):
        entries = table.do(action, character=foe, targets=[mage], players_roll=players_roll, **inputs)
        if players_roll:
            entries = table.press(table.waiting("must save")[0].buttons[0], by=ALICE)
        assert ward_terms(entries) == bonus


def test_built_in_creatures_have_their_usual_alignment(table):
    names = ("Ogre", "Red Dragon, Young", "Unicorn", "Wolf")
    assert [table[table.bring(name)].alignments for name in names] == [
        ("evil", "chaotic"),
        ("evil", "chaotic"),
        ("good", "chaotic"),
        (),
    ]
