"""Defenses and special attacks. Rackhir has +4 for 1d8+3, 14 hit points, Fortitude +4 and Reflex +1."""

import pytest

from rules.core.sheet import Status
from rules.core.table import Visibility
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE

HIT_FOR_11 = [1, 18, 8]  # parry, attack, damage


def lost(table, id):
    return table[id].life_max - table[id].life


@pytest.mark.parametrize(("rule", "through"), [("all", 11 - 3 - 5), ("half", 11 - 3 - 2), ("none", 11 - 3)])
def test_the_house_rule_on_natural_armor(rule, through):
    table = Elric(natural_armor=rule)
    hero, ogre = table.fighter(), table.bring("Ogre")
    table.do("attack", character=hero, target=ogre, faces=HIT_FOR_11)
    assert lost(table, ogre) == through


@pytest.mark.parametrize(
    ("needs", "through"),
    [("", 4), ("bludgeoning", 4), ("slashing", 9), ("magic or slashing", 9), ("magic and slashing", 4)],
)
def test_damage_reduction_comes_off_after_armor(table, needs, through):
    hero, beast = table.fighter(), table.beast(armor=2, damage_reduction=5, reduction_overcome_by=needs)
    table.do("attack", character=hero, target=beast, faces=HIT_FOR_11)
    assert lost(table, beast) == through


@pytest.mark.parametrize(("energy", "taken"), [("fire", 5), ("acid", 0), ("cold", 22), ("sonic", 15)])
def test_energy_meets_resistance(table, energy, taken):
    beast = table.beast(resistances={"Fire": 10}, immunities=["acid"], vulnerabilities=["cold"])
    table.do("hazard", targets=[beast], dice=f"15 {energy}")
    assert lost(table, beast) == taken


def test_armor_does_not_stop_the_fire_on_a_blow(table):
    beast, elemental = table.beast(armor=20), table.bring("Medium fire elemental")
    table.do("attack", character=elemental, target=beast, faces=[1, 18, 6, 4])
    assert lost(table, beast) == 4


def test_the_undead_take_no_critical_hit_and_end_at_0(table):
    hero, beast = table.fighter(), table.beast(type="undead", hit_points=11, immunities=["critical hits"])
    table.do("attack", character=hero, target=beast, faces=[1, 20, 20, 8])
    assert (table[beast].life, table[beast].status) == (0, Status.DEAD)


def test_only_fire_or_acid_ends_a_troll(table):
    troll = table.beast(regeneration=5, regeneration_overcome_by="fire or acid")
    table.do("hazard", targets=[troll], dice="28 fire")
    table.do("hazard", targets=[troll], dice="60")
    assert (table[troll].life, table[troll].status) == (-58, Status.UNCONSCIOUS)
    table.do("advance-clock", rounds=1)
    assert table[troll].life == -53
    table.do("advance-clock", minutes=10)
    assert table[troll].life == 30 - 28
    table.do("hazard", targets=[troll], dice="12 acid")
    assert table[troll].status == Status.DEAD


def test_fast_healing_comes_as_each_round_begins(table):
    beast = table.beast(fast_healing=3)
    table.do("start-encounter", characters=[table.fighter()])
    table.do("hazard", targets=[beast], dice="10")
    while table.table.encounter.round == 1:
        table.do("next-turn")
    assert lost(table, beast) == 7


def test_skills_are_rolled_with_the_printed_bonus(table):
    wolf = table.bring("Wolf")  # Move Silently +3
    assert table.do("check", character=wolf, skill="Move Quietly", dc=15, faces=[12])[0].result["success"]
    assert not table.do("check", character=wolf, skill="Move Quietly", dc=15, faces=[11])[0].result["success"]


def test_a_breath_is_rolled_once_and_must_recharge(table):
    quick, slow = table.fighter(life={"max": 40}), table.fighter(name="Slow", life={"max": 40})
    inputs = {
        "character": table.bring("young red dragon"),
        "attack": "breath weapon",
        "targets": [quick, slow],
    }
    entries = table.do("special-attack", **inputs, faces=[5, 5, 5, 5, 5, 6, 18, 17, 2])  # 6d10, DC 19
    assert (lost(table, quick), lost(table, slow)) == (15, 31)
    public = [entry for entry in entries if entry.visibility == Visibility.PUBLIC]
    assert [step.target for entry in public for step in entry.steps if step.target] == []
    assert "DC" not in repr(public)
    assert "breath" not in repr([entry.changes for entry in public])
    table.refuses("Out of breath", "special-attack", **inputs)
    table.do("advance-clock", rounds=2)
    assert "uses Breath weapon" in table.do("special-attack", **inputs)[0].text


def test_poison_takes_one_tap_and_strikes_again_a_minute_later(table):
    hero, spider = table.fighter(), table.bring("Large monstrous spider")  # DC 13, 1d6 Strength
    table.do("attack", character=spider, target=hero, faces=[1, 15, 1])
    [button] = (
        each for each in table.game.fight_buttons(table.scene(), table[spider]) if "Poison" in each.label
    )
    assert not button.ask
    entries = table.press(button, faces=[8, 4])
    assert table[hero].score("strength") == 12
    assert "second_saves" not in repr([entry for entry in entries if entry.visibility == Visibility.PUBLIC])
    table.do("start-encounter")
    assert table.waiting("poison") == []
    table.do("end-encounter")
    table.press(table.waiting("poison")[0].buttons[0], faces=[8, 2])
    assert (table[hero].score("strength"), table[hero].has_effect("Poisoned")) == (10, False)
    table.refuses("no second save", "second-save", character=hero)


def test_paralysis_lasts_its_dice_and_spares_the_immune(table):
    hero, ghoul, wyvern = table.fighter(), table.bring("Ghoul"), table.bring("Wyvern")
    table.do("special-attack", character=ghoul, attack="Paralysis", targets=[hero], faces=[7, 3])  # DC 12
    assert table[hero].effects["paralyzed"].rounds == 4
    table.do("special-attack", character=ghoul, attack="Paralysis", targets=[wyvern], faces=[1])
    assert not table[wyvern].effects
    table.refuses("one target", "special-attack", character=ghoul, attack="Paralysis", targets=[hero, wyvern])
    table.refuses(
        "not your character", "special-attack", by=ALICE, character=ghoul, attack="Paralysis", targets=[hero]
    )


def test_a_gaze_turns_to_stone(table):
    hero, medusa = table.fighter(), table.bring("Medusa")  # DC 15
    table.do("special-attack", character=medusa, attack="Petrifying gaze", targets=[hero], faces=[10])
    assert table[hero].has_effect("Petrified")


def test_as_many_negative_levels_as_hit_dice_kill_a_creature(table):
    beast, spectre = table.beast(hit_dice=2), table.bring("Spectre")
    table.do("special-attack", character=spectre, attack="Energy drain", targets=[beast], faces=[])
    assert (table[beast].life, table[beast].status) == (20, Status.DEAD)


def test_a_hazard_leaves_no_condition_on_the_immune(table):
    ogre, ghoul = table.bring("Ogre"), table.bring("Ghoul")  # the undead can't be stunned
    line = "Will DC 14 or Stunned for 3 rounds"
    entry = table.do("hazard", targets=[ogre, ghoul], dice=line, faces=[1, 1])[0]
    assert (table[ogre].has_effect("Stunned"), table[ghoul].has_effect("Stunned")) == (True, False)
    assert "Ghoul fails and is unaffected." in entry.text
