"""Free rolls, notes, and rolls that the GM asks for."""

import pytest

from rules.core.table import Visibility
from rules.dice.faces import parse_faces
from rules.dice.source import NeedDie
from rules.errors import Forbidden
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import monster, public, refused


@pytest.mark.parametrize(
    ("expression", "typed", "total"),
    [
        ("d%", "00 2", 2),
        ("d%", "00 0", 100),
        ("d%", "90/0", 90),
        ("1D10", "7", 7),
        ("1d10x100", "7", 700),
        ("1d6x2", "4", 8),
        ("45+1d10%", "7", 52),
        ("1d20−2", "10", 8),
        ("1d6 + -1", "4", 3),
    ],
)
def test_a_roll_with_real_dice(table, expression, typed, total):
    (entry,) = table.do("roll", expression=expression, faces=parse_faces(typed), typed=True)
    assert entry.result == {"total": total}


@pytest.mark.parametrize(
    "expression", ["1d1!", "2000000000d6", "1d0", "1/0", "(" * 150, " ", "d6" + "+1" * 100]
)
def test_an_endless_or_huge_roll_is_refused_beside_its_field(table, expression):
    with refused(table, "", "expression"):
        table.do("roll", expression=expression)


def test_a_roll_reads_as_a_sentence_and_counts_for_its_character(table, ayla):
    (entry,) = table.do("roll", by=ALICE, character=ayla, expression="2d6+3 # luck", faces=[2, 5])
    assert entry.text == "Ayla rolls 2d6 + 3 for luck: 10."
    assert (entry.steps[0].by, entry.changes) == (ayla, [])
    assert table.preview("roll", expression="2d6+3") == ["2d6 + 3 gives from 5 to 15."]


def test_players_type_in_dice_only_by_house_rule_and_never_blind(table):
    with refused(table, "only a GM may type in real dice", kind=Forbidden):
        table.do("roll", by=ALICE, expression="d6", faces=[6], typed=True)
    table.do("set-house-rules", real_dice=True)
    assert table.do("roll", by=ALICE, expression="d6", faces=[6], typed=True)[0].result == {"total": 6}
    with refused(table, "A blind roll can't be typed in"):
        table.do("roll", by=ALICE, expression="d6", faces=[6], typed=True, visibility="blind")
    with pytest.raises(NeedDie, match="d8"):
        table.do("roll", by=ALICE, expression="d6+d8", faces=[6], typed=True)


@pytest.mark.parametrize(("action", "inputs"), [("roll", {"expression": "d6"}), ("note", {"text": "Hello"})])
def test_a_player_speaks_only_as_their_own_and_a_hidden_monster_in_secret(table, ayla, action, inputs):
    lurker = monster(table, "Lurker", hidden=True)
    with refused(table, "Ayla is not your character", kind=Forbidden):
        table.do(action, by=BOB, character=ayla, **inputs)
    with refused(table, "no such character"):
        table.do(action, by=BOB, character=lurker, **inputs)
    assert [draft.visibility for draft in table.do(action, character=lurker, **inputs)] == [Visibility.GM]


@pytest.mark.parametrize("text", ["Źdźbło 龍", "O'Brien <b>", "=1+1", "@everyone", "two\nlines"])
def test_a_note_keeps_its_text(table, text):
    assert table.do("note", by=ALICE, text=f"\ufeff {text}\r\n")[0].text == f"Alice: {text}"


def test_an_asked_roll_waits_for_each_player_and_is_made_once(table, ayla, brom):
    (asked,) = table.do("ask", characters=[ayla, brom], expression="1d6", reason="the watch")
    assert asked.text == "Morgan asks Ayla and Brom to roll 1d6: the watch."
    for_ayla, for_brom = table.waiting("The GM asks")
    with refused(table, "Ayla is not your character", kind=Forbidden):
        table.press(for_ayla.buttons[0], by=BOB)
    with refused(table, "asked of another character"):
        table.do("answer", by=BOB, **{**for_ayla.buttons[0].inputs, "character": brom})
    assert table.press(for_ayla.buttons[0], by=ALICE, faces=[4])[0].text == "Ayla rolls 1d6: 4."
    with refused(table, "already been made"):
        table.press(for_ayla.buttons[0], by=ALICE)
    with refused(table, "Only a GM", kind=Forbidden):
        table.press(for_brom.buttons[1], by=BOB)
    table.press(for_brom.buttons[1])
    assert table.waiting("The GM asks") == []


def test_every_check_on_offer_can_be_asked_for_and_made(table, ayla):
    offered = table.form("ask").choices["check"]
    assert len(offered) >= 6
    for choice in offered:
        table.do("ask", characters=[ayla], check=choice.value.upper(), modifier=2)
        (item,) = table.waiting(f"to roll {choice.label} +2")
        assert "success" in table.press(item.buttons[0], by=ALICE)[0].result


def test_a_blind_ask_reaches_its_player_and_its_result_does_not(table, ayla):
    table.do("set-house-rules", real_dice=True)
    (asked,) = table.do("ask", characters=[ayla], expression="1d6", seen_by="blind")
    assert (asked.visibility, asked.audience) == (Visibility.PRIVATE, {ALICE.id})
    roll = table.waiting("The GM asks")[0].buttons[0]
    drafts = table.press(roll, by=ALICE, visibility="public", faces=[6], typed=True)
    assert [die.entered for die in table.dice.drawn] == [False]
    assert (drafts[0].visibility, public(drafts)) == (Visibility.BLIND, "[]")


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({}, "check"),
        ({"check": "Strength", "expression": "d6"}, "check"),
        ({"check": "Basket Juggling"}, "check"),
        ({"expression": "d"}, "expression"),
        ({"expression": "d6", "modifier": 1}, "expression"),
    ],
)
def test_a_roll_that_could_not_be_made_is_not_asked_for(table, ayla, inputs, field):
    with refused(table, "", field):
        table.do("ask", characters=[ayla], **inputs)


def test_a_retired_characters_requests_make_room_for_new_ones(table, ayla, brom):
    table.do("ask", characters=[ayla], expression="d6")
    table.do("retire", character=ayla)
    table.do("ask", characters=[brom], expression="d6")
    assert [request.character for request in table.table.requests.values()] == [brom]


def test_a_label_cannot_turn_the_total_round(table):
    entry, *_ = table.do("roll", expression="\u202a1d100\u202c # luck\u202e", faces=[19])
    assert entry.text.endswith(" rolls 1d100 for luck: 19.")
