import pytest

from rules.core.sheet import Status
from rules.shared.encounter import turns
from tests.rules.playing import ALICE, BOB, GM


@pytest.mark.parametrize(
    ("points", "status"), [(9, "ok"), (10, "disabled"), (11, "dying"), (19, "dying"), (20, "dead")]
)
def test_the_states_by_hit_points(table, points, status):
    id = table.add(name="Plain")
    table.do("damage", character=id, points=points)
    assert table[id].status == status


def test_the_disabled_get_one_attack_and_then_are_dying(table):
    id, beast = table.fighter(level=6, life={"current": 0}), table.beast()
    table.refuses("only one attack", "attack", character=id, target=beast, full=True)
    table.do("attack", character=id, target=beast, faces=[10, 1])
    assert (table[id].life, table[id].status) == (-1, Status.DYING)


@pytest.mark.parametrize(
    ("life", "face", "after"), [(-1, 10, (-1, "stable")), (-1, 11, (-2, "dying")), (-9, 11, (-10, "dead"))]
)
def test_a_round_of_dying(table, life, face, after):
    id = table.add(name="Fallen", life={"current": life})
    (waiting,) = table.waiting()
    table.press(waiting.buttons[0], by=ALICE, faces=[face])
    assert (table[id].life, table[id].status) == after


def test_the_tracker_rolls_for_the_dying_each_round(table):
    fallen, _ = table.add(name="Fallen", life={"current": -3}), table.fighter(owner=BOB)
    table.do("start-encounter", faces=[10, 10])
    table.refuses("rolled for you", "stabilize", by=ALICE, character=fallen)
    table.do("next-turn", faces=[50])
    table.do("next-turn", faces=[5])
    table.do("next-turn", faces=[])
    assert (table[fallen].life, table[fallen].status) == (-4, Status.STABLE)


def test_first_aid_or_any_healing_stabilizes_until_the_next_wound(table):
    healer = table.add(BOB, name="Healer", skills=[{"name": "Heal", "ranks": 4}])
    id = table.add(name="Fallen", life={"current": -5})
    table.do("first-aid", by=BOB, character=healer, target=id, faces=[10])
    assert table[id].status == Status.DYING
    table.do("first-aid", by=BOB, character=healer, target=id, faces=[11])
    assert table[id].status == Status.STABLE
    table.refuses("not dying", "first-aid", character=healer, target=id)
    table.do("damage", character=id, points=1)
    assert table[id].status == Status.DYING
    table.do("heal", character=id, points=1)
    assert (table[id].life, table[id].status) == (-5, Status.STABLE)


@pytest.mark.parametrize(
    ("points", "faces", "status"), [(49, [], "ok"), (50, [15], "ok"), (50, [14], "dead")]
)
def test_massive_damage(table, points, faces, status):
    id = table.add(name="Giant", life={"max": 100})
    table.do("damage", character=id, points=points, faces=faces)
    assert table[id].status == status


@pytest.mark.parametrize(("armor", "save", "status"), [(2, [1], "dead"), (3, [], "ok")])
def test_a_blow_is_massive_by_what_passes_the_armor(table, armor, save, status):
    titan = table.beast(attacks=[{"name": "Fist", "damage": "1d4+50"}])
    victim = table.beast(hit_points=200, armor=armor)
    table.do("attack", character=titan, target=victim, faces=[1, 10, 2, *save])
    assert table[victim].status == status


@pytest.mark.parametrize(
    ("hours", "rest", "life"), [(8, True, 4), (31, True, 4), (32, True, 7), (48, False, 1), (500, True, 10)]
)
def test_each_nights_rest_heals_a_point_a_level(table, hours, rest, life):
    id = table.add(name="Weary", level=3, life={"current": 1})
    table.do("advance-clock", hours=hours, rest=rest)
    assert table[id].life == life


def test_what_the_clock_refuses(table):
    table.refuses("at least 8 hours", "advance-clock", hours=7, rest=True)
    table.refuses("Only a GM", "advance-clock", by=ALICE)
    table.add(name="Fallen", life={"current": -1})
    table.refuses("too long for the dying", "advance-clock")


def test_a_tied_initiative_goes_to_the_higher_modifier(table):
    table.add(name="Slow")
    table.add(BOB, name="Quick", abilities={"dexterity": 14})
    table.do("start-encounter", faces=[14, 12])
    assert [(s.name, s.seat.initiative) for s in turns.full_order(table.scene())] == [
        ("Quick", 14),
        ("Slow", 14),
    ]


@pytest.mark.parametrize(("nature", "points"), [("demon", (3, 0)), ("elemental", (3, 3))])
def test_a_killing_offers_the_gm_its_deed(table, nature, points):
    table.add(BOB, name="Bystander")
    slayer, foe = table.fighter(), table.beast(nature=nature, challenge_rating=2.5, hit_points=1)
    table.do("attack", character=slayer, target=foe, faces=[1, 10, 8])
    (offer,) = table.waiting()
    assert offer.for_gm
    table.press(offer.buttons[0], by=GM)
    assert (table[slayer].alignment.points.law, table[slayer].alignment.points.chaos) == points
    assert not table.table.offers


def test_a_demon_left_dying_counts_as_killed_and_a_beast_is_no_deed(table):
    slayer = table.fighter()
    for foe in (table.beast(hit_points=3), table.beast(name="Imp", nature="demon", hit_points=3)):
        table.do("attack", character=slayer, target=foe, faces=[1, 10, 1])
    table.do("start-encounter")
    assert not table.waiting()
    table.do("end-encounter")
    assert [item.text for item in table.waiting()] == [
        "Experience, deeds and loot from fight 1.",
        "Rackhir: Killed a demon: Imp.",
    ]


@pytest.mark.parametrize("hidden", [False, True])
def test_a_creature_left_dying_is_dead_when_the_clock_has_moved(table, hidden):
    beast = table.beast(hidden=hidden)
    table.do("damage", character=beast, points=33)
    public = table.do("advance-clock", hours=48)[0]
    assert table[beast].status == "dead"
    assert [step.text for step in public.steps] == ([] if hidden else ["Beast dies of its wounds."])
