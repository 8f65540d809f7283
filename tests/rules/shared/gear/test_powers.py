"""Items with bonuses, charges and uses, and those that are unidentified."""

import pytest

from rules.core.items import MAX_ITEMS, Item
from rules.core.modifiers import modified_score
from rules.core.table import Visibility
from rules.elric.combat.defense import armor_terms
from rules.elric.combat.resistance import qualities
from rules.elric.combat.weapons import strikes
from rules.errors import Forbidden
from rules.games import GAMES
from rules.iridium.combat.gear import find_weapon
from rules.iridium.combat.planned_attack import PlannedAttack
from rules.iridium.data.names import Difficulty
from rules.shared.gear.display import gear_section
from rules.shared.roster.travel import definitions_for
from tests.rules.contract.test_secrets import player_views
from tests.rules.playing import ALICE, BOB
from tests.rules.remembering import Remembering
from tests.rules.shared.helpers import refused

CHARMING = [{"to": "charisma", "amount": 2}]


def total(terms):
    return sum(term.amount for term in terms)


@pytest.mark.parametrize("written", ["Longsword +1", "+1 longsword", "longsword (+1)"])
def test_an_elric_plus_helps_only_its_own_weapon(elric, written):
    items = [{"name": written, "equipped": True}, "Longsword"]
    id = elric.add(name="Cora", path="offense", weapon_groups=["blades"], items=items)
    known = strikes(elric[id], elric.table)
    figures = {key: (total(s.attack), total(s.guard), total(s.damage)) for key, s in known.items()}
    assert figures["longsword +1"] == (2, 2, 1)  # base attack +1, and no ability modifier
    assert figures["longsword"] == (1, 1, 0)
    assert known["longsword +1"].dice == "1d8"
    again = elric.add(**elric.game.to_paper(elric[id], elric.table))
    assert elric[again].items == elric[id].items


def test_a_named_weapon_has_its_kinds_figures_and_is_magic(elric):
    keen = [{"to": "damage", "amount": 2, "type": "enhancement"}]
    elric.do("grant-item", character=elric.ayla, item="Mourn", counts_as="longsword", bonuses=keen)
    strike = strikes(elric[elric.ayla], elric.table)["mourn"]
    assert (strike.dice, total(strike.damage)) == ("1d8", 2)
    assert {"magic", "slashing"} <= qualities(elric[elric.ayla], strike)


def test_an_iridium_plus_helps_only_its_own_weapon(iridium):
    id = iridium.add(name="Cora", items=[{"name": "Dagger +2", "equipped": True}, {"name": "Dagger"}])
    plain, magic = (
        PlannedAttack(
            iridium.scene(),
            iridium[id],
            iridium[iridium.ogre],
            find_weapon(iridium[id], iridium.table, name),
            Difficulty.HARD,
        )
        for name in ("Dagger", "Dagger +2")
    )
    assert total(magic.hit_target.terms) - total(plain.hit_target.terms) == 10
    assert (plain.damage_bonus, magic.damage_bonus) == (0, 2)


@pytest.mark.parametrize(
    ("game", "typed", "name", "base"),
    [
        ("iridium", "Longsword +1", "Long Sword +1", "Long Sword"),
        ("iridium", "chainmail", "Chain Mail", None),
        ("elric", "+2 chain mail", "Chainmail +2", "Chainmail"),
        ("elric", "Leather armour +1", "Leather +1", "Leather"),
        ("elric", "Crossbow, light", "Light crossbow", None),
        ("elric", "Hides", "Hides", None),
    ],
)
def test_a_gift_is_found_in_the_shop_however_it_is_spelled(game, typed, name, base):
    table = Remembering(GAMES[game])
    ayla = table.add(name="Ayla")
    table.do("grant-item", character=ayla, item=typed)
    (item,) = table[ayla].items.values()
    assert (item.name, item.base, bool(item.powers)) == (name, base, bool(base))


def test_a_plus_in_a_name_of_its_own_counts(elric):
    elric.do("grant-item", character=elric.ayla, item="Mourn +2", counts_as="long sword")
    strike = strikes(elric[elric.ayla], elric.table)["mourn +2"]
    assert (strike.dice, total(strike.damage)) == ("1d8", 2)


@pytest.mark.parametrize(
    "disguise", [{"looks_like": "Shortsword"}, {"looks_like": "Stub", "counts_as": "Short sword"}]
)
def test_a_disguise_lends_its_figures_only_until_the_reveal(elric, disguise):
    elric.do("grant-item", character=elric.ayla, item="Greatsword +1", **disguise)
    (item,) = elric[elric.ayla].items.values()
    strike = strikes(elric[elric.ayla], elric.table)[item.key]
    assert (strike.dice, total(strike.damage)) == ("1d6", 0)
    elric.do("identify-item", mark=item.unidentified)
    strike = strikes(elric[elric.ayla], elric.table)["greatsword +1"]
    assert (strike.dice, total(strike.damage)) == ("2d6", 1)


def test_the_gm_is_told_how_a_gift_was_read(iridium):
    gift = {"character": iridium.ayla, "item": "Dagger +1", "looks_like": "Old knife"}
    assert iridium.preview("grant-item", **gift) == [
        "Dagger +1: 1d4 damage, metal · attack +5, block +5, damage +1 with it.",
        "Until you reveal it, it is Old knife, with no figures. For a weapon or armor, fill in Counts as.",
    ]


@pytest.mark.parametrize(("armor", "alone", "with_mage_armor"), [("Leather +1", 3, 4), ("Leather +3", 5, 5)])
def test_an_armors_plus_does_not_add_to_mage_armor(elric, armor, alone, with_mage_armor):
    id = elric.add(name="Cora", items=[armor, "Buckler +1", "Potion of Mage Armor"])
    buckler = 2
    assert total(armor_terms(elric[id], elric.table)) == alone + buckler
    elric.do("use-item", character=id, item="Potion of Mage Armor")
    assert total(armor_terms(elric[id], elric.table)) == with_mage_armor + buckler


def test_a_ring_counts_while_it_is_worn(table, ayla):
    before = table[ayla].scores["charisma"]
    table.do("grant-item", character=ayla, item="Ring of Charm", bonuses=CHARMING)
    assert modified_score(table[ayla], "charisma") == before
    table.do("equip", by=ALICE, character=ayla, item="Ring of Charm")
    assert modified_score(table[ayla], "charisma") == before + 2
    table.do("undo", seq=2, reason="A slip")
    assert modified_score(table[ayla], "charisma") == before


def test_an_amulet_moves_hit_points_once_even_through_paper(elric):
    elric.do("grant-item", character=elric.ayla, item="Amulet", bonuses=[{"to": "constitution", "amount": 2}])
    elric.do("equip", character=elric.ayla, item="Amulet")
    copy = elric.add(**elric.game.to_paper(elric[elric.ayla], elric.table))
    assert (elric[elric.ayla].life_max, elric[copy].life_max) == (32, 32)
    elric.do("unequip", character=copy, item="Amulet")
    assert elric[copy].life_max == 30


def test_a_stock_potion_heals_a_fallen_friend_and_is_undone(elric):
    potion = {"character": elric.ayla, "item": "Potion of Cure Light Wounds"}
    with refused(elric, "only a GM can give it", kind=Forbidden):
        elric.do("add-item", by=ALICE, **potion)
    elric.do("grant-item", **potion)
    elric.do("damage", character=elric.brom, points=33)
    elric.do("use-item", by=ALICE, **potion, target=elric.brom, faces=[5])
    assert (elric[elric.brom].life, elric[elric.ayla].items) == (3, {})  # -3 + 5 + 1
    elric.do("undo", seq=len(elric.past), reason="A slip")
    assert (elric[elric.brom].life, len(elric[elric.ayla].items)) == (-3, 1)


def test_a_stock_potions_effect_runs_out(elric):
    potion = {"character": elric.ayla, "item": "Potion of Bull's Strength"}
    elric.do("grant-item", **potion)
    elric.do("use-item", by=ALICE, **potion)
    elric.do("advance-clock", rounds=29)
    assert modified_score(elric[elric.ayla], "strength") == 14
    elric.do("advance-clock", rounds=1)
    assert modified_score(elric[elric.ayla], "strength") == 10


def test_charges_run_out_one_wand_at_a_time(table, ayla):
    effect = {"bonuses": CHARMING, "rounds": 3}
    table.do("grant-item", character=ayla, item="Wand", quantity=2, charges=1, effect=effect)
    table.do("use-item", by=ALICE, character=ayla, item="Wand")
    assert {item.label: item.charges for item in table[ayla].items.values()} == {"Wand": 1, "Wand #2": 0}
    assert table[ayla].effects["wand"].rounds == 3
    with refused(table, "no charges left", "item"):
        table.do("use-item", by=ALICE, character=ayla, item="Wand #2")
    table.do("undo", seq=2, reason="A slip")
    assert (table[ayla].items["wand"].quantity, table[ayla].effects) == (2, {})


def test_a_magic_weapon_is_not_sold_at_the_plain_price(table, ayla):
    table.do("grant-item", character=ayla, item="Dagger +1")
    with refused(table, "A GM can name one", "item"):
        table.do("sell", by=ALICE, character=ayla, item="Dagger +1")


def all_that_alice_gets(game, **truth):
    table = Remembering(GAMES[game])
    ayla, brom = table.add(ALICE, name="Ayla"), table.add(BOB, name="Brom")
    dagger = {"character": ayla, "item": "Dagger"}
    table.do("grant-item", character=ayla, looks_like="Dagger", quantity=3, **truth)
    table.do("equip", by=ALICE, **dagger)
    table.do("give", by=ALICE, **dagger, to=brom)
    table.do("put-in-stash", by=ALICE, **dagger)
    with refused(table, "unidentified"):
        table.do("use-item", by=ALICE, **dagger)
    attack = {"character": ayla, "target": brom, "weapon": "Dagger"}
    odds = table.preview("attack", by=ALICE, **attack)
    table.do("attack", by=ALICE, **attack)
    assert len(table.table.true_items) == 1
    scene = table.scene(ALICE).as_known()
    entries = [draft for draft in table.log if draft.visibility != Visibility.GM]
    file = definitions_for(table[ayla], table.table)
    return entries, odds, scene.sheets, scene.table, list(player_views(scene)), file


@pytest.mark.parametrize("game", sorted(GAMES))
def test_twin_tables_differ_in_nothing_that_a_player_gets(game):
    magic = all_that_alice_gets(
        game, item="Dagger +3", bonuses=CHARMING, healing="1d4", charges=7, note="Hex"
    )
    assert magic == all_that_alice_gets(game, item="Tin toy")


def test_a_reveal_reaches_every_holder_and_is_undone(table, ayla, brom):
    table.do(
        "grant-item", character=ayla, item="Ring of Charm", looks_like="Band", quantity=3, bonuses=CHARMING
    )
    table.do("give", character=ayla, item="Band", to=brom)
    table.do("put-in-stash", character=ayla, item="Band")
    table.do("equip", character=ayla, item="Band")
    before, seq = table[ayla].scores["charisma"], len(table.past) + 1
    assert modified_score(table[ayla], "charisma") == before
    mark = table[ayla].items["band"].unidentified
    table.do("identify-item", mark=mark)
    assert [*table[ayla].items, *table[brom].items, *table.table.stash] == ["ring of charm"] * 3
    assert modified_score(table[ayla], "charisma") == before + 2
    with refused(table, "already been revealed"):
        table.do("identify-item", mark=mark)
    table.do("undo", seq=seq, reason="A slip")
    assert [*table[ayla].items, *table[brom].items, *table.table.stash] == ["band"] * 3
    assert table.table.true_items[mark].name == "Ring of Charm"


def test_one_that_comes_back_after_the_reveal_is_still_what_it_was(table, ayla, brom):
    gift = {"item": "Ring of Charm", "looks_like": "Band", "quantity": 2, "bonuses": CHARMING}
    table.do("grant-item", character=ayla, **gift)
    mark = table[ayla].items["band"].unidentified
    table.do("give", character=ayla, item="Band", to=brom)
    table.do("drop", character=brom, item="Band")
    dropped = len(table.past)
    table.do("identify-item", mark=mark)
    assert table.form("identify-item").choices["mark"] == []
    table.do("undo", seq=dropped, reason="A slip")
    table.do("identify-item", mark=mark)
    assert table[brom].items == table[ayla].items


def test_only_a_truth_that_nobody_holds_makes_room(table, ayla):
    table.do("grant-item", character=ayla, item="Ring of Charm", looks_like="Band")
    gone = {f"gone-{number}": Item(name="Tin toy") for number in range(MAX_ITEMS - 1)}
    table.table = table.table.but(true_items={**table.table.true_items, **gone})
    table.do("grant-item", character=ayla, item="Wand", looks_like="Stick")
    assert [choice.label for choice in table.form("identify-item").choices["mark"]] == [
        "Ring of Charm",
        "Wand",
    ]
    assert len(table.table.true_items) == MAX_ITEMS


def test_undoing_the_gift_tells_nothing(table, ayla):
    table.do("grant-item", character=ayla, item="Ring of Charm", looks_like="Band")
    table.do("undo", seq=1, reason="A slip")
    assert (table[ayla].items, table.table.true_items) == ({}, {})
    assert "Charm" not in repr([draft for draft in table.log if draft.visibility != Visibility.GM])


def test_an_item_that_tires_the_fatigued_exhausts_them(elric):
    id = elric.add(name="Cora", abilities={"strength": 14})
    elric.do("grant-item", character=id, item="Black Lotus", charges=2, effect={"condition": "Fatigued"})
    elric.do("use-item", character=id, item="Black Lotus")
    assert modified_score(elric[id], "strength") == 14 - 2
    assert "Exhausted" in elric.do("use-item", character=id, item="Black Lotus")[0].text
    assert modified_score(elric[id], "strength") == 14 - 6


@pytest.mark.parametrize("marked_equipped", [False, True])
def test_a_plus_that_was_stored_as_a_bare_name_counts_once_equipped(table, ayla, brom, marked_equipped):
    bare = Item(name="Dagger +1", equipped=marked_equipped)
    table.sheets = {**table.sheets, ayla: table[ayla].with_item(bare)}
    table.do("grant-item", character=brom, item="Dagger +1")
    table.do("equip", character=brom, item="Dagger +1")
    [_, row] = gear_section(table.scene(ALICE), table[ayla]).rows
    table.press(next(button for button in row.buttons if button.label == "Equip"), by=ALICE)
    assert table[ayla].items == table[brom].items
