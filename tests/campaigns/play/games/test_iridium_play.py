"""Attacks and spells as the log keeps them: what a player can read, and what an undo takes back."""

import pytest

from rules.dice.source import NeedDie

ORC = {"name": "Orc", "life": "3", "attacks": [{"name": "Scimitar", "damage": "1d8"}]}
MAGIC = [{"name": "Magic Use: Pyromancy", "percent": 50}]


def test_real_dice_are_asked_for_in_turn(cast):
    record = [{"weapon": "Mace", "points": 49}]
    gear = [{"name": name, "equipped": True} for name in ("Mace", "Leather")]
    ann, bo = (cast.add(name=name, items=gear, weapon_experience=record) for name in ("Ann", "Bo"))
    faces, asked = [], []
    for face in (1, 100, 1, 2, 7, 9):
        with pytest.raises(NeedDie) as need:
            cast.do("attack", character=ann, target=bo, faces=faces)
        asked.append((need.value.sides, need.value.purpose))
        faces.append(face)
    assert asked == [
        (100, "Ann's attack"),
        (100, "Bo's block"),
        (100, "breaching Bo's armor"),
        (6, "damage"),
        (20, "Ann's new level with Mace"),
        (20, "Bo's new level with Mace"),
    ]
    assert cast.do("attack", character=ann, target=bo, faces=faces).body.result["damage"] == 3
    assert [cast.sheet(id).weapons["mace"].bonus for id in (ann, bo)] == [7, 9]


def test_a_killing_blow_is_undone_and_a_later_attack_stays(cast):
    hero = cast.add(name="Ann", life={"max": 2}, items=[{"name": "Leather", "equipped": True}])
    friend = cast.add(cast.bob, name="Bo")
    orc = cast.spawn(written=ORC)
    before = cast.sheet(hero)
    blow = cast.do("attack", character=orc, target=hero, maneuver="hard", faces=[1, 100, 1, 8])
    assert cast.sheet(hero).status == "dead"
    cast.do("attack", character=orc, target=friend, maneuver="easy", faces=[1, 100, 4])
    cast.do("undo", seq=blow.seq, reason="Wrong target")
    assert (cast.sheet(hero), cast.sheet(friend).life) == (before, 6)


def test_a_spell_that_strikes_a_hidden_monster_tells_players_nothing_of_it(cast):
    wizard = cast.add(name="Isaura", life={"max": 30}, skills=MAGIC)
    orc = cast.spawn(written=ORC, hidden=True)
    spell = {"character": wizard, "spell": "Nova", "damage": "1d6"}
    cast.do("cast", **spell, difficulty="easy", targets=[orc], faces=[1, 1, 2])
    cast.do("cast", **spell, difficulty="heroic", faces=[1, 100, 1, 1, 1, 1])
    (feedback,) = cast.state().table.feedbacks
    cast.do("settle-feedback", feedback=feedback, characters=[orc])
    assert cast.sheet(orc).life == 3 - 2 - 4
    read = "".join(entry.body.model_dump_json() for entry in cast.log(cast.alice) if entry.body)
    assert "Nova" in read
    assert "Orc" not in read
    assert orc not in read
