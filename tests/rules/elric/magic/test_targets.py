"""Casting on targets: the order of dice, refusals, secrets, creatures, and spells of the GM's."""

import pytest

from rules.core.validation import JUST_TYPED, validate
from rules.dice.source import NeedDie
from rules.elric.data.spells import Spell, arcane
from rules.elric.magic.written_figures import check_figures
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE

FIVE_DICE = [6, 5, 4, 3, 3]  # 21


def fireball(table):
    return {"character": table.sorcerer("Fireball", level=5), "spell": "Fireball"}


def test_damage_comes_first_and_then_each_targets_resistance_and_save(table):
    warded, plain, pierced = (table.beast(spell_resistance=number) for number in (15, 0, 15))
    faces = [*FIVE_DICE, 9, 16, 10, 15]
    entry, *_ = table.do("cast", **fireball(table), targets=[warded, plain, pierced], faces=faces)
    assert [table[id].life for id in (warded, plain, pierced)] == [30, 20, 9]
    assert entry.text == (
        "Myshella casts Fireball on Beast, Beast 2 and Beast 3 for 3 magic points and gains 1 Chaos. "
        "It deals 21 fire damage. Reflex DC 16. Beast resists it. Beast 2 saves. Beast 3 fails."
    )
    assert (entry.result["total"], entry.result["success"]) == (21, True)


def test_a_player_types_only_their_own_dice():
    table = Elric(real_dice=True)
    spell = fireball(table) | {"targets": [table.beast(), table.beast()], "by": ALICE, "typed": True}
    with pytest.raises(NeedDie, match="d6, for fire damage"):
        table.do("cast", **spell, faces=[6])
    assert table.dice.drawn == []
    table.do("cast", **spell, faces=FIVE_DICE)
    assert [(die.sides, die.entered) for die in table.dice.drawn] == [(6, True)] * 5 + [(20, False)] * 2


def test_what_is_refused_before_any_die(table):
    mage = table.sorcerer("Haste", "Shield", "Magic Missile", "Resist Energy", "Daze", level=2)
    three = [table.beast() for _ in range(3)]
    for words, inputs in [
        ("at most 2 targets at caster level 2, and 3 are chosen", {"spell": "Haste", "targets": three}),
        ("at most 1 target at caster level 2", {"spell": "Magic Missile", "targets": three[:2]}),
        ("at most 1 target, and 3", {"spell": "Daze", "targets": three}),
        ("only on its caster", {"spell": "Shield", "target": three[0]}),
        ("not in Myshella's grimoire", {"spell": "Fireball", "targets": three}),
        ("There are: acid, cold", {"spell": "Resist Energy", "option": "mud"}),
        ("either one target or a list", {"spell": "Haste", "target": three[0], "targets": three[1:]}),
    ]:
        table.refuses(words, "cast", character=mage, **inputs)


def test_a_spell_with_no_figures_is_only_cast_and_timed(table):
    mage = table.sorcerer("Light", level=2)
    entry, *_ = table.do("cast", character=mage, spell="Light", faces=[])
    assert entry.result["success"] is None
    assert entry.text.endswith("Turns an item into a lamp: bright for 20 feet, dim for 20 more.")
    assert table[mage].effects["light"].rounds == 200


@pytest.mark.parametrize(("face", "charmed"), [(13, True), (14, False)])
def test_such_a_spell_still_allows_its_save(table, face, charmed):
    beast = table.beast(type="humanoid")
    table.do(
        "cast", character=table.sorcerer("Charm Person"), spell="Charm Person", target=beast, faces=[face]
    )
    assert table[beast].has_effect("Charm Person") == charmed


@pytest.mark.parametrize(
    ("spell", "figures"),
    [
        ("Hold Person", {"type": "giant"}),
        ("Confusion", {"type": "undead"}),
        ("Fear", {"immunities": ["fear"]}),
        ("Slow", {"immunities": ["magic"]}),
        ("Sleep", {"immunities": ["sleep"]}),
    ],
)
def test_some_creatures_are_unaffected(table, spell, figures):
    beast = table.beast(**figures)
    entry, *_ = table.do("cast", character=table.sorcerer(spell), spell=spell, target=beast, faces=[])
    assert ("Beast is unaffected." in entry.text, entry.result["success"]) == (True, False)


def test_a_tap_shows_the_figures_and_casts_nothing(table):
    spell = fireball(table)
    assert table.rows(spell["character"], "grimoire")["Fireball"].roll.ask
    assert table.preview("cast", by=ALICE, **spell, targets=[table.beast(), spell["character"]]) == [
        "At caster level 5: 5d6 fire damage (half on a save).",
        "Reflex DC 16, spell resistance applies.",
        "Chance to save: Myshella 45%.",
        "Costs 3 of 16 magic points, and adds 1 Chaos.",
    ]


def told(table, spell, targets):
    """All that a player reads of a casting."""
    preview = table.preview("cast", by=ALICE, **spell, targets=targets[:1])
    form = table.form("cast", by=ALICE, **spell)
    public = [draft for draft in table.do("cast", **spell, targets=targets) if draft.visibility == "public"]
    return preview, form, [(draft.text, draft.steps, draft.result, draft.changes) for draft in public]


def test_players_learn_none_of_a_monsters_numbers():
    def story(**figures):
        table = Elric()
        spell = fireball(table)
        return told(table, spell, [table.beast(**figures)])

    weak = {"hit_points": 500, "spell_resistance": 2, "saves": {"reflex": 50}, "hit_dice": 2}
    strong = {"hit_points": 900, "spell_resistance": 5, "saves": {"reflex": 60}, "resistances": {"fire": 3}}
    assert story(**weak) == story(**strong)


def test_a_hidden_monster_is_caught_without_a_trace():
    caught, spared = Elric(), Elric()
    stories = []
    for table in (caught, spared):
        spell, seen, lurker = fireball(table), table.beast(), table.beast(name="Lurker", hidden=True)
        stories.append(told(table, spell, [seen, lurker] if table is caught else [seen]))
    assert stories[0] == stories[1]
    assert caught[lurker].life < spared[lurker].life
    caught.refuses("no such character", "cast", by=ALICE, **spell, targets=[lurker])


def test_a_creature_casts_its_own_spells_for_nothing(table):
    figures = {"spells": ["Burning Hands"], "caster_level": 2, "abilities": {"intelligence": 14}}
    witch, victim = table.beast(hidden=True, **figures), table.fighter()
    button = table.rows(witch, "grimoire")["Burning Hands"].roll
    table.press(button, targets=[victim], faces=[4, 3, 12])  # 12 + 1 for Dexterity makes DC 13
    assert (table[victim].life, table[witch].magic, table[witch].hidden) == (
        11,
        table[witch].magic_max,
        False,
    )
    table.refuses("Sleep is not among Beast's spells", "cast", character=witch, spell="Sleep")


def test_the_gm_writes_a_spell_from_the_same_parts(table):
    parts = [
        {"does": "damage", "amount": "1D8 per 2 levels max 3d8", "what": "Cold"},
        {"does": "bonus", "amount": "−2", "what": "attack"},
        {"does": "bonus", "amount": "+20", "what": "concealment"},
    ]
    table.do("write-spell", name="Rime", level=2, save="fortitude", duration="1 round/level", parts=parts)
    beasts = [table.beast(), table.beast()]
    mage = table.sorcerer("Rime", level=9)
    table.do("cast", character=mage, spell="Rime", targets=beasts, faces=[8, 2, 1, 14, 15])
    assert [(table[id].life, len(table[id].effects)) for id in beasts] == [(19, 1), (25, 0)]
    rime = table[beasts[0]].effects["rime"]
    assert (rime.rounds, [bonus.amount for bonus in rime.bonuses]) == (9, [-2, 20])


def test_healing_grows_with_level(table):
    table.do("write-spell", name="Mend", parts=[{"does": "healing", "amount": "1d8 + 1/level max 5"}])
    friend = table.fighter()
    table.do("damage", character=friend, points=12)
    table.do("cast", character=table.sorcerer("Mend", level=7), spell="Mend", target=friend, faces=[3])
    assert table[friend].life == 10


def test_dice_under_an_arcane_name_stand_in_for_its_figures(table):
    table.do("write-spell", name="Fireball", dice="2d6", dice_use="damage")
    beast = table.beast()
    table.do("cast", **fireball(table), target=beast, faces=[3, 4])
    assert table[beast].life == 23


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("grows with level", {"parts": [{"does": "damage", "amount": "1d6 a level"}]}),
        ("100 dice", {"parts": [{"does": "damage", "amount": "9d6/level"}]}),
        ("needs an amount", {"parts": [{"does": "healing"}]}),
        ("standard condition", {"parts": [{"does": "condition", "what": "glum"}]}),
        ("can't go to “luck”", {"parts": [{"does": "bonus", "amount": "1", "what": "luck"}]}),
        ("has no save", {"parts": [{"does": "death", "on_save": "only"}]}),
        ("in one unit", {"duration": "a while"}),
        ("no dice", {"targets": "1d4"}),
        ("no type of creature", {"only": "goblins"}),
    ],
)
def test_figures_that_cant_be_played_are_refused(table, words, figures):
    table.refuses(words, "write-spell", name="Botch", **figures)


def test_the_arcane_list_keeps_to_what_a_gm_may_write(table):
    for spell in arcane().values():
        check_figures(table.scene(), validate(Spell, spell.tree(), JUST_TYPED))


def test_damage_meets_resistances_by_its_energy(table):
    beasts = [table.beast(**figures) for figures in ({"resistances": {"cold": 5}}, {"immunities": ["cold"]})]
    friend = table.fighter()
    mage = table.sorcerer("Ice Storm", "Resist Energy")
    table.do("cast", character=mage, spell="Resist Energy", target=friend, option="Cold")
    table.do("cast", character=mage, spell="Ice Storm", targets=[*beasts, friend], faces=[1, 2, 3, 6, 6])
    assert [table[id].life_max - table[id].life for id in (*beasts, friend)] == [13, 6, 8]


def test_a_penalty_that_stops_at_1_keeps_a_monsters_score_secret():
    def story(strength):
        table = Elric()
        spell = {"character": table.sorcerer("Ray of Enfeeblement"), "spell": "Ray of Enfeeblement"}
        beast = table.beast(abilities={"strength": strength})
        drafts = table.do("cast", **spell, target=beast, faces=[1, 19, 6])
        assert table[beast].has_effect("Ray of Enfeeblement")
        return [(draft.text, draft.steps, draft.changes) for draft in drafts if draft.visibility == "public"]

    assert story(3) == story(20)


def test_a_player_can_end_a_spell_that_their_character_cast_to_help_itself(table):
    mage = table.sorcerer("Mage Armor")
    table.do("cast", by=ALICE, character=mage, spell="Mage Armor")
    table.do("remove-condition", by=ALICE, character=mage, condition="Mage Armor")
    assert table[mage].effects == {}


@pytest.mark.parametrize(("face", "life"), [(50, 30), (51, 9)])
def test_an_incorporeal_creature_escapes_half_of_all_fireballs(table, face, life):
    ghost = table.beast(subtypes=["incorporeal"])
    table.do("cast", **fireball(table), targets=[ghost], faces=[*FIVE_DICE, 2, face])
    assert table[ghost].life == life


@pytest.mark.parametrize(
    ("spell", "faces", "life"),
    [("Magic Missile", [3], 26), ("Disrupt Undead", [1, 19, 3], 27), ("Ray of Frost", [1, 19, 3, 51], 27)],
)
def test_force_and_positive_energy_always_reach_it_and_a_ray_has_one_miss_chance(table, spell, faces, life):
    ghost = table.beast(subtypes=["incorporeal"], type="undead")
    table.do("cast", character=table.sorcerer(spell), spell=spell, targets=[ghost], faces=faces)
    assert table[ghost].life == life
