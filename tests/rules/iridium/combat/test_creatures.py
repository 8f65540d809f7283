from rules.iridium.game import IRIDIUM
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, GM, worn

# Numbers that nothing else in these fights comes to.
TROLL = {"name": "Troll", "life": "7777", "armor_points": 4444, "weapon_bonus": 333}


def test_each_monster_rolls_its_own_life(game):
    ids = game.result("add-monsters", written={"name": "Orc", "life": "1d6-2"}, count=3, faces=[6, 4, 1])
    assert [game[id].life for id in ids["characters"]] == [4, 2, 1]


def test_a_public_attack_holds_none_of_a_monsters_numbers(game):
    hero, troll = game.add(name="Ann", life={"max": 50}, items=worn("Mace", "Leather")), game.monster(**TROLL)
    public, secret = game.do("attack", character=troll, target=hero, faces=[50, 100, 50, 3])
    assert [step.target for step in public.steps[:3]] == [None, 40, None]
    assert [step.target for step in secret.steps[:2]] == [373, 373]
    assert "373" not in repr(public)
    assert not any(step.faces for step in secret.steps)

    game.do("set-block", character=troll, blocks=False)
    public, secret = game.do("attack", by=ALICE, character=hero, target=troll, faces=[1, 1, 3])
    assert (public.visibility, secret.visibility) == ("public", "gm")
    assert [step.text for step in secret.steps] == ["Troll: Armor Points 4444 → 4440"]
    assert "444" not in repr(public)


def test_a_players_odds_say_nothing_of_the_monster():
    def seen(actor, **written):
        game = Iridium()
        blow = {"character": game.add(name="Ann", items=worn("Mace")), "target": game.monster(**written)}
        game.do("attack", **blow, faces=[100])
        buttons = IRIDIUM.fight_buttons(game.scene(actor), game[blow["character"]])
        return game.form("attack", actor, **blow), game.preview("attack", actor, **blow), buttons

    assert seen(ALICE, name="Troll") == seen(ALICE, **TROLL)
    assert seen(GM, name="Troll") != seen(GM, **TROLL)
    assert seen(ALICE)[0].choices["maneuver"][3].hint == "24% to hit, 7 damage on average if it gets through"


def test_a_hidden_attacker_stays_unnamed(game):
    hero, lurker = game.add(name="Ann", life={"max": 3}), game.monster(name="Lurker", hidden=True)
    secret, public = game.do("attack", character=lurker, target=hero, faces=[1, 100, 2])
    assert (secret.visibility, public.visibility) == ("gm", "public")
    assert public.text == "Something unseen attacks Ann and deals 3 damage. Ann falls unconscious."
    assert lurker not in repr(public)


def test_the_victim_of_a_hidden_attacker_reads_of_a_miss(game):
    hero, lurker = game.add(name="Ann"), game.monster(name="Lurker", hidden=True)
    _, public = game.do("attack", character=lurker, target=hero, faces=[100])
    assert public.text == "Something unseen attacks Ann and misses."


def test_a_hidden_target_stays_unnamed(game):
    hero, lurker = game.add(name="Ann"), game.monster(name="Lurker", hidden=True)
    _, public = game.do("attack", character=hero, target=lurker, faces=[100])
    assert public.text == "Ann attacks something unseen and misses."
    assert lurker not in repr(public)
