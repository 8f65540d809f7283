"""Swarms and the will-o'-wisp, whom only some spells affect. Every save here is a natural 1 or 20."""

import pytest


def loss(table, name, action, **inputs):
    id = table.bring(name)
    before = table[id].life
    table.do(action, targets=[id], **inputs)
    return before - table[id].life


@pytest.mark.parametrize(
    ("name", "spell", "faces", "damage"),
    [
        ("Locust Swarm", "Burning Hands", [3, 2, 1], 7),  # 5, and half of 5
        ("Locust Swarm", "Burning Hands", [3, 2, 20], 3),  # 2 after the save, and half of 2
        ("Locust Swarm", "Magic Missile", [4], 0),
        ("Will-O'-Wisp", "Magic Missile", [4], 5),
        ("Will-O'-Wisp", "Burning Hands", [3, 2], 0),
    ],
)
def test_a_spells_damage(table, name, spell, faces, damage):
    caster = table.sorcerer(spell, level=2)
    assert loss(table, name, "cast", character=caster, spell=spell, faces=faces) == damage


@pytest.mark.parametrize(("name", "damage"), [("Locust Swarm", 9), ("Hellwasp Swarm", 9), ("Ogre", 6)])
def test_a_hazard_fills_an_area(table, name, damage):
    assert loss(table, name, "hazard", dice="1d6", faces=[6]) == damage


def test_two_vulnerabilities_double_the_damage(table):
    beast = table.beast(vulnerabilities=["fire", "area damage"])
    table.do("hazard", targets=[beast], dice="1d6 fire", faces=[5])
    assert table[beast].life == 30 - 10


@pytest.mark.parametrize(("name", "faces", "held"), [("Rat Swarm", [], False), ("Hellwasp Swarm", [1], True)])
def test_only_a_hive_mind_can_be_held(table, name, faces, held):
    caster, swarm = table.sorcerer("Hold Monster", level=9), table.bring(name)
    table.do("cast", character=caster, spell="Hold Monster", targets=[swarm], faces=faces)
    assert table[swarm].has_effect("Paralyzed") == held
