"""Monsters with attributes, skills and spells."""

import pytest

from rules.iridium.game import IRIDIUM

WITCH = {
    "name": "Witch",
    "attributes": {"perception": 63},
    "skills": [{"name": "Magic Use", "percent": 73}, {"name": "Arcane Knowledge", "percent": 50}],
    "spells": [{"name": "Hex", "targets": 1, "damage": "1d6+2", "leaves": {"restrictions": ["no block"]}}],
}


def test_a_monster_checks_what_it_has_and_only_gms_read_its_target(game):
    witch = game.monster(**WITCH)
    told, behind = game.do("check", character=witch, attribute="perception", faces=[62])
    assert (told.text, told.result) == (
        "Witch checks Perception and succeeds.",
        {"success": True, "total": 62},
    )
    assert (told.steps[0].target, behind.steps[0].target) == (None, 63)
    assert not game.result("check", character=witch, skill="magic use", faces=[73])["success"]
    game.refuses("has no Agility", "check", character=witch, attribute="agility")
    game.refuses("earns nothing from a task", "task", character=witch, attributes=["perception"])


def test_a_monster_casts_its_own_spell_and_keeps_its_numbers(game):
    hero, witch = game.add(name="Bran", life={"max": 12}), game.monster(**WITCH)
    assert IRIDIUM.fight_buttons(game.scene(), game[witch])[0].label == "Cast Hex"
    told = game.do("cast", character=witch, spell="hex", target=hero, faces=[72, 72, 3])[0]
    assert (game[hero].life, game[hero].restricted_by("no block").name) == (7, "Hex")
    assert [(step.target, step.terms) for step in told.steps] == [(None, ())] * 4
    assert (told.steps[2].text, "target" in told.result) == ("Damage", False)
    assert (game[witch].points("spell"), game.table.spells) == (0, {})
    failed = game.do("cast", character=witch, spell="hex", target=hero, faces=[72, 73])[0]
    assert failed.text == "Witch fails to cast Hex: the energy fades."


def test_a_hidden_caster_stays_unnamed(game):
    hero, witch = game.add(name="Bran", life={"max": 12}), game.monster(hidden=True, **WITCH)
    entries = game.do("cast", character=witch, spell="Hex", target=hero, faces=[1, 1, 3])
    [told] = [entry.text for entry in entries if entry.visibility == "public"]
    assert told.startswith("Something unseen casts a spell. Bran takes 5 damage.")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"skills": []}, "needs the skill Magic Use"),
        ({"spells": [{"name": "Hex"}, {"name": "hex"}]}, "each spell its own name"),
        (
            {"spells": [{"name": "Hex", "leaves": {"restrictions": ["no parry"]}}]},
            "Choose one of: no actions",
        ),
    ],
)
def test_a_creature_that_could_not_be_played_is_refused(game, change, words):
    game.refuses(words, "add-monsters", written=WITCH | change)
