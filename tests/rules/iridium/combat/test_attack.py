import pytest

from rules.iridium.combat import gear
from rules.iridium.game import IRIDIUM
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, BOB, worn

# A maneuver's highest face that succeeds, and its damage from a roll of 5.
MANEUVERS = {
    "very_easy": (69, 4),
    "easy": (54, 5),
    "average": (39, 6),
    "hard": (24, 10),
    "very_hard": (9, 15),
    "heroic": (1, 20),
}


def duel(game, attacker=None, defender=None):
    """The inputs of an Easy attack with a mace, which leaves damage as it is rolled."""
    first = game.add(ALICE, **{"name": "Ann", "items": worn("Mace"), **(attacker or {})})
    second = game.add(BOB, **{"name": "Bo", "life": {"max": 30}, **(defender or {})})
    return {"by": ALICE, "character": first, "target": second, "maneuver": "easy"}


def skilled(weapon, **record):
    return {"items": worn(weapon), "weapon_experience": [{"weapon": weapon, **record}]}


@pytest.mark.parametrize("maneuver", MANEUVERS)
def test_each_maneuvers_edge_for_hit_block_and_armor(game, maneuver):
    best, damage = MANEUVERS[maneuver]
    blow = duel(game, defender={"items": worn("Full Plate")}) | {"maneuver": maneuver}
    for faces, outcome in (
        ([best + 1], "miss"),
        ([best, best], "blocked"),
        ([best, best + 1, best + 1], "deflected"),
    ):
        assert game.result("attack", **blow, faces=faces) == {
            "success": False,
            "outcome": outcome,
            "damage": 0,
        }
    assert game.result("attack", **blow, faces=[best, best + 1, best, 5])["damage"] == damage
    assert gear.armor_points(game[blow["target"]], game.table) == 45 - damage


@pytest.mark.parametrize("maneuver", MANEUVERS)
def test_with_modifiers_off_only_the_dice_count(maneuver):
    game = Iridium(damage_modifiers=False)
    assert game.result("attack", **duel(game) | {"maneuver": maneuver}, faces=[1, 100, 5])["damage"] == 5


def test_damage_is_never_below_0(game):
    game.do("set-ware", ware={"name": "Mace", "use": "weapon", "damage": "1d6-3"})
    blow = duel(game) | {"maneuver": "very_easy"}
    assert game.result("attack", **blow, faces=[1, 100, 1])["damage"] == 0
    assert game[blow["target"]].life == 30


def test_what_each_target_is_made_of(game):
    dark = {"race": "dark_elf", "in_sunlight": True}
    defender = skilled("Dagger", bonus=7) | dark | {"items": worn("Dagger", "Leather")}
    blow = duel(game, skilled("Mace", bonus=20) | dark | {"skills": [{"name": "Swordplay"}]}, defender)
    steps = game.do("attack", **blow, modifier=3, faces=[1, 100, 100])[0].steps
    assert [step.target for step in steps] == [55 + 20 + 3 - 10, 55 + 7 - 10, 68]


def test_damage_comes_off_body_then_helmet_then_gloves_then_life(game):
    blow = duel(
        game, defender={"items": [*worn("Gauntlets", "Iron Helmet", "Leather"), {"name": "Chain Mail"}]}
    )

    def after(*faces):
        game.do("attack", **blow, faces=[1, 100, *faces])
        sheet = game[blow["target"]]
        return [
            sheet.items[key].wear for key in ("leather", "iron helmet", "gauntlets", "chain mail")
        ], sheet.life

    assert after(1, 6) == ([5, 1, 0, 0], 30)
    assert after(1, 3) == ([5, 3, 1, 0], 30)
    assert after(1, 5) == ([5, 3, 4, 0], 28)
    assert after(2) == ([5, 3, 4, 0], 26)


def test_the_fallen_do_not_block_and_the_dead_are_left_alone(game):
    blow = duel(game, defender={"life": {"max": 3}})
    (entry,) = game.do("attack", **blow, faces=[1, 100, 3])
    assert entry.text == "Ann attacks Bo (Mace, Easy) and deals 3 damage. Bo falls unconscious."
    game.refuses("Bo is unconscious", "attack", character=blow["target"], target=blow["character"])
    assert game.do("attack", **blow, faces=[1, 5])[0].tags == ["death"]
    game.refuses("Bo is dead", "attack", **blow)
    game.refuses("Bo is dead", "attack", character=blow["target"], target=blow["character"])


def test_impossible_attacks_draw_no_die(game):
    blow = duel(game)
    game.refuses("no weapon called Lance", "attack", **blow, weapon="Lance")
    game.refuses("someone else", "attack", **blow | {"target": blow["character"]})
    game.refuses("no such character", "attack", **blow | {"target": "elsewhere"})
    game.refuses("no such character", "attack", **blow | {"target": game.monster(hidden=True)})
    game.refuses("not your character", "attack", **blow | {"by": BOB})


def test_each_shot_spends_an_arrow(game):
    blow = duel(game, {"items": [*worn("long bow"), {"name": "arrows", "quantity": 2}]})
    game.do("attack", **blow, faces=[100])
    (entry,) = game.do("attack", **blow, faces=[1, 100, 4])
    assert entry.text.endswith("deals 8 damage. Ann is out of arrows.")
    game.refuses("no arrows left", "attack", **blow)


def test_the_standing_choice_of_block(game):
    blow = duel(game, defender={"items": [*worn("Bow", "Club"), {"name": "Dagger"}]})
    own = {"by": BOB, "character": blow["target"]}

    def block():
        return game.do("attack", **blow, faces=[1, 1])[0].steps[1].text

    assert block() == "Bo blocks (Club)"
    game.refuses("can't block", "set-block", **own, weapon="Bow")
    game.do("set-block", **own, weapon="dagger")
    assert block() == "Bo blocks (Dagger)"
    for item in ("Dagger", "Club"):
        game.do("unequip", **own, item=item)
    assert game.result("attack", **blow, faces=[1, 1])["damage"] == 1, "only the bow is in hand"
    game.do("set-block", **own, weapon="unarmed")
    assert block() == "Bo blocks (Unarmed)"
    game.do("set-block", **own, blocks=False)
    assert game.result("attack", **blow, faces=[1, 1])["damage"] == 1


def test_every_attack_and_block_is_a_use_and_the_attacker_levels_first(game):
    blow = duel(game, skilled("Mace", points=48, bonus=5), skilled("Club", points=49))
    game.do("attack", **blow, faces=[100])
    assert game[blow["character"]].weapons["mace"].points == game[blow["target"]].weapons["club"].points == 49
    game.do("attack", **blow, faces=[1, 100, 6, 20, 3])
    assert game[blow["character"]].weapons["mace"].tree() == {
        "weapon": "Mace",
        "level": 2,
        "points": 0,
        "bonus": 25,
    }
    assert game[blow["target"]].weapons["club"].tree() == {
        "weapon": "Club",
        "level": 2,
        "points": 0,
        "bonus": 3,
    }


def test_a_carried_weapon_is_drawn(game):
    blow = duel(game, {"items": [{"name": "Dagger", "equipped": False}]})
    assert "(Unarmed, Easy)" in game.do("attack", **blow)[0].text
    game.do("attack", **blow, weapon="dagger")
    assert game[blow["character"]].items["dagger"].equipped


def test_one_button_repeats_the_last_attack_while_its_target_lives(game):
    hero, orc = game.add(name="Ann", items=worn("Mace")), game.monster(life="1")

    def buttons():
        return IRIDIUM.fight_buttons(game.scene(ALICE), game[hero])

    assert [(button.label, button.ask) for button in buttons()] == [("Attack Orc", True)]
    game.do("attack", character=hero, target=orc, maneuver="hard", faces=[100])
    again = buttons()[0]
    assert (again.label, again.ask, again.odds) == ("Again: Orc, Hard", False, None)
    assert game.result(again.action, **again.inputs, faces=[1, 100, 3])["damage"] == 6
    assert [button.label for button in buttons()] == ["Attack"]


def test_repair_costs_its_share_of_half_the_price(game):
    hero = game.add(
        name="A", gold=10, items=[{"name": "Chain Mail", "wear": 8}, {"name": "Leather", "wear": 5}]
    )
    own = {"by": ALICE, "character": hero}
    game.refuses("Only a GM", "repair", **own, item="Chain Mail", price=0)
    game.do("repair", **own, item="chain mail")
    assert (game[hero].gold, game[hero].items["chain mail"].wear) == (0, 0)
    game.refuses("no damaged Chain Mail", "repair", **own, item="Chain Mail")
    game.refuses("takes 5 gold", "repair", **own, item="Leather")
    game.do("start-encounter")
    game.refuses("middle of an encounter", "repair", **own, item="Leather")
    game.do("repair", character=hero, item="Leather", price=0)
    assert game[hero].items["leather"].wear == 0


def test_bare_hands_are_listed_once_they_are_used(game):
    id = game.add(name="A", items=worn("Mace"))

    def listed():
        return [line["weapon"] for line in game.game.to_paper(game[id], game.table)["weapon_experience"]]

    assert listed() == ["Mace"]
    game.do("attack", character=id, target=game.monster(), weapon="Unarmed", faces=[100])
    assert listed() == ["Mace", "Unarmed"]
