"""A creature's damage, from the editor to the blow."""

from tests.support.campaign_pages import url


def test_an_iridium_creatures_critical_range_does_not_divide_its_damage(cast):
    falchion = {"attacks:rows": "r0", "attacks.r0.name": "Falchion", "attacks.r0.damage": "2d4+4/18-20"}
    cast.client(cast.gm).post(url(cast, "creature-add"), {"name": "Orc", **falchion})
    orc, hero = cast.spawn(creature="Orc"), cast.add(name="Ann", life={"max": 30})
    # An Easy maneuver adds nothing to damage. The dice: a hit, a failed block, and two fours.
    cast.do("attack", character=orc, target=hero, maneuver="easy", faces=[1, 100, 4, 4])
    assert cast.sheet(hero).life == 18
