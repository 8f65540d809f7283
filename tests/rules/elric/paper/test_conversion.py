import pytest

from rules.elric.game import ELRIC
from tests.rules.elric.young_kingdoms import FIGHTER


def paper(table, id):
    return ELRIC.to_paper(table[id], table.table)


def test_numbers_are_final_and_the_rest_takes_defaults(table):
    shown = paper(table, table.add(name="Saxif", race="Melnibonéan", level=7, abilities={"constitution": 9}))
    assert (shown["race"], shown["experience"], shown["abilities"]["power"]) == ("melnibonean", 21_000, 10)
    assert (shown["life"], shown["magic_points"]) == ({"current": 9, "max": 9}, {"current": 10, "max": 10})


def test_a_shown_sheet_can_be_typed_back_in(table):
    id = table.fighter(
        personality="tough",
        life={"current": -2, "max": 40},
        status="stable",
        skills=[{"name": "other language (Yuric)", "ranks": 3}],
        feats=[
            "Toughness",
            "Toughness (2)",
            {"name": "Grim", "bonuses": [{"to": "Intimidate", "amount": 2}]},
        ],
        spells=[{"name": "Hell's Fortress", "level": 2}, {"name": "Family curse", "level": 3}],
        parries_with="bare hands",
        gold=1.5,
    )
    assert table[table.add(**paper(table, id))].but(id=id) == table[id]


@pytest.mark.parametrize(
    ("message", "fields"),
    [
        ("no skill called Juggling", {"skills": [{"name": "Juggling"}]}),
        ("Ride is listed twice", {"skills": [{"name": "Ride"}, {"name": "ride"}]}),
        ("give its level", {"spells": ["Family curse"]}),
        ("is of level 3", {"spells": [{"name": "Fireball", "level": 1}]}),
        ("maximum of 5", {"life": {"current": 6, "max": 5}}),
        ("least allowed is 0", {"magic_points": {"current": -1}}),
        ("20", {"level": 21}),
    ],
)
def test_what_a_paper_sheet_is_refused_for(table, message, fields):
    table.refuses(message, "enter-character", sheet=FIGHTER | fields)


@pytest.mark.parametrize(
    ("message", "dice"), [("100 dice", "101d2"), ("10,000", "2d10000"), ("at character 2", "2d")]
)
def test_a_creatures_dice_are_checked(table, message, dice):
    table.refuses(message, "add-monsters", written={"name": "Blob", "hit_points": dice})


def test_each_creature_rolls_its_own_hit_points(table):
    table.do("add-monsters", written={"name": "Oonai", "hit_points": "1d8+2"}, count=2, faces=[3, 10, 8, 10])
    assert [(sheet.life, sheet.life_max) for sheet in table.sheets.values()] == [(5, 5), (10, 10)]


def test_names_are_read_as_people_type_them(table):
    items = [{"name": name, "equipped": True} for name in ("long sword", "CHAIN MAIL")]
    id = table.fighter(items=items, skills=[{"name": "move_quietly", "ranks": 2}], spells=["runesleep"])
    assert [item.name for item in table[id].items.values()] == ["Longsword", "Chainmail"]
    assert list(table[id].grimoire) == ["the runesleep"]
    # 2 ranks, Dexterity +1 and chainmail's -5.
    assert table.do("check", character=id, skill="Move-Quietly", faces=[10])[0].result["total"] == 8
    blow = table.do("attack", character=id, target=table.beast(), weapon="long_sword", faces=[1, 10, 4])
    assert blow[0].result["damage"] == 7


def test_someone_unconscious_on_paper_sleeps_until_woken(table):
    id = table.fighter(status="unconscious")
    assert table[id].status == "unconscious"
    table.do("wake", character=id)
    assert table[id].status == "ok"
