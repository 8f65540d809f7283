"""A fight's rewards, given in one step."""

from decimal import Decimal

from rules.core.table import Offer, Visibility
from tests.rules.playing import ALICE
from tests.rules.shared.helpers import refused

DEED = "invoked_a_lord_of_law"


def fight(table):
    table.do("start-encounter", name="The ford")
    return table.do("end-encounter")[0].result["fight"]


def test_all_is_paid_at_once_and_only_once(table, ayla, brom):
    def experience(id):
        return table[id].pool if table.game.key == "iridium" else table[id].total_experience

    table.table = table.table.but(offers={"seen": Offer(character=ayla, deed=DEED, reason="At the ford")})
    spoils = {
        "fight": fight(table),
        "characters": [ayla, brom],
        "experience": 40,
        "gold": 10.01,
        "items": [{"item": "dagger +1"}, {"item": "Pearl", "quantity": 3}],
        "offers": ["seen"],
    }
    assert len(table.waiting("loot from The ford")) == 1
    assert table.waiting("loot from", by=ALICE) == []
    seq = len(table.past) + 1
    table.do("share-spoils", **spoils)
    with refused(table, "already been shared out"):
        table.do("share-spoils", **spoils)
    assert [table[ayla].gold, table[brom].gold] == [Decimal("105.01"), 15]
    assert [experience(ayla), experience(brom)] == [40, 40]
    assert [table[id].alignment.points.law for id in (ayla, brom)] == [5, 0]
    assert {item.name: item.quantity for item in table.table.stash.values()} == {"Dagger +1": 1, "Pearl": 3}
    assert table.waiting("ford") == []

    table.do("undo", seq=seq, reason="A slip")
    assert (table[ayla].gold, experience(ayla), table[ayla].alignment.points.law) == (100, 0, 0)
    assert (table.table.stash, len(table.waiting("loot from The ford"))) == ({}, 1)


def test_a_stale_screen_cannot_pay_the_next_fight(table, ayla):
    first = fight(table)
    table.do("dismiss-spoils", fight=first)
    fight(table)
    with refused(table, "already been shared out"):
        table.do("share-spoils", fight=first, characters=[ayla], gold=5)


def test_a_bad_deed_is_refused_before_the_gold_is_rolled(table, ayla):
    id = fight(table)
    with refused(table, "deed", "deeds"):
        table.do("share-spoils", fight=id, characters=[ayla], gold="3d6", deeds=["Juggling"])
    assert id in table.table.spoils


def test_loot_can_be_unidentified(table, ayla):
    loot = [{"item": "Dagger +2", "looks_like": "Dagger"}, {"item": "Pearl"}]
    spoils = {"fight": fight(table), "characters": [ayla], "items": loot}
    entries = table.do("share-spoils", **spoils)
    assert "The party's stash gets Dagger (unidentified) and Pearl." in entries[0].text
    assert "+2" not in repr([entry for entry in entries if entry.visibility != Visibility.GM])
    assert "items" not in table.game.actions["share-spoils"].inputs(**spoils).tree()
    table.do("identify-item", mark=table.table.stash["dagger"].unidentified)
    assert sorted(table.table.stash) == ["dagger +2", "pearl"]
