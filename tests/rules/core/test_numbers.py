"""Every number field reads what people type in one way."""

from decimal import Decimal

import pytest

from rules.core.numbers import read_number
from rules.core.validation import BadInput, validate
from rules.games import GAMES
from tests.rules.playing import Playing

THOUSANDS = [
    "1000",
    "1,000",
    "1 000",
    "1\u202f000",
    "1’000",
    "١٠٠٠",
    "١٬٠٠٠",
    "１，０００",
    "+1000",
    "\ufeff१००० ",
]


@pytest.fixture(params=sorted(GAMES))
def table(request):
    return Playing(GAMES[request.param])


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("−2", "-2"),
        ("– 2", "-2"),
        ("15 %", "15"),
        ("2,5", "2.5"),
        (".5", "0.5"),
        ("0,125", "0.125"),
        ("1,000.50", "1000.5"),
        ("1.000,50", "1000.5"),
        ("1.000.000", "1000000"),
        ("1,00,000", "100000"),
        ("1/4", "0.25"),
        ("1½", "1.5"),
    ],
)
def test_a_number_as_it_is_typed(text, number):
    assert read_number(text) == Decimal(number)


@pytest.mark.parametrize(
    "text", ["", "-", ".", "1 2", "10²", "1,0000", "1/0", "1e3", "nan", "--1", "9" * 5000]
)
def test_what_is_no_number_is_not_guessed_at(text):
    with pytest.raises(ValueError, match=r"^Enter a number\.$"):
        read_number(text)


@pytest.mark.parametrize("text", THOUSANDS)
def test_a_thousand_on_a_paper_sheet_and_in_an_award(table, text):
    assert validate(table.game.paper_type, {"name": "Ayla", "life": {"max": text}}).life.max == 1000
    ayla = table.add(name="Ayla", gold=1)
    table.do("award-gold", characters=[ayla], gold=text)
    assert table[ayla].gold == 1001


def test_a_point_before_three_digits_is_asked_about(table):
    ayla = table.add(name="Ayla")
    doubt = "“1.000” can be read in two ways. Write 1000 or 1."
    table.refuses(doubt, "award-gold", characters=[ayla], gold="1.000")
    table.refuses(doubt, "damage", character=ayla, points="1.000")
    table.refuses(doubt, "enter-character", sheet={"name": "Brom", "gold": "1.000"})


def test_gold_may_be_dice(table):
    ayla = table.add(name="Ayla", gold=1)
    (entry,) = table.do("award-gold", characters=[ayla], gold="3d6*10", faces=[1, 2, 4])
    assert (entry.text, table[ayla].gold) == ("Ayla gets 70 gold.", 71)
    table.refuses("less than 0", "award-gold", characters=[ayla], gold="1d6-3")
    table.refuses("Enter an amount, or dice", "award-gold", characters=[ayla], gold="lots")
    table.refuses("at most 2 digits after the point", "award-gold", characters=[ayla], gold="0.125")


def test_no_field_of_any_action_answers_in_a_librarys_words(table):
    said = set()
    for action in table.game.actions.values():
        for junk in ("junk", -1.2345, [[None]], {"\0": {}}, None, True, 10**30):
            try:
                validate(action.inputs, dict.fromkeys(action.inputs.model_fields, junk))
            except BadInput as error:
                said |= set(error.errors.values())
    assert {"Give this as text.", "Give yes or no.", "Enter a whole number."} <= said
    assert [words for words in said if "should" in words or "valid" in words] == []


def test_a_challenge_rating_may_be_a_fraction():
    table = Playing(GAMES["elric"])
    assert (
        validate(table.game.creature_type, {"name": "Imp", "challenge_rating": "⅓"}).figures[:7] == "CR 1/3,"
    )
    ayla = table.add(name="Ayla")
    table.do("award-alignment", characters=[ayla], deed="Killed a demon", cr="1/3")
    assert table[ayla].alignment.points.law == 1
