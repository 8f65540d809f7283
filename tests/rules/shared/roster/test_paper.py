"""Paper sheets as people write them: matched, or flagged before saving and for the GM."""

import pytest

from tests.rules.elric.young_kingdoms import Elric
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE, worn

BRAVE = {"attributes": {"bravery": 60}}


def gear(sheet):
    return {item.name: (item.quantity, item.equipped) for item in sheet.items.values()}


@pytest.mark.parametrize(
    "feats", [["Toughness", "toughness"], ["Toughness x2"], ["Toughness (2)"], ["Toughness", "Toughness (2)"]]
)
def test_toughness_counts_each_time(feats):
    table = Elric()
    assert table[table.add(name="Rackhir", abilities={"constitution": 13}, feats=feats)].life_max == 19


def test_an_elric_sheet_gets_the_bonuses_that_it_claims():
    table = Elric()
    feats = ["Weapon Focus (Long sword)", "Skill Focus (Fast-talk)"]
    id = table.fighter(feats=feats, items=["Long sword", "Leather armor", "Crossbow, light", "2 daggers"])
    assert table.rows(id, "attacks")["Longsword"].value == "+5"
    assert table.rows(id, "skills")["Fast Talk"].value == "+3"
    assert table.rows(id, "defense")["Armor"].value == "2"
    assert table[id].items["dagger"].quantity == 2
    assert "light crossbow" in table[id].items


@pytest.mark.parametrize("arrows", ["50 arrows", "Arrows (50)", "arrows x50", "50× Arrows"])
def test_iridium_gear_is_matched_and_starts_equipped(arrows):
    table = Iridium()
    names = ["Longbow", arrows, "Leather armour", "Chainmail", "10 foot pole"]
    assert gear(table[table.add(name="Wren", items=[{"name": name} for name in names])]) == {
        "Bow": (1, True),
        "Arrows": (50, False),
        "Leather": (1, False),
        "Chain Mail": (1, True),
        "10 foot pole": (1, False),
    }


def test_a_caster_leaves_metal_in_the_pack():
    table = Iridium()
    id = table.wizard(items=[{"name": "Dagger"}, {"name": "Red robes"}])
    assert gear(table[id]) == {"Dagger": (1, False), "Robes": (1, True)}


@pytest.mark.parametrize("game", [Elric, Iridium])
@pytest.mark.parametrize("equip_gear", [False, True])
def test_gear_that_is_said_to_be_carried_is_equipped_only_on_request(game, equip_gear):
    table = game()
    id = table.add(name="Wren", items=[{"name": "Dagger", "equipped": False}], equip_gear=equip_gear)
    assert gear(table[id]) == {"Dagger": (1, equip_gear)}


def test_an_iridium_sheets_skills_can_be_advanced():
    table = Iridium()
    skills = [{"name": "Juggling", "percent": 30}, {"name": "magic use (pyromancy)", "percent": 40}]
    id = table.add(name="Wren", skills=skills, advancements={"reflexes": 1})
    table.do(
        "spend-advancement", character=id, category="reflexes", on="raise_skill", skill="Juggling", faces=[7]
    )
    assert {s.name: s.value for s in table[id].skills.values()} == {
        "Juggling": 37,
        "Magic Use: Pyromancy": 40,
    }


@pytest.mark.parametrize(
    ("game", "paper", "words"),
    [
        (Elric, {"items": ["Lute +1", "50 figs"]}, "to the shop: Lute +1 and 50 figs."),
        (Elric, {"items": ["Longsword +1"]}, "has powers: attack +1, parry +1, damage +1 with it."),
        (Elric, {"feats": ["Weapon Focus (Katana)", "Cleave"]}, "no roll: Weapon Focus (Katana) and Cleave."),
        (Elric, {"abilities": {"constitution": 0}}, "Constitution can't be less than 1."),
        (Elric, {"abilities": {"strength": 19}}, "can't give Strength 19 at level 1."),
        (Elric, {"life": {"max": 40}}, "give 10 hit points, not 40."),
        (Elric, {"level": 3, "experience": 0}, "Level 3 needs 3,000 experience."),
        (Elric, {"skills": [{"name": "Ride", "ranks": 5}]}, "allows 4 ranks in a skill"),
        (Elric, {"skill_points": 49}, "where the levels give 48."),
        (Elric, {"feat_picks": 4}, "personality give 3."),
        (Elric, {"spells": ["The Runesleep"]}, "needs Intelligence and Power of 16."),
        (Elric, {"items": worn("Greatsword", "Tower shield")}, "can't be equipped together."),
        (Iridium, BRAVE | {"items": [{"name": "Lute +1"}]}, "to the shop: Lute +1."),
        (Iridium, {"race": "plains_dwarf", "occupation": "pyromancer"}, "A dwarf can't be a Pyromancer."),
        (Iridium, {}, "Needs Bravery 60 (has 50)."),
        (Iridium, BRAVE | {"race": "dark_elf", "morality": "good"}, "A Dark Elf is always Evil."),
        (Iridium, BRAVE | {"weapon_experience": [{"weapon": "Mace", "bonus": 5}]}, "a bonus of 5."),
    ],
)
def test_what_is_inert_or_forbidden_is_flagged_before_saving_and_for_the_gm(game, paper, words):
    table, sheet = game(), {"name": "Wren", **paper}
    assert words in " ".join(table.preview("enter-character", by=ALICE, sheet=sheet))
    table.do("enter-character", by=ALICE, sheet=sheet)
    assert words in table.waiting("approval")[0].text


@pytest.mark.parametrize(("game", "paper"), [(Elric, {"feats": ["Iron Will"]}), (Iridium, BRAVE)])
def test_a_sound_sheet_is_not_flagged(game, paper):
    assert game().preview("enter-character", sheet={"name": "Wren", **paper}) == []


@pytest.mark.parametrize("game", [Elric, Iridium])
def test_nothing_that_guided_creation_makes_is_flagged(game):
    for seed in range(15):
        table = game(seed)
        id = table.do("quick-character", by=ALICE, name="Wren")[0].result["character"]
        assert list(table.game.doubts(table[id], table.table)) == []
