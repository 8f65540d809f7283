"""Two items of one name share a line only if nothing tells them apart."""

import pytest

from rules.games import GAMES
from tests.rules.playing import ALICE, BOB, Playing, worn
from tests.rules.remembering import Remembering
from tests.rules.shared.helpers import refused

POTIONS = [{"name": "Potion", "note": "healing"}, {"name": "potion", "note": "poison"}]


def lines(sheet):
    return [(item.label, item.quantity, item.note) for item in sheet.items.values()]


def gear(table, id):
    sections = table.game.sections(table.scene(), table[id])
    return {row.label: row for section in sections if section.key == "gear" for row in section.rows}


@pytest.fixture
def iridium():
    return Playing(GAMES["iridium"])


def test_a_poison_does_not_become_a_healing_potion(table, ayla, brom):
    table.do("grant-item", character=ayla, item="Potion", note="poison", quantity=3)
    table.do("grant-item", character=brom, item="Potion", note="healing")
    for _ in range(2):
        table.do("give", by=ALICE, character=ayla, item="Potion", to=brom)
    assert lines(table[brom]) == [("Potion", 1, "healing"), ("Potion #2", 2, "poison")]
    drop = next(button for button in gear(table, brom)["Potion #2"].buttons if button.action == "drop")
    table.press(drop, by=BOB)
    table.do("give", by=BOB, character=brom, item="potion #2", to=ayla)
    assert (lines(table[brom]), lines(table[ayla])) == ([("Potion", 1, "healing")], [("Potion", 2, "poison")])


def test_a_bought_dagger_does_not_take_the_note_of_an_heirloom(table, ayla, brom):
    table.do("grant-item", character=ayla, item="Dagger", note="heirloom")
    table.do("buy", character=ayla, item="Dagger")
    assert lines(table[ayla]) == [("Dagger", 1, "heirloom"), ("Dagger #2", 1, "")]
    table.do("drop", character=ayla, item="Dagger")
    table.do("equip", character=ayla, item="Dagger #2")
    assert table[ayla].items["dagger #2"].equipped
    assert [choice.value for choice in table.form("attack", character=ayla).choices["weapon"]].count(
        "Dagger #2"
    ) == 1
    table.do("sell", character=ayla, item="Dagger #2")
    assert table[ayla].items == {}


def test_a_paper_sheet_and_a_character_file_keep_them_apart(table):
    id = table.add(name="Cole", items=[*POTIONS, POTIONS[0]])
    expected = [("Potion", 2, "healing"), ("potion #2", 1, "poison")]
    assert lines(table[id]) == expected
    (arrived, *_) = table.do("import-character", sheet=table[id].tree())
    assert lines(table[arrived.result["character"]]) == expected
    assert lines(table[table.add(**table.game.to_paper(table[id], table.table))]) == expected


def test_a_name_that_looks_like_a_label_replaces_nothing(table):
    id = table.add(name="Cole", items=[*POTIONS, {"name": "Potion #2"}])
    assert [note for _, _, note in lines(table[id])] == ["healing", "poison", ""]


def test_a_name_that_several_lines_share_is_asked_about(table):
    id = table.add(name="Cole", items=[{"name": "Map", "note": note} for note in ("a", "b", "c")])
    table.do("drop", character=id, item="Map")
    with refused(table, "Say which: Map #2 or Map #3.", "item"):
        table.do("drop", character=id, item="Map")


def test_the_editor_tells_the_lines_apart(table):
    id = table.add(name="Cole", items=POTIONS)
    labels = [choice.label for choice in table.form("edit", character=id, part="items").choices["values"]]
    assert "potion #2: Note" in labels
    table.do("edit", character=id, values={"items/potion #2/note": "wine"}, reason="Tasted")
    assert [note for _, _, note in lines(table[id])] == ["healing", "wine"]


def test_new_leather_is_worn_in_place_of_the_destroyed(iridium):
    id = iridium.add(name="Cole", gold=10, items=[{"name": "Leather", "equipped": True, "wear": 5}])
    iridium.do("buy", character=id, item="Leather")
    assert iridium.game.to_paper(iridium[id], iridium.table)["armor_points"] == 5
    rows = gear(iridium, id)
    assert rows["Leather #2"].note == "Equipped · 5 AP body armor"
    assert rows["Leather"].note == "5 AP body armor · Destroyed: it stops nothing"
    assert (rows["Leather"].buttons[0].label, rows["Leather #2"].buttons[0].label) == ("Repair", "Put away")


def test_wear_falls_on_one_of_two_and_goes_with_it(iridium):
    id = iridium.add(name="Cole", items=[{"name": "Leather", "equipped": True, "quantity": 2}])
    other = iridium.add(name="Dara", items=worn("Dagger", "Leather"))
    iridium.do("set-block", character=id, blocks=False)
    iridium.do("attack", character=other, target=id, faces=[20, 20, 3])  # and 1 for an Average maneuver
    assert [(i.label, i.quantity, i.wear) for i in iridium[id].items.values()] == [
        ("Leather", 1, 4),
        ("Leather #2", 1, 0),
    ]
    iridium.do("give", character=id, item="Leather", to=other)
    assert gear(iridium, other)["Leather #2"].note == "5 AP body armor · 1 of 5 AP left"


def test_a_bow_shoots_every_line_of_arrows(iridium):
    arrows = [{"name": "Arrows"}, {"name": "Arrows", "note": "red"}]
    id, target = iridium.add(name="Cole", items=[*worn("Bow"), *arrows]), iridium.add(name="Dara")
    for _ in range(2):
        iridium.do("attack", character=id, target=target, faces=[80])
    iridium.refuses("no arrows left", "attack", character=id, target=target)


def test_a_paper_sheet_starts_in_the_sounder_of_two_suits(iridium):
    suits = [{"name": "Leather", "wear": 5}, {"name": "Leather", "number": 3}]
    id = iridium.add(name="Cole", items=suits, equip_gear=True)
    assert [item.label for item in iridium[id].items.values() if item.equipped] == ["Leather #3"]


@pytest.mark.parametrize(
    ("label", "words"), [("Potion", "That Potion has gone"), ("Potion #2", "carries no")]
)
def test_an_old_form_never_takes_a_later_item_for_its_own(table, label, words):
    ash = table.add(name="Ash", items=POTIONS)
    for gone in ("Potion", "Potion #2"):
        table.do("drop", character=ash, item=gone)
    table.do("grant-item", character=ash, item="Potion", note="elixir")
    table.refuses(words, "drop", character=ash, item=label)
    assert lines(table[ash]) == [("Potion #3", 1, "elixir")]


def test_the_same_thing_gets_its_label_back(table):
    ash = table.add(name="Ash", items=POTIONS[:1])
    table.do("drop", character=ash, item="Potion")
    table.do("grant-item", character=ash, item="Potion", note="healing")
    assert lines(table[ash]) == [("Potion", 1, "healing")]


def test_a_gift_is_undone_without_a_later_grant_of_its_name(table):
    table = Remembering(table.game, 0)
    for name, items in (("Ash", POTIONS[:1]), ("Birch", [])):
        table.do("enter-character", sheet={"name": name, "items": items})
    ash, birch = table.sheets
    seq = len(table.past) + 1
    table.do("give", character=ash, item="Potion", to=birch)
    table.do("grant-item", character=ash, item="Potion", note="poison")
    table.do("undo", seq=seq, reason="A slip")
    assert sorted(lines(table[ash])) == [("Potion", 1, "healing"), ("Potion #2", 1, "poison")]


def test_a_weapon_is_chosen_by_its_line(table):
    daggers = [{"name": "Dagger", "equipped": True}, {"name": "Dagger", "note": "Silver", "equipped": False}]
    ash, birch = table.add(name="Ash", items=daggers), table.add(name="Birch", owner=BOB)
    assert "(Dagger #2" in table.do("attack", character=ash, target=birch, weapon="dagger #2")[0].text
    assert table[ash].last_attack.weapon == "Dagger #2"
    guard = {"elric": "parry-with", "iridium": "set-block"}[table.game.key]
    assert {"Dagger", "Dagger #2"} < {c.value for c in table.form(guard, character=ash).choices["weapon"]}
    assert "with Dagger #2." in table.do(guard, character=ash, weapon="Dagger #2")[0].text
    assert table.form(guard, character=ash).initial["weapon"] == "Dagger #2"
    table.do("drop", character=ash, item="Dagger #2")
    table.do("grant-item", character=ash, item="Dagger", note="Cursed")
    assert table.form(guard, character=ash).initial["weapon"] == "Dagger"
    table.refuses("no weapon called Dagger #2", "attack", character=ash, target=birch, weapon="Dagger #2")
