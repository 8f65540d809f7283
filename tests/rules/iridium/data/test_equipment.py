import pytest

from rules.core.view import Grid, HouseRule
from rules.iridium.game import IRIDIUM
from rules.iridium.table import IridiumHouseRules
from tests.rules.playing import worn

WEAPONS = """Dagger|1d4|5 gold|yes; Hand Axe|1d4+1|7 gold|yes; Club|1d4+2|9 gold|no; Mace|1d6|10 gold|yes;
Scimitar|1d8|12 gold|yes; Short Sword|1d6+2|15 gold|yes; Long Sword|2d6|20 gold|yes;
Broadsword|2d6+1|23 gold|yes; Warhammer|2d6+2|24 gold|yes; Battle Axe|3d6|30 gold|yes;
Bow|as its Arrows|40 gold|no; Arrows|1d6x2|20 gold for 25|no; Lance|2d6|20 gold|yes; Oak Staff|1d4|4 gold|no;
Bone Staff|1d4|5 gold|no; Unarmed|1d2|Not for sale|no"""
ARMOR = """Robes|1|2 gold|no; Leather|5|10 gold|no; Chain Mail|20|50 gold|yes; Half Plate|30|250 gold|yes;
Full Plate|45|1,250 gold|yes; Field Plate|65|6,300 gold|yes; Battle Suit|90|31,500 gold|yes;
Leather Helmet|1|3 gold|no; Bronze Helmet|2|6 gold|yes; Iron Helmet|3|9 gold|yes; Leather Gloves|1|3 gold|no;
Gauntlets|4|15 gold|yes"""
GOODS = """Food|1 gold; Water|1 gold; Waterskin|2 gold; Rope|1 gold; Clothing|1 gold; Bottle|2 gold;
Pouch|1 gold; Belt|1 gold; Paper|5 gold; Pen|10 gold; Ink|6 gold; Backpack|5 gold; Horse|Not for sale;
Quiver|Not for sale; Instrument|Not for sale"""


def rows(text):
    return [row.strip().split("|") for row in text.split(";")]


def grids(game, key):
    chapter = next(chapter for chapter in IRIDIUM.chapters(game.table) if chapter.key == key)
    return [block.rows for block in chapter.blocks if isinstance(block, Grid)]


def test_the_rules_page_has_every_figure_and_price(game):
    weapons, armor, goods = grids(game, "equipment")
    assert weapons == rows(WEAPONS)
    assert [[name, *rest] for name, _, *rest in armor] == rows(ARMOR)
    assert [row[:2] for row in goods] == rows(GOODS)


def test_the_rules_page_follows_the_campaigns_own_figures(game):
    game.do("set-ware", ware={"name": "Lance", "use": "weapon", "damage": "3d6"})
    assert ["Lance", "3d6", "20 gold", "yes"] in grids(game, "equipment")[0]


def test_the_magic_page_gives_each_rows_range(game):
    _, knowledge, failure = grids(game, "magic")
    assert [row[0] for row in knowledge] == ["up to 20", "21–40", "41–60", "61–80", "81–99", "100 or more"]
    assert [row[0] for row in failure] == ["up to 30", "31–50", "51–60", "61–70", "71 or more"]


def test_every_house_rule_is_on_a_rules_page(game):
    blocks = [block for chapter in IRIDIUM.chapters(game.table) for block in chapter.blocks]
    assert {block.field for block in blocks if isinstance(block, HouseRule)} == set(
        IridiumHouseRules.model_fields
    )


@pytest.mark.parametrize(("item", "points"), [("Chain Mail", 22), ("Iron Helmet", 9), ("Gauntlets", 10)])
def test_one_piece_of_each_kind_is_worn(game, item, points):
    hero = game.add(name="A", items=[*worn("Leather", "Leather Helmet", "Leather Gloves"), {"name": item}])
    game.do("equip", character=hero, item=item)
    assert IRIDIUM.to_paper(game[hero], game.table)["armor_points"] == points


def test_a_sheet_read_from_the_api_can_be_typed_in_again(game):
    first = game[game.result("quick-character", name="Wren")["character"]]
    paper = IRIDIUM.to_paper(first, game.table)
    again = IRIDIUM.to_paper(game[game.add(**paper)], game.table)
    assert again | {"id": first.id} == paper
