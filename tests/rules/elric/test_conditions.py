"""Each row of the table of conditions, worked by hand.

Rackhir has Strength 16, Dexterity 12 and 14 hit points: attack +4 for 1d8+3, and parry +5.
The beast attacks at +2 for 1d4+1, and parries at +2.
"""

import pytest

from rules.core.modifiers import effect_terms
from rules.core.sheet import Status
from rules.elric.data.conditions import STANDARD
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, worn

ZEPHYR = "Lassa's Zephyr"
ARCHER = {"name": "Archer", "attacks": [{"name": "Shortbow", "bonus": 2, "damage": "1d6"}]}
HELPLESS = ("Helpless", "Paralyzed", "Asleep", "Bound", "Petrified")
FEAR = {"attack": -2, "saves": -2, "Strength": -2, "Climb": -2, "Hide": -2, "Search": -2, "Spot": -2}
# How far each condition moves each of Rackhir's figures. What isn't listed stays.
MOVES = {
    "Blinded": {"parry": -3, "Climb": -4, "Hide": -4, "Search": -4},
    "Cowering": {"parry": -3},
    "Stunned": {"parry": -3},
    "Dazzled": {"attack": -1, "Search": -1, "Spot": -1},
    "Deafened": {"initiative": -4},
    "Entangled": {"attack": -2, "parry": -2, "initiative": -2, "Reflex": -2, "Hide": -2},
    "Fatigued": {"attack": -1, "damage": -1, "parry": -2}
    | dict.fromkeys(("initiative", "Reflex", "Strength", "Climb", "Hide"), -1),
    "Exhausted": {"attack": -3, "damage": -3, "parry": -6}
    | dict.fromkeys(("initiative", "Reflex", "Strength", "Climb", "Hide"), -3),
    "Flat-footed": {"parry": -1},
    "Grappling": {"parry": -1},
    "Pinned": {"parry": -5},
    "Invisible": {"attack": 2},
    "Prone": {"attack": -4},
    "Shaken": FEAR,
    "Frightened": FEAR,
    "Panicked": FEAR,
    "Sickened": FEAR | {"damage": -2},
    **{name: {} for name in (*HELPLESS, "Dazed", "Fascinated", "Nauseated", "Confused")},
}


def figures(table, id):
    sword = table.rows(id, "attacks")["Longsword"]
    rows = table.rows(id, "defense") | table.rows(id, "saves") | table.rows(id, "abilities")
    rows |= table.rows(id, "skills") | table.rows(id, "untrained")
    names = ("Fortitude", "Reflex", "Will", "Strength", "Climb", "Hide", "Search", "Spot")
    return {
        "attack": sum(amount for _, amount in sword.explain),
        "damage": int(sword.note.split(",")[0].removeprefix("1d8").replace("−", "-") or 0),
        **{name.lower(): sum(amount for _, amount in rows[name].explain) for name in ("Parry", "Initiative")},
        **{name: sum(amount for _, amount in rows[name].explain) for name in names},
    }


def under(table, id, *conditions, **inputs):
    for condition in conditions:
        table.do("add-condition", character=id, condition=condition, **inputs)
    return id


def bonus(table, id, name, to, amount, type="", **inputs):
    under(table, id, name, bonuses=[{"to": to, "amount": amount, "type": type}], **inputs)


def steps_of(entries):
    return [step for entry in entries for step in entry.steps]


def parry_met(table, attacker, defender, **inputs):
    """The terms of the defender's parry, against an attack that misses."""
    entries = table.do("attack", character=attacker, target=defender, faces=[10, 1], **inputs)
    return next(dict(step.terms) for step in steps_of(entries) if "parry" in step.text and step.terms)


@pytest.mark.parametrize("condition", [each.name for each in STANDARD])
def test_what_each_condition_adds(table, condition):
    id = table.fighter()
    before, scores = figures(table, id), table[id].scores
    after = figures(table, under(table, id, condition))
    expected = dict(MOVES[condition])
    if saves := expected.pop("saves", 0):
        expected |= dict.fromkeys(("Fortitude", "Reflex", "Will"), saves)
    assert {name: after[name] - before[name] for name in after if after[name] != before[name]} == expected
    assert table[id].scores == scores


@pytest.mark.parametrize(
    ("condition", "forbidden"),
    [
        *((name, {"attack", "cast", "check"}) for name in (*HELPLESS, "Cowering", "Stunned")),
        *((name, {"attack", "cast"}) for name in ("Dazed", "Fascinated", "Nauseated", "Pinned")),
        ("Panicked", {"attack"}),
        ("Frightened", set()),
    ],
)
def test_what_each_condition_forbids(table, condition, forbidden):
    id = under(table, table.sorcerer(ZEPHYR), condition)
    tries = {"attack": {"target": table.beast()}, "cast": {"spell": ZEPHYR}, "check": {"skill": "Climb"}}
    for action, inputs in tries.items():
        if action in forbidden:
            table.refuses(f"Myshella can't .*: {condition}", action, by=ALICE, character=id, **inputs)
            [entry, *_] = table.do(action, character=id, overrule=True, **inputs)
            assert entry.text.endswith(f"The GM overrules {condition}.")
        else:
            table.do(action, by=ALICE, character=id, **inputs)
    assert table.do("check", by=ALICE, character=id, save="will", faces=[20])[0].result["success"]


@pytest.mark.parametrize("condition", HELPLESS)
def test_the_helpless_have_no_parry(table, condition):
    id = under(table, table.fighter(), condition)
    table.do("attack", character=table.beast(), target=id, faces=[2, 3])
    assert table[id].life == 14 - 4
    assert table[id].has_effect(condition) == (condition != "Asleep")


def test_only_damage_wakes_a_sleeper_and_never_from_the_runesleep(table):
    id, beast = under(table, table.fighter(items=worn("Full plate")), "Asleep"), table.beast()
    table.do("attack", character=beast, target=id, faces=[2, 3])
    assert table[id].has_effect("Asleep")
    table.do("damage", character=id, points=1)
    assert not table[id].effects
    runes = {"spell": "The Runesleep", "target": id, "runes_drawn": True}
    table.do("cast", character=table.sorcerer("The Runesleep"), faces=[20, 1], **runes)
    table.do("damage", character=id, points=1)
    assert table[id].status == Status.UNCONSCIOUS


def test_prone_against_blades_and_arrows(table):
    id = under(table, table.fighter(items=worn("Longsword", "Longbow", "Light crossbow")), "prone")
    archer = table.beast(**ARCHER)
    assert parry_met(table, table.beast(), id)["Prone"] == -4
    assert parry_met(table, archer, id)["Prone"] == 4
    shot = {"character": id, "target": archer}
    table.refuses("can't use a bow: Prone", "attack", weapon="Longbow", **shot)
    [entry, *_] = table.do("attack", weapon="Longbow", overrule=True, **shot)
    assert "The GM overrules Prone." in entry.text
    assert "Prone" not in dict(table.rows(id, "attacks")["Light crossbow"].explain)


def test_a_grappler_keeps_dexterity_inside_the_grapple(table):
    id, holder = under(table, table.fighter(), "Pinned"), under(table, table.beast(), "Grappling")
    assert sum(parry_met(table, holder, id).values()) == 5
    assert sum(parry_met(table, table.beast(**ARCHER), id).values()) == 5 - 1 - 4


def test_a_dexterity_penalty_is_never_lost(table):
    id = under(table, table.fighter(abilities={"strength": 16, "dexterity": 6}), "Flat-footed")
    assert figures(table, id)["parry"] == 4 - 2


def test_armor_limits_a_raised_dexterity(table):
    id = table.fighter(items=worn("Longsword", "Chainmail"))  # at most +2
    bonus(table, id, "Grace", "dexterity", 8)
    assert table.rows(id, "defense")["Parry"].explain[-1] == ("Grace (Dexterity)", 1)


@pytest.mark.parametrize(("faces", "life"), [([1, 10, 50], 30), ([1, 10, 51, 5], 22), ([20, 2], 30)])
@pytest.mark.parametrize(
    ("mine", "its"), [(["Blinded"], []), ([], ["Invisible"]), (["Blinded"], ["Invisible"])]
)
def test_one_miss_chance_comes_after_a_hit(table, mine, its, faces, life):
    id, beast = under(table, table.fighter(), *mine), under(table, table.beast(), *its)
    table.do("attack", character=id, target=beast, faces=faces, typed=True)
    assert table[beast].life == life


def test_a_player_types_their_own_miss_chance():
    table = Elric(real_dice=True)
    id, beast = under(table, table.fighter(), "Blinded"), under(table, table.beast(), "Helpless")
    table.do("attack", by=ALICE, character=id, target=beast, faces=[10, 51, 5], typed=True)
    assert table[beast].life == 22


def test_the_invisible_meet_a_parry_with_no_dexterity(table):
    assert sum(parry_met(table, under(table, table.beast(), "Invisible"), table.fighter()).values()) == 4


@pytest.mark.parametrize(("condition", "skill"), [("Blinded", "Spot"), ("Deafened", "Listen")])
def test_a_lost_sense_fails_its_checks(table, condition, skill):
    id = under(table, table.fighter(), condition)
    [entry] = table.do("check", character=id, skill=skill, dc=5, faces=[20])
    assert (entry.text, entry.steps[0].chance) == (f"Rackhir fails the {skill} check: {condition}.", 0)
    assert table.rows(id, "untrained")[skill].roll.odds == 0


@pytest.mark.parametrize(
    ("conditions", "faces", "success", "odds"),
    [
        (["Deafened"], [20], False, "80%"),
        (["Deafened"], [21], True, "80%"),
        (["Entangled"], [15], False, "25%"),  # Concentration +0 against DC 16
        (["Entangled"], [16], True, "25%"),
        (["Entangled", "Deafened"], [16, 20], False, "20%"),
    ],
)
def test_a_spell_can_be_lost_and_is_still_paid_for(table, conditions, faces, success, odds):
    cast = {"character": under(table, table.sorcerer(ZEPHYR), *conditions), "spell": ZEPHYR}
    assert f"goes off {odds} of the time" in table.preview("cast", **cast)[1]
    assert table.do("cast", faces=faces, typed=True, **cast)[0].result["success"] is success
    assert table[cast["character"]].magic == 15


def test_rest_ends_exhaustion_and_then_fatigue(table):
    id = under(table, table.fighter(), "Exhausted")
    table.do("advance-clock", hours=8)
    assert list(table[id].effects) == ["exhausted"]
    table.do("advance-clock", hours=1, rest=True)
    assert list(table[id].effects) == ["fatigued"]
    table.do("advance-clock", hours=8, rest=True)
    assert not table[id].effects


def test_fears_do_not_add_up_but_sickness_adds_to_them(table):
    id = under(table, table.fighter(), "Shaken", "Frightened", "Sickened")
    assert figures(table, id)["attack"] == 4 - 2 - 2


@pytest.mark.parametrize(
    ("to", "type", "armor", "parry"),
    [
        ("armor", "armor", 5 + 1, 5),  # no better than the chainmail
        ("armor class", "shield", 5 + 4, 5),
        ("armor class", "natural armor", 5 + 1 + 4, 5),
        ("armor", "", 5 + 1 + 4, 5),
        ("armor class", "deflection", 5 + 1, 5 + 4),
    ],
)
def test_bonuses_to_armor_class_go_by_type(table, to, type, armor, parry):
    id = table.fighter(items=worn("Longsword", "Chainmail", "Buckler"))
    bonus(table, id, "Ward", to, 4, type)
    rows = table.rows(id, "defense")
    assert (rows["Armor"].value, rows["Parry"].value) == (str(armor), f"+{parry}")


def test_a_touch_meets_a_parry_and_ignores_armor(table):
    id = table.fighter(items=worn("Full plate"))
    wraith = table.beast(attacks=[{"name": "Chill", "bonus": 2, "damage": "1d6", "kind": "touch"}])
    table.do("attack", character=wraith, target=id, faces=[20, 10])
    table.do("attack", character=wraith, target=id, faces=[1, 10, 6])
    assert table[id].life == 14 - 6


def test_a_creature_follows_its_changed_abilities(table):
    beast = under(table, table.beast(attacks=[{"name": "Claw", "bonus": 2}, *ARCHER["attacks"]]), "Entangled")
    bonus(table, beast, "Might", "strength", 4)
    rows = table.rows(beast, "attacks")
    assert [(row.value, row.note.split(",")[0]) for row in rows.values()] == [("+2", "1d6+2"), ("−2", "1d6")]
    assert table.rows(beast, "saves")["Reflex"].value == "−2"


def test_constitution_moves_hit_points_both_ways(table):
    id = table.fighter()
    table.do("damage", character=id, points=4)
    bonus(table, id, "Endurance", "constitution", 4)
    assert (table[id].life, table[id].life_max, table[id].scores["constitution"]) == (14, 18, 14)
    table.do("damage", character=id, points=12)
    table.do("remove-condition", character=id, condition="Endurance")
    assert (table[id].life, table[id].life_max, table[id].status) == (-2, 14, Status.DYING)


def test_an_effect_for_the_next_attack_helps_only_the_first_of_a_full_attack(table):
    id, beast = table.fighter(level=6), table.beast()  # +9/+4
    bonus(table, id, "True Strike", "attack", 20, next_roll="attack")
    [entry, *_] = table.do("attack", character=id, target=beast, full=True, faces=[10, 1, 10, 1])
    assert [step.total for step in entry.steps if step.by == id] == [1 + 29, 1 + 4]
    assert not table[id].effects


def test_conditions_typed_under_the_first_release_open_whole(table):
    stored = table.game.shapes.first_sheet | {"conditions": {"prone": "prone", "drunk": "Drunk"}, "id": "old"}
    sheet = table.game.sheet_type.model_validate(table.game.shapes.sheet(stored))
    assert list(sheet.conditions.values()) == ["prone", "Drunk"]
    assert effect_terms(sheet, "attack", when=["melee"]) == [("Prone", -4)]


def test_a_feat_for_attacks_moves_the_parry_but_one_for_strength_moves_no_skill(table):
    before = figures(table, table.fighter())
    bonuses = [{"to": "attacks", "amount": 2}, {"to": "Strength", "amount": 3}]
    table.do("write-feat", name="Veteran", bonuses=bonuses)
    id = table.fighter()
    table.do("grant-feat", character=id, feat="Veteran")
    assert figures(table, id) == before | {"attack": 6, "parry": 7, "Strength": 6}


def test_demons_awakening_times_a_sleep_that_an_effect_brings(table):
    id = table.fighter()
    table.do("add-condition", character=id, name="Deep Slumber", condition="Asleep")
    caster = table.sorcerer("Demon's Awakening", items=["Nanorian gem"])
    table.do("cast", character=caster, spell="Demon's Awakening", target=id, faces=[3])
    table.do("advance-clock", hours=2)
    assert table[id].has_effect("Asleep")
    table.do("advance-clock", hours=1)
    assert not table[id].effects


def test_the_blinded_lose_a_contest_of_spot_unless_both_are(table):
    id, beast = under(table, table.fighter(), "Blinded"), table.beast()
    contest = {"character": id, "check": "Spot", "opponents": [beast], "against": "Spot", "faces": [20, 1]}
    assert not table.do("opposed-check", **contest)[0].result["success"]
    under(table, beast, "Blinded")
    assert table.do("opposed-check", **contest)[0].result["success"]
