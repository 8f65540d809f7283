import pytest

from rules.core.sheet import Status
from tests.rules.playing import ALICE, BOB

AWAKENING, CALL, FORTRESS = "Demon's Awakening", "Grome's Call to the Dead", "Hell's Fortress"
ZEPHYR, RUNESLEEP, SPARK = "Lassa's Zephyr", "The Runesleep", "Spark of Life"


def put_to_sleep(table, caster, victim, faces=(20, 1)):
    return table.do("cast", character=caster, spell=RUNESLEEP, target=victim, runes_drawn=True, faces=faces)


@pytest.mark.parametrize(("faces", "status", "power"), [([10, 11], "unconscious", 15), ([10, 12], "ok", 16)])
def test_the_runesleep_is_power_against_power_and_a_tie_resists(table, faces, status, power):
    id, victim = table.sorcerer(RUNESLEEP), table.beast(abilities={"power": 12})
    put_to_sleep(table, id, victim, faces)
    caster = table[id]
    assert (table[victim].status, caster.scores["power"], caster.magic_max, caster.magic) == (
        status,
        power,
        power,
        12,
    )


def test_the_runesleep_needs_its_runes_and_a_waking_victim(table):
    id, victim = table.sorcerer(RUNESLEEP), table.beast()
    table.refuses("runes drawn perfectly", "cast", character=id, spell=RUNESLEEP, target=victim)
    table.refuses("someone else", "cast", character=id, spell=RUNESLEEP, target=id, runes_drawn=True)
    put_to_sleep(table, id, victim)
    table.refuses("already asleep", "cast", character=id, spell=RUNESLEEP, target=victim, runes_drawn=True)


def test_the_runesleep_lasts_until_its_caster_ends_it(table):
    id, victim, other = table.sorcerer(RUNESLEEP), table.beast(), table.add(BOB, name="Other")
    put_to_sleep(table, id, victim)
    table.do("wake", character=victim, hours=2)
    table.do("advance-clock", hours=1)
    assert table[victim].status == Status.OK
    table.do("advance-clock", hours=1000)
    assert table[victim].status == Status.UNCONSCIOUS
    table.refuses("no sleep of Other's making", "end-runesleep", character=other, target=victim)
    table.press(table.rows(id, "sleepers")["Beast"].buttons[0], by=ALICE)
    assert (table[victim].status, table[id].scores["power"]) == (Status.OK, 15)


def test_demons_awakening_uses_a_gem_and_ends_a_sleep_after_1d8_hours(table):
    id, sleeper = table.sorcerer(RUNESLEEP, AWAKENING, items=["Nanorian gem"]), table.add(BOB, name="Cymoril")
    table.refuses("in no magical sleep", "cast", character=id, spell=AWAKENING, target=sleeper)
    put_to_sleep(table, id, sleeper)
    table.do("cast", by=ALICE, character=id, spell=AWAKENING, target=sleeper, faces=[3])
    table.refuses("needs a Nanorian gem", "cast", character=id, spell=AWAKENING, target=sleeper)
    table.do("advance-clock", hours=2)
    assert table[sleeper].status == Status.UNCONSCIOUS
    table.do("advance-clock", hours=1)
    assert table[sleeper].status == Status.OK


def test_gromes_call_costs_its_points_even_when_luck_fails(table):
    id = table.sorcerer(CALL)
    entry, *_ = table.do("cast", character=id, spell=CALL, faces=[81])
    assert (entry.result["success"], table[id].magic, table.waiting()) == (False, 11, [])


def test_gromes_call_takes_the_walking_dead_that_the_gm_names(table):
    id, ghoul, wolf = table.sorcerer(CALL), table.beast(nature="undead"), table.beast()
    table.do("start-encounter")
    table.do("cast", character=id, spell=CALL, faces=[80, 3])
    (waiting,) = table.waiting()
    assert (waiting.text, waiting.for_gm) == ("Grome's Call to the Dead takes hold in round 4.", True)
    casting = waiting.buttons[0].inputs
    table.do("judge-spell", **casting, **table.form("judge-spell", by=ALICE, **casting).initial)
    assert (table[ghoul].status, table[wolf].status) == (Status.DEAD, Status.OK)
    table.refuses("already been judged", "judge-spell", **casting)


def test_a_full_queue_of_spells_to_judge_refuses_before_the_luck_roll(table):
    id = table.sorcerer(CALL, ZEPHYR, magic_points={"max": 99})
    for _ in range(50):
        table.do("cast", character=id, spell=ZEPHYR, loose_ground=True)
    table.refuses("50 spells already wait", "cast", character=id, spell=CALL)


def test_hells_fortress_is_learned_for_the_difference_and_cast_at_any_level_known(table):
    id = table.sorcerer(skill_points=10)
    table.do("learn-spell", character=id, spell=FORTRESS)
    table.do("learn-spell", character=id, spell=FORTRESS, level=3)
    assert (table[id].skill_points, table[id].alignment.points.chaos) == (7, 3)
    table.refuses("at level 3", "cast", character=id, spell=FORTRESS, level=4)
    table.refuses("at level 4", "learn-spell", character=id, spell=FORTRESS, level=5)
    entry, *_ = table.do("cast", character=id, spell=FORTRESS, level=2)
    assert (entry.result["hit_points"], table[id].magic) == (20, 14)


def test_lassas_zephyr_can_blind_only_over_loose_ground(table):
    id, beast = table.sorcerer(ZEPHYR), table.beast()
    table.do("cast", character=id, spell=ZEPHYR, target=beast)
    assert not table.waiting()
    table.do("cast", character=id, spell=ZEPHYR, target=beast, loose_ground=True)
    table.do("judge-spell", **table.waiting()[0].buttons[0].inputs, targets=[beast])
    assert list(table[beast].conditions.values()) == ["Blinded"]


def test_spark_of_life_also_costs_the_spirits_magic_points(table):
    id, beast = table.sorcerer(SPARK), table.beast(abilities={"power": 7})
    table.refuses("is not dead", "cast", character=id, spell=SPARK, target=beast)
    table.refuses("too few magic points", "cast", character=id, spell=SPARK, power=13)
    table.do("damage", character=beast, points=40)
    assert "7" not in "".join(table.preview("cast", by=ALICE, character=id, spell=SPARK, target=beast))
    table.do("cast", character=id, spell=SPARK, target=beast)
    assert (table[id].magic, list(table[beast].conditions.values())) == (5, ["Moved by its spirit"])
