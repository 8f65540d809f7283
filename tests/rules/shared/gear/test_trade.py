"""Gold, gear and the shop."""

from decimal import Decimal

import pytest

from rules.errors import Forbidden
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import kill, monster, refused


@pytest.fixture
def shop(table):
    table.do("set-ware", ware={"name": "Moonwine", "price": 7})
    table.do("set-ware", ware={"name": "Pebbles", "price": 1, "bundle": 3})
    table.do("set-ware", ware={"name": "Crown"})


def carried(table, id):
    return {item.name: item.quantity for item in table.sheets[id].items.values()}


def test_gold_goes_to_each_or_is_split_to_the_last_hundredth(table, ayla, brom):
    party = [ayla, brom, table.add(name="Cael")]
    assert table.do("award-gold", characters=party, gold=5)[0].text == "Ayla, Brom and Cael get 5 gold each."
    table.do("award-gold", characters=party, gold=10, split=True)
    assert [str(table.sheets[id].gold) for id in party] == ["108.34", "18.33", "8.33"]
    table.do("award-gold", characters=party, gold=-10, split=True)
    assert sum(table.sheets[id].gold for id in party) == 125


def test_nobody_pays_more_than_they_have(table, ayla, brom):
    with refused(table, "That takes 10.5 gold, and Brom has 10.", "gold"):
        table.do("award-gold", characters=[ayla, brom], gold=-10.5)
    with refused(table, "That takes 11 gold, and Brom has 10.", "gold"):
        table.do("give-gold", by=BOB, character=brom, to=ayla, gold=11)


def test_gold_changes_hands(table, ayla, brom):
    (entry,) = table.do("give-gold", by=ALICE, character=ayla, to=brom, gold="0.5")
    assert entry.text == "Ayla gives 0.5 gold to Brom."
    assert (table.sheets[ayla].gold, table.sheets[brom].gold) == (Decimal("99.5"), Decimal("10.5"))


@pytest.mark.parametrize("gold", [0, -5, "0.001", "NaN", "Infinity", "1e400"])
def test_a_gift_of_gold_is_a_real_amount(table, ayla, brom, gold):
    with refused(table, "", "gold"):
        table.do("give-gold", by=ALICE, character=ayla, to=brom, gold=gold)


@pytest.mark.parametrize(("action", "inputs"), [("give-gold", {"gold": 1}), ("give", {"item": "Map"})])
def test_a_gift_goes_to_another_member_of_the_party(table, ayla, action, inputs):
    table.do("grant-item", character=ayla, item="Map")
    unapproved = table.do("enter-character", by=BOB, sheet={"name": "Mule"})[0].result["character"]
    for taker in (ayla, monster(table), unapproved, "nobody"):
        with refused(table, "", "to"):
            table.do(action, by=ALICE, character=ayla, to=taker, **inputs)


def test_only_a_gm_shares_out_what_the_dead_carried(table, ayla, brom, shop):
    table.do("grant-item", character=ayla, item="Moonwine")
    kill(table, ayla)
    wine = {"item": "Moonwine"}
    moves = {
        "give-gold": {"to": brom, "gold": 1},
        "give": {"to": brom, **wine},
        "drop": wine,
        "sell": wine,
        "buy": wine,
    }
    for action, inputs in moves.items():
        with refused(table, "Ayla is dead, so only a GM can do this."):
            table.do(action, by=ALICE, character=ayla, **inputs)
    table.do("give-gold", character=ayla, to=brom, gold=100)
    assert table.sheets[brom].gold == 110


def test_items_are_granted_given_and_dropped_by_count(table, ayla, brom):
    table.do("grant-item", character=ayla, item="Torch Stub", quantity=3)
    table.do("grant-item", character=ayla, item="TORCH  STUB", quantity=2)
    table.do("give", by=ALICE, character=ayla, to=brom, item="torch stub", quantity=2)
    assert (carried(table, ayla), carried(table, brom)) == ({"Torch Stub": 3}, {"Torch Stub": 2})
    with refused(table, "Ayla has only 3.", "quantity"):
        table.do("give", by=ALICE, character=ayla, to=brom, item="Torch Stub", quantity=4)
    table.do("drop", by=ALICE, character=ayla, item="Torch Stub", quantity=3)
    with refused(table, "Ayla carries no Torch Stub.", "item"):
        table.do("drop", by=ALICE, character=ayla, item="Torch Stub")


def test_armor_replaces_armor_and_is_handed_over_unworn(table, ayla, brom):
    armor = [w.name for w in table.game.wares(table.table).values() if w.wearable and "Armor" in w.shelf]
    for name in armor[:2]:
        table.do("grant-item", character=ayla, item=name)
        entry, *_ = table.do("equip", by=ALICE, character=ayla, item=name)
    assert entry.text == f"Ayla equips {armor[1]} in place of {armor[0]}."
    with refused(table, "is not equipped"):
        table.do("unequip", by=ALICE, character=ayla, item=armor[0])
    table.do("give", by=ALICE, character=ayla, to=brom, item=armor[1])
    assert [item.equipped for item in table.sheets[brom].items.values()] == [False]


def test_goods_cannot_be_equipped(table, ayla):
    table.do("grant-item", character=ayla, item="Map")
    with refused(table, "Map can't be worn or wielded", "item"):
        table.do("equip", by=ALICE, character=ayla, item="Map")


def test_the_shop_sells_at_its_price_and_buys_back_at_half(table, ayla, shop):
    deal = {"by": ALICE, "character": ayla, "item": "moonwine"}
    assert table.preview("buy", quantity=2, **deal) == ["2 × Moonwine for 14 gold leaves 86 gold."]
    table.do("buy", quantity=2, **deal)
    assert table.do("sell", **deal)[0].text == "Ayla sells Moonwine for 3.5 gold."
    assert (table.sheets[ayla].gold, carried(table, ayla)) == (Decimal("89.5"), {"Moonwine": 1})


def test_a_bundle_sold_piece_by_piece_rounds_down(table, ayla, shop):
    table.do("buy", by=ALICE, character=ayla, item="Pebbles")
    for _ in range(3):
        table.do("sell", by=ALICE, character=ayla, item="Pebbles")
    assert (table.sheets[ayla].gold, carried(table, ayla)) == (Decimal("99.48"), {})


def test_what_cannot_be_bought_is_refused_with_the_reason(table, brom, shop):
    for inputs, words in [
        ({"item": "Moonwine", "quantity": 2}, "That takes 14 gold, and Brom has 10."),
        ({"item": "Crown"}, "The shop has no Crown."),
        ({"item": "Sunwine"}, "The shop has no Sunwine."),
    ]:
        with refused(table, words, "item"):
            table.do("buy", by=BOB, character=brom, **inputs)
    with refused(table, "Crown has no price.", "item"):
        table.do("buy", character=brom, item="Crown")
    table.do("buy", by=BOB, character=brom, item="Moonwine")
    closed = {
        choice.value: choice.closed for choice in table.form("buy", by=BOB, character=brom).choices["item"]
    }
    assert (closed["Moonwine"], closed["Pebbles"]) == ("Too little gold.", "")


def test_only_a_gm_names_a_price_or_grants_an_item(table, ayla, shop):
    table.do("buy", character=ayla, item="Crown", price=60)
    for action, inputs in [("buy", {"price": 0}), ("sell", {"price": 999}), ("grant-item", {})]:
        with refused(table, "Only a GM", kind=Forbidden):
            table.do(action, by=ALICE, character=ayla, item="Crown", **inputs)
    table.do("sell", character=ayla, item="Crown", price=75)
    assert table.sheets[ayla].gold == 115


def test_a_gm_changes_one_figure_of_a_printed_item_and_puts_it_back(table):
    printed = table.game.wares(table.table)["dagger"]
    table.do("set-ware", ware={"name": "DAGGER", "price": 99})
    assert table.game.wares(table.table)["dagger"] == printed.but(price=99)
    with refused(table, "Nothing was changed."):
        table.do("set-ware", ware={"name": "Dagger", "price": 99})
    assert table.do("remove-ware", item="dagger")[0].text == "Dagger has its usual figures again."
    assert table.game.wares(table.table)["dagger"] == printed


def test_a_changed_item_must_still_make_sense_as_a_whole(table):
    table.do("set-ware", ware={"name": "Dagger", "damage": "1d12"})
    assert "1d12" in table.game.wares(table.table)["dagger"].figures
    with refused(table, "damage"):
        table.do("set-ware", ware={"name": "Dagger", "damage": ""})


def test_the_form_copies_an_item_under_a_new_name(table):
    initial = table.form("set-ware", like="Dagger").initial
    seen = initial.pop("seen")
    ware = {path.removeprefix("ware."): value for path, value in initial.items()} | {"name": "Kris"}
    table.do("set-ware", like="Dagger", ware=ware, seen=seen)
    wares = table.game.wares(table.table)
    assert wares["kris"] == wares["dagger"].but(name="Kris")
