"""Renaming spells, namesakes in different fields, and feedback that has no dice."""

from tests.rules.playing import ALICE, BOB


def spells(game):
    return {s.name: (s.field, s.difficulty, s.damage) for s in game.table.spells.values()}


def test_a_name_corrected_while_rating_renames_the_spell(game):
    game.do("propose-spell", by=ALICE, character=game.wizard(), spell="Firbal", damage="2d6", effect="Burns")
    [waiting] = game.waiting("Firbal")
    typed = {**waiting.buttons[0].inputs, "spell": "Fireball"}
    assert game.form("rate-spell", **typed).initial["damage"] == "2d6"
    game.do("rate-spell", **typed, difficulty="hard")
    assert spells(game) == {"Fireball": ("Pyromancy", "hard", "2d6")}
    assert game.table.spells["fireball"].effect == "Burns"


def test_a_spell_is_not_renamed_over_another(game):
    for name in ("Spark", "Flare"):
        game.do("rate-spell", spell=name, difficulty="easy")
    game.refuses(
        "already has a spell called Flare", "rate-spell", was="Spark", spell="flare", difficulty="hard"
    )


def test_two_fields_each_have_their_own_shield(game):
    fire, water = game.wizard(), game.wizard(field="Hydromancy", owner=BOB)
    game.do("propose-spell", by=ALICE, character=fire, spell="Shield")
    game.do("propose-spell", by=BOB, character=water, spell="Shield")
    game.refuses("already has", "propose-spell", by=BOB, character=water, spell="shield")
    game.do("rate-spell", spell="Shield", difficulty="easy")
    game.do("rate-spell", spell="Shield", field="Hydromancy", difficulty="hard")
    targets = [
        game.result("cast", character=id, spell="Shield", faces=[99])["target"] for id in (fire, water)
    ]
    assert targets == [60, 40]


def test_a_gm_adds_a_namesake_without_changing_the_first(game):
    game.do("rate-spell", spell="Shield", field="Pyromancy", difficulty="easy", damage="1d4")
    game.do("rate-spell", spell="Shield", field="Hydromancy", difficulty="hard")
    game.do(
        "cast", character=game.wizard(field="Terramancy"), spell="Shield", difficulty="heroic", faces=[99]
    )
    assert spells(game) == {
        "Shield": ("Pyromancy", "easy", "1d4"),
        "Shield (Hydromancy)": ("Hydromancy", "hard", ""),
        "Shield (Terramancy)": ("Terramancy", "heroic", ""),
    }


def test_feedback_without_damage_dice_reaches_the_gm(game):
    caster, friend = game.wizard(), game.add(name="Brom")
    # The target is 50 - 40, so 95 misses by 85. It reaches 4 + 5 + 6 yards.
    game.do("cast", character=caster, spell="Sleep", difficulty="heroic", faces=[1, 95, 4, 5, 6])
    [waiting] = game.waiting("Feedback")
    assert waiting.text == "Feedback from Sleep has four times its effect within 15 yards."
    [entry] = game.press(waiting.buttons[0], characters=[friend])
    assert entry.text == "The feedback from Sleep reaches 15 yards. It catches Brom."
    assert game.waiting("Feedback") == []
