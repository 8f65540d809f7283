"""The rulebook's five worked examples, through the service and the database."""

import pytest

from rules.iridium.combat import gear
from rules.iridium.data.occupations import OCCUPATIONS
from tests.rules.playing import worn


def armor(cast, id):
    state = cast.state()
    return gear.armor_points(state.sheets[id], state.table)


@pytest.mark.parametrize(("endurance", "life"), [(57, 14), (67, 17)])
def test_life_force(cast, endurance, life):
    """The book's Knight has too little Endurance to be one, so the minimum is lowered to let him in."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(OCCUPATIONS["knight"].minimums, "endurance", 57)
        faces = [50, 50, 80, 50, endurance, *[50] * 7]
        knight = cast.do("start-character", name="Drygar", faces=faces).body.result["character"]
        cast.do("choose-race", character=knight, race="human")
        cast.do("choose-occupation", character=knight, occupation="knight")
    cast.do("outfit-character", character=knight, faces=[16, 1, 1, 1])
    cast.do("finish-character", character=knight)
    assert (cast.sheet(knight).life, cast.sheet(knight).life_max) == (life, life)


def test_the_canyon(cast):
    cast.do("set-house-rules", real_dice=True)
    hero = cast.add(
        name="Drygar",
        attributes={"manual_dexterity": 46, "agility": 21},
        skills=[{"name": "Jump", "percent": 37, "related": ["reflexes"]}],
        experience={"reflexes": 97},
    )
    own = {"by": cast.alice, "character": hero}
    checks = {"attributes": ["manual_dexterity", "agility"], "skills": ["Jump"]}
    leap = cast.do("task", **own, **checks, difficulty="very_hard", faces=[45, 20, 36])
    assert leap.body.result == {"success": True}
    (task,) = cast.state().table.tasks
    cast.do("award-experience", characters=[hero], difficulty="very_hard", task=task)
    assert cast.sheet(hero).pool == 5
    cast.do("split-experience", **own, shares={"manual_work": 2, "reflexes": 3})
    cast.do("spend-advancement", **own, category="reflexes", on="raise_skill", skill="Jump", faces=[7])
    sheet = cast.sheet(hero)
    assert (sheet.experience["reflexes"], sheet.experience["manual_work"], sheet.pool) == (0, 2, 0)
    assert sheet.skills["jump"].value == 44
    assert cast.state().table.tasks == {}


def test_the_mace(cast):
    hero = cast.add(name="Drygar", items=worn("Mace"), weapon_experience=[{"weapon": "Mace", "points": 49}])
    post = cast.add(cast.bob, name="Post")
    swing = {"character": hero, "target": post, "weapon": "mace", "maneuver": "average"}
    cast.do("attack", **swing, faces=[100, 18])
    for _ in range(49):
        cast.do("attack", **swing, faces=[100])
    cast.do("attack", **swing, faces=[100, 17])
    assert cast.sheet(hero).weapons["mace"].tree() == {"weapon": "Mace", "level": 3, "points": 0, "bonus": 35}
    hit = cast.do("attack", **swing, faces=[23, 1]).body.steps[0]
    assert (hit.target, hit.total, hit.success) == (75, 23, True)


@pytest.mark.parametrize("monster", [True, False])
def test_the_orc(cast, monster):
    cast.do("set-house-rules", damage_modifiers=False)
    drygar = cast.add(name="Drygar", life={"max": 14}, items=worn("Mace", "Chain Mail"))
    if monster:
        written = {
            "name": "Orc",
            "life": "4",
            "armor_points": 5,
            "attacks": [{"name": "Scimitar", "damage": "1d8"}],
        }
        orc = cast.spawn(written=written)
    else:
        orc = cast.add(cast.bob, name="Orc", life={"max": 4}, items=worn("Scimitar", "Leather"))

    def attack(who, whom, maneuver, *faces):
        result = cast.do(
            "attack", character=who, target=whom, maneuver=maneuver, faces=list(faces)
        ).body.result
        return result["outcome"], result["damage"]

    assert attack(drygar, orc, "average", 10, 90, 10, 4) == ("through", 4)
    assert (armor(cast, orc), cast.sheet(orc).life) == (1, 4)
    assert attack(orc, drygar, "average", 53) == ("miss", 0)
    assert attack(drygar, orc, "hard", 24, 21) == ("blocked", 0)
    assert attack(orc, drygar, "average", 10, 90, 10, 8) == ("through", 8)
    assert (armor(cast, drygar), cast.sheet(drygar).life) == (12, 14)
    assert attack(drygar, orc, "average", 10, 90, 10, 5) == ("through", 5)
    assert (armor(cast, orc), cast.sheet(orc).life, cast.sheet(orc).status) == (0, 0, "unconscious")
    assert attack(drygar, orc, "average", 10, 6) == ("through", 6)
    assert (cast.sheet(orc).life, cast.sheet(orc).status) == (-6, "dead")


def test_the_wall_of_fire(cast):
    skills = [{"name": f"{name}: Pyromancy", "percent": 56} for name in ("Arcane Knowledge", "Magic Use")]
    wizard = cast.add(name="Isaura", occupation="pyromancer", skills=skills)
    entry = cast.do("cast", character=wizard, spell="Wall of fire", difficulty="hard", faces=[30, 67])
    assert entry.body.result == {
        "success": False,
        "target": 46,
        "outcome": "fades",
        "damage": 0,
        "healing": 0,
    }
    assert entry.body.text == "Isaura fails to cast Wall of fire, missing by 21: the energy fades."
    assert (cast.sheet(wizard).life, cast.sheet(wizard).experience["spell"]) == (10, 0)
