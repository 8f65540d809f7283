"""Each game's checks, awards, attacks and spells, with real dice."""

import pytest

from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast


class Table(Api):
    def add(self, name, **paper):
        return ok(self.post("characters/", {"name": name, **paper}), 201)["id"]

    def sheet(self, id):
        return ok(self.get(f"/characters/{id}/"))

    def result(self, action, /, **inputs):
        return ok(self.act(action, **inputs))["result"]


@pytest.fixture
def iridium(db):
    return Table(Cast("iridium").gm)


@pytest.fixture
def elric(db):
    return Table(Cast("elric").gm)


def worn(*names):
    return [{"name": name, "quantity": 1, "equipped": True} for name in names]


def test_an_iridium_check_must_roll_below_its_target(iridium):
    id = iridium.add("Ash", attributes={"manual_dexterity": 46}, skills=[{"name": "Jump", "percent": 37}])
    made = iridium.result("check", character=id, attribute="manual_dexterity", faces=[45])
    tied = iridium.result("check", character=id, skill="JUMP", modifier=-7, faces=[30])
    assert (made["success"], made["target"], tied["success"], tied["target"]) == (True, 46, False, 30)


def test_iridium_experience_goes_into_a_category(iridium):
    id = iridium.add("Ash", experience={"reflexes": 98})
    ok(iridium.act("award-experience", characters=[id], points=5, category="reflexes", reason="The canyon"))
    assert iridium.sheet(id)["experience"]["reflexes"] == 3


def test_an_iridium_attack_rolls_hit_block_armor_damage_and_level_up(iridium):
    skilled = [{"weapon": "Mace", "level": 3, "points": 49, "bonus": 35}]
    drygar = iridium.add("Drygar", items=worn("mace"), weapon_experience=skilled)
    orc = iridium.add("Orc", items=worn("leather", "scimitar"), life={"current": 4, "max": 4})
    attack = {"character": drygar, "target": orc, "weapon": "MACE", "maneuver": "average"}
    assert "d6" in refused(iridium.act("attack", **attack, faces=[74, 40, 74]))
    # 74 is below 40 + 35, and 40 is not below 40. The mace's 6 + 1 takes the leather's 5, and 2 LFP.
    assert iridium.result("attack", **attack, faces=[74, 40, 74, 6, 12])["damage"] == 7
    assert (iridium.sheet(orc)["armor_points"], iridium.sheet(orc)["life"]["current"]) == (0, 2)
    assert [w for w in iridium.sheet(drygar)["weapon_experience"] if w["weapon"] == "Mace"] == [
        {"weapon": "Mace", "level": 4, "points": 0, "bonus": 47}
    ]


def test_an_iridium_spell_rolls_tap_then_cast(iridium):
    skills = [{"name": f"{skill}: Pyromancy", "percent": 56} for skill in ("Arcane Knowledge", "Magic Use")]
    id = iridium.add("Ember", occupation="pyromancer", skills=skills)
    spell = {"character": id, "spell": "Wall of fire", "difficulty": "hard"}
    faded = iridium.result("cast", **spell, faces=[10, 67])
    assert (faded["success"], faded["target"]) == (False, 46)
    assert iridium.result("cast", **spell, faces=[10, 45])["success"] is True
    assert iridium.sheet(id)["experience"]["spell"] == 4


def test_an_elric_check_must_reach_its_dc(elric):
    id = elric.add("Dyvim", abilities={"strength": 14}, skills=[{"name": "Climb", "ranks": 3}])
    climb = {"character": id, "skill": "climb", "modifier": 1, "dc": 15}
    # 3 ranks, +2 for Strength 14, and the modifier.
    assert [elric.result("check", **climb, faces=[face])["success"] for face in (8, 9)] == [False, True]
    assert elric.result("check", character=id, attribute="strength", dc=12, faces=[10])["success"] is True


def test_elric_experience_is_one_total(elric):
    id = elric.add("Dyvim", experience=200)
    ok(elric.act("award-experience", characters=[id], points=500, reason="The tower"))
    assert elric.sheet(id)["experience"] == 700


def test_an_elric_attack_rolls_parry_attack_confirmation_and_damage(elric):
    blade = {"items": worn("longsword"), "weapon_groups": ["blades"], "abilities": {"strength": 14}}
    dyvim = elric.add("Dyvim", **blade)
    guard = elric.add("Guard", items=worn("leather"), life={"current": 20, "max": 20})
    attack = {"character": dyvim, "target": guard, "weapon": "Longsword"}
    # A confirmed 19 rolls 1d8 + 2 twice, and leather stops 2.
    assert elric.result("attack", **attack, faces=[10, 19, 15, 5, 3])["damage"] == 10
    assert elric.result("attack", **attack, faces=[18, 2])["damage"] == 0
    assert elric.sheet(guard)["life"]["current"] == 10


def test_an_elric_spell_costs_magic_and_brings_chaos(elric):
    id = elric.add("Dyvim", abilities={"intelligence": 16, "power": 16}, spells=["Lassa's Zephyr"])
    assert elric.result("cast", character=id, spell="lassa's zephyr")["success"] is True
    sheet = elric.sheet(id)
    assert (sheet["magic_points"], sheet["alignment_points"]["chaos"]) == ({"current": 15, "max": 16}, 1)
