"""Spending, receiving and the stash. Ayla starts with 100 gold and Brom with 10."""

from decimal import Decimal

import pytest

from rules.errors import Forbidden
from tests.rules.playing import ALICE, BOB
from tests.rules.shared.helpers import refused


def test_spending_and_receiving_are_undone_apart(table, ayla):
    (spent,) = table.do("spend-gold", by=ALICE, character=ayla, gold=2.5, reason="The inn")
    assert spent.text == "Ayla spends 2.5 gold: The inn."
    table.do("receive-gold", by=ALICE, character=ayla, gold="7 GP", reason="Dice")
    assert table[ayla].gold == Decimal("104.5")
    table.do("undo", seq=1, reason="A slip")
    assert table[ayla].gold == 107
    table.do("undo", seq=2, reason="A slip")
    assert table[ayla].gold == 100


def test_too_little_gold_and_anothers_purse_are_refused(table, brom):
    with refused(table, "That takes 11 gold, and Brom has 10.", "gold"):
        table.do("spend-gold", by=BOB, character=brom, gold=11)
    with refused(table, "not your character", kind=Forbidden):
        table.do("spend-gold", by=ALICE, character=brom, gold=1)
    with refused(table, "least allowed is 0", "gold"):
        table.do("spend-gold", by=BOB, character=brom, gold=-1)


@pytest.mark.parametrize(
    ("typed", "gold"),
    [
        ("3 sp", "0.3"),
        ("3SP", "0.3"),
        ("1 pp, 2 gp and 5 cp", "12.05"),
        ("4 silver pieces", "0.4"),
        ("2 gp 1 000 cp", "12"),
        ("1½ gp", "1.5"),
    ],
)
def test_elric_reads_coins(elric, typed, gold):
    elric.do("award-gold", characters=[elric.ayla], gold=typed)
    assert elric[elric.ayla].gold == Decimal(gold)
    elric.do("spend-gold", character=elric.ayla, gold=typed)
    assert elric[elric.ayla].gold == 0


@pytest.mark.parametrize(
    ("typed", "gold"),
    [("2d6 sp", "0.7"), ("2d6*10 Platinum", "700"), ("2d6 gp", "7"), ("2d6 # a silver dragon's", "7")],
)
def test_dice_count_the_coin_that_they_name(elric, typed, gold):
    elric.do("award-gold", characters=[elric.ayla], gold=typed, faces=[3, 4])
    assert elric[elric.ayla].gold == Decimal(gold)


def test_dice_of_two_coins_or_of_one_that_the_game_lacks_are_refused(elric, iridium):
    assert elric.preview("award-gold", characters=[elric.ayla], gold="2d6 sp") == [
        "From 0.2 to 1.2 gold, rolled once for all."
    ]
    elric.refuses("only one kind of coin", "award-gold", characters=[elric.ayla], gold="1d6 gp + 2d6 sp")
    iridium.refuses("has no sp", "award-gold", characters=[iridium.ayla], gold="2d6 sp")


def test_a_count_in_a_name_is_read(table, ayla):
    table.do("add-item", by=ALICE, character=ayla, item="3 daggers", quantity=2)
    table.do("add-item", by=ALICE, character=ayla, item="7 league boots")
    assert [(i.name, i.quantity) for i in table[ayla].items.values()] == [
        ("Dagger", 6),
        ("7 league boots", 1),
    ]
    with refused(table, "The most allowed is"):
        table.do("add-item", by=ALICE, character=ayla, item="99999 daggers", quantity=2)


def test_coins_that_a_game_lacks_are_refused(elric, iridium):
    with refused(iridium, "has no sp. Give it in gp.", "gold"):
        iridium.do("receive-gold", character=iridium.ayla, gold="3 sp", reason="Found")
    with refused(elric, "can't be counted out", "gold"):
        elric.do("receive-gold", character=elric.ayla, gold="0.5 cp", reason="Found")


def test_the_stash_passes_things_on_and_each_step_is_undone(table, ayla, brom):
    table.do("add-item", by=ALICE, character=ayla, item="Fig", quantity=5)
    table.do("put-in-stash", by=ALICE, character=ayla, gold=30, item="fig", quantity=3)
    table.do("take-from-stash", by=BOB, character=brom, gold=5, item="Fig")
    assert [table[ayla].gold, table.table.stash_gold, table[brom].gold] == [70, 25, 15]
    held = (table[ayla].items, table.table.stash, table[brom].items)
    assert [items["fig"].quantity for items in held] == [2, 2, 1]
    with refused(table, "That takes 26 gold, and the stash has 25.", "gold"):
        table.do("take-from-stash", by=BOB, character=brom, gold=26)
    for seq in (3, 2, 1):
        table.do("undo", seq=seq, reason="A slip")
    assert (table[ayla].gold, table.table.stash_gold, table[brom].gold) == (100, 0, 10)
    assert table[ayla].items == table.table.stash == table[brom].items == {}


def test_a_split_of_the_stash_loses_nothing(table, ayla, brom):
    cora = table.add(name="Cora")
    table.do("put-in-stash", character=ayla, gold=100)
    table.do("share-stash", by=BOB, characters=[ayla, brom, cora])
    assert [str(table[id].gold) for id in (ayla, brom, cora)] == ["33.34", "43.33", "33.33"]
    assert table.table.stash_gold == 0
    table.do("undo", seq=2, reason="A slip")
    assert table.table.stash_gold == 100


def test_elrics_general_goods_have_their_prices(elric):
    elric.do("award-gold", characters=[elric.ayla], gold=10)
    for item, quantity in (("Torch", 5), ("Bedroll", 1), ("Hempen rope", 1), ("Arrows", 2)):
        elric.do("buy", by=ALICE, character=elric.ayla, item=item, quantity=quantity)
    assert elric[elric.ayla].gold == Decimal("6.85")  # 5 cp, 1 sp, 1 gp and 2 gp
    assert elric[elric.ayla].items["arrows"].quantity == 40
