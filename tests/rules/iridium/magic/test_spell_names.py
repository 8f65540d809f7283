"""A character who brings a spell to a campaign that has one of that name."""

import pytest

from rules.shared.roster.travel import definitions_for
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, GM


def hydromancer_with_a_hard_shield(name="Shield", field="Hydromancy"):
    """Her character file."""
    home = Iridium()
    id = home.wizard(field="Hydromancy")
    home.do("rate-spell", spell=name, field=field, difficulty="hard", offer=True)
    home.do("cast", character=id, spell=name, faces=[99])
    return {"sheet": home[id].tree(), "definitions": definitions_for(home[id], home.table)}


def add_easy_shield(game, field):
    game.do("rate-spell", spell="Shield", field=field, difficulty="easy", offer=True)


def spells(game):
    return {spell.name: (spell.field, spell.difficulty) for spell in game.table.spells.values()}


@pytest.mark.parametrize("by", [GM, ALICE], ids=["gm", "player"])
def test_she_keeps_a_spell_whose_name_another_field_has(game, by):
    add_easy_shield(game, "Pyromancy")
    id = game.result("import-character", by=by, **hydromancer_with_a_hard_shield())["character"]
    if by is ALICE:
        assert list(spells(game)) == ["Shield"]
        game.do("approve", character=id)
    assert spells(game) == {"Shield": ("Pyromancy", "easy"), "Shield (Hydromancy)": ("Hydromancy", "hard")}
    assert game.result("cast", character=id, spell="Shield", faces=[99])["target"] == 50 - 10


def test_the_name_is_taken_while_she_waits_for_approval(game):
    id = game.result("import-character", by=ALICE, **hydromancer_with_a_hard_shield())["character"]
    add_easy_shield(game, "Pyromancy")
    game.do("approve", character=id)
    assert spells(game)["Shield (Hydromancy)"] == ("Hydromancy", "hard")


def test_she_keeps_a_spell_of_no_field(game):
    add_easy_shield(game, "Pyromancy")
    id = game.result("import-character", **hydromancer_with_a_hard_shield(field=""))["character"]
    assert game.result("cast", character=id, spell="Shield (any field)", faces=[99])["target"] == 50 - 10


@pytest.mark.parametrize("name", ["Shield", "Shield (Hydromancy)"])
@pytest.mark.parametrize("field_here", ["Hydromancy", ""])
def test_a_spell_that_she_can_already_cast_here_keeps_the_campaigns_figures(game, name, field_here):
    add_easy_shield(game, field_here)
    game.do("import-character", **hydromancer_with_a_hard_shield(name))
    assert spells(game) == {"Shield": (field_here, "easy")}
