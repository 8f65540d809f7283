"""Taking 10 and taking 20."""

import pytest

from tests.rules.playing import ALICE
from tests.rules.shared.helpers import monster, refused


@pytest.fixture
def ysha(table):
    """Hide +3."""
    return table.add(ALICE, name="Ysha", abilities={"dexterity": 16})


@pytest.mark.parametrize(
    ("take", "dc", "text"),
    [
        (10, 13, "Ysha passes the Hide check: 13 against DC 13. That was taking 10."),
        ("10", 14, "Ysha fails the Hide check: 13 against DC 14. That was taking 10."),
        (
            20,
            24,
            "Ysha fails the Hide check: 23 against DC 24. That was taking 20, twenty times as slowly.",
        ),
    ],
)
def test_it_counts_as_that_roll_and_draws_no_die(table, ysha, take, dc, text):
    [entry] = table.do("check", by=ALICE, character=ysha, skill="Hide", dc=dc, take=take, faces=[])
    assert entry.text == text


def test_effects_count(table, ysha):
    table.do("add-condition", character=ysha, condition="Shaken")
    inputs = {"character": ysha, "attribute": "dexterity", "dc": 12, "take": 10}
    assert table.preview("check", **inputs) == ["Dexterity check: 11 against DC 12 fails."]
    assert table.do("check", **inputs, faces=[])[0].result["total"] == 11
    table.do("add-condition", character=ysha, condition="Blinded")
    assert not table.do("check", character=ysha, skill="Spot", dc=1, take=20)[0].result["success"]


def test_a_monsters_total_is_for_gms(table):
    first, behind = table.do("check", character=monster(table), skill="Spot", take=10)
    assert (first.steps[0].total, behind.steps[0].total) == (None, 10)


def test_refusals(table, ysha):
    with refused(table, "Nobody can take 20 on a save.", "take"):
        table.do("check", character=ysha, save="will", take=20)
    with refused(table, "Nobody can take 10 on a Use Magic Device check.", "take"):
        table.do("check", character=ysha, skill="use magic device", take=10)
    with refused(table, "Choose one of 10 or 20.", "take"):
        table.do("check", character=ysha, skill="Hide", take=15)


def test_in_an_encounter_only_a_gm_allows_it(table, ysha):
    table.do("start-encounter")
    with refused(table, "only a GM can let them take 10", "take"):
        table.do("check", by=ALICE, character=ysha, skill="Hide", take=10)
    assert table.do("check", character=ysha, skill="Hide", take=10)[0].result["total"] == 13
