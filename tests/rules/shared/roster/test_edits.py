"""A player's description, the GM's editor and the house rules, from pages that may be out of date."""

import re

import pytest

from rules.core.table import Visibility
from rules.errors import Forbidden
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import monster, public, refused


def page(table, action, **known):
    """What a form would send if it were saved untouched."""
    return {**known, **table.form(action, **known).initial}


@pytest.fixture
def part(table):
    return next(iter(table.game.description_fields))


def test_a_description_saved_from_an_older_page_keeps_what_happened_since(table, ayla, part):
    older = page(table, "describe", character=ayla)
    table.do("damage", character=ayla, points=3)
    table.do("describe", character=ayla, name="Ayla the Bold")
    older["description"] = older["description"] | {part: "Grey"}
    table.do("describe", by=ALICE, **older)
    sheet = table.sheets[ayla]
    assert (sheet.life, sheet.name, sheet.description[part]) == (9, "Ayla the Bold", "Grey")


def test_two_changes_to_one_field_show_both_values(table, ayla):
    older = page(table, "describe", character=ayla) | {"name": "Mine"}
    assert "overwrite" in table.form("describe", **older).hide
    table.do("describe", character=ayla, name="Theirs")
    with refused(table, "Someone changed this to “Theirs” while you were editing. You have “Mine”.", "name"):
        table.do("describe", by=ALICE, **older)
    assert "overwrite" not in table.form("describe", **older).hide
    table.do("describe", by=ALICE, overwrite=True, **older)
    assert table.sheets[ayla].name == "Mine"


def test_a_player_describes_only_their_own_and_only_the_games_fields(table, ayla, part):
    with refused(table, "not your character", kind=Forbidden):
        table.do("describe", by=BOB, character=ayla, name="Fool")
    with refused(table, "There is no “gold” to describe", "description"):
        table.do("describe", by=ALICE, character=ayla, description={"gold": "999"})
    with refused(table, "Nothing was changed."):
        table.do("describe", by=ALICE, character=ayla, name="Ayla", description={part: ""})


def test_a_gm_sets_numbers_with_a_reason(table, ayla):
    edit = {"character": ayla, "values": {"gold": "2.5", "life": "=−1"}}
    with refused(table, "Only a GM", kind=Forbidden):
        table.do("edit", by=ALICE, reason="mine", **edit)
    with refused(table, "This is required.", "reason"):
        table.do("edit", **edit)
    (entry,) = table.do("edit", reason="robbed", **edit)
    assert re.fullmatch(r"Morgan edits Ayla \(Gold 100 → 2.5 and [\w ]+ 12 → -1\): robbed\.", entry.text)
    assert (table.sheets[ayla].gold, table.sheets[ayla].life) == (2.5, -1)


def test_every_page_of_the_editor_saves_untouched_as_no_change(table, ayla):
    table.do("grant-item", character=ayla, item="Rope / twine 1.5")
    for character in (ayla, monster(table)):
        for choice in table.form("edit", character=character).choices["part"]:
            with refused(table, "Nothing was changed."):
                table.do("edit", reason="none", **page(table, "edit", character=character, part=choice.value))


def test_an_edit_from_an_older_page_writes_only_what_was_changed(table, ayla):
    older = page(table, "edit", character=ayla)
    table.do("damage", character=ayla, points=3)
    with refused(table, "Someone changed this to “9”", "values.life"):
        table.do("edit", reason="x", **older | {"values": older["values"] | {"life": "11"}})
    table.do("edit", reason="x", **older | {"values": older["values"] | {"gold": "5"}})
    assert (table.sheets[ayla].life, table.sheets[ayla].gold) == (9, 5)


@pytest.mark.parametrize(
    ("values", "words", "field"),
    [
        ({"life": "many"}, "Enter a whole number.", "values.life"),
        ({"life": ""}, "Enter a whole number.", "values.life"),
        ({"gold": -1}, "The least allowed is 0.", "values.gold"),
        ({"life": 13}, "can't pass its maximum", None),
        ({"owner": "bob"}, "has no “owner”", None),
        ({"stage": "gone"}, "has no “stage”", None),
        ({"boon": "x" * 2001}, "at most 2,000", "values.boon"),
    ],
)
def test_a_bad_edit_is_refused(table, ayla, values, words, field):
    with refused(table, words, field):
        table.do("edit", character=ayla, values=values, reason="x")


def test_an_edit_takes_an_entry_off_the_sheet(table, ayla):
    table.do("grant-item", character=ayla, item="Cursed Ring")
    table.do("edit", character=ayla, remove=["items/cursed ring"], reason="it melts")
    assert table.sheets[ayla].items == {}


@pytest.mark.parametrize("others", [{}, {"gold": 1}], ids=["alone", "with a public number"])
def test_an_edited_alignment_total_stays_private(table, ayla, others):
    drafts = table.do("edit", character=ayla, values={"alignment/points/law": 4321, **others}, reason="x")
    assert table.sheets[ayla].alignment.points.law == 4321
    assert "4321" not in public(drafts)
    assert "Champion" not in public(drafts)
    assert [d.audience for d in drafts if d.visibility == Visibility.PRIVATE] == [{ALICE.id}]


def test_a_change_of_house_rule_is_logged_and_an_older_page_does_not_revert_it(table):
    older = page(table, "set-house-rules")
    (entry,) = table.do("set-house-rules", real_dice=True)
    assert entry.text == "Morgan changes the house rules. Players may type in real dice: yes."
    with refused(table, "Nothing was changed."):
        table.do("set-house-rules", **older)
    with refused(table, "Only a GM", kind=Forbidden):
        table.do("set-house-rules", by=ALICE, real_dice=False)


def test_a_race_must_be_one_of_the_games(table):
    id = table.add(name="Ash")
    with refused(table, "Choose one of", "values.race"):
        table.do("edit", character=id, values={"race": "Martian"}, reason="Polymorph")


@pytest.mark.parametrize(
    ("path", "typed", "result"),
    [
        ("gold", "+50", 150),
        ("gold", "− 5", 95),
        ("gold", "＋1 000", 1100),
        ("gold", "١٬٠٠٠", 1000),
        ("life", "=-2", -2),
        ("life", -2, -2),
    ],
)
def test_a_sign_moves_a_number(table, ayla, path, typed, result):
    table.do("edit", character=ayla, values={path: typed}, reason="Loot")
    assert getattr(table[ayla], path) == result


def test_an_adjustment_from_a_stale_page_moves_the_newer_number(table, ayla):
    table.do("award-gold", characters=[ayla], gold=7)
    table.do("edit", character=ayla, values={"gold": "+50"}, seen={"gold": "100"}, reason="Loot")
    assert table[ayla].gold == 157


def test_a_minus_over_a_number_that_may_be_negative_is_asked_about(table, ayla):
    with refused(table, "Type =-5 to make it -5, or =7 to move it from 12.", "values.life"):
        table.do("edit", character=ayla, values={"life": "-5"}, reason="A fall")
