"""Delay, ready and a group's attack, as the table page offers them."""

ORC = {"name": "Orc", "turn_speed": 987}


def test_the_banner_offers_to_hold_a_turn_and_then_to_step_in(cast, alice, gm, brin):
    orc = cast.spawn(written=ORC)
    cast.do("start-encounter")
    assert any("/delay/" in url for url in gm.table().taps)
    assert not any("/delay/" in url for url in alice.table().taps)
    cast.do("ready", character=orc, plan="pull the lever")
    assert "Act now: Orc" in gm.table().text
    assert "Ready: pull the lever" in gm.table().text
    assert "Orc Unhurt Ready" in alice.table().text
    assert "lever" not in alice.table().html
    assert "Act now" not in alice.table().text
    assert any("/delay/" in url for url in alice.table().taps)


def test_a_monster_with_others_of_its_kind_is_offered_the_groups_attack(cast, gm, brin):
    cast.do("add-monsters", written=ORC, count=3)
    cast.do("start-encounter")
    assert "All 3 attack" in gm.table().text
