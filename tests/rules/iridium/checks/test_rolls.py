import pytest

from rules.iridium.game import IRIDIUM
from tests.rules.iridium.table import Iridium
from tests.rules.playing import ALICE


@pytest.mark.parametrize(
    ("ties_succeed", "score", "modifier", "successes"),
    [
        (False, 40, 0, 39),
        (False, 1, 0, 1),
        (False, 2, 0, 1),
        (False, 1, -1, 0),
        (False, 10, -30, 0),
        (False, 100, 0, 99),
        (False, 100, 1, 100),
        (True, 40, 0, 40),
        (True, 1, -1, 0),
        (True, 100, 0, 100),
    ],
)
def test_the_lowest_faces_succeed_and_the_odds_shown_count_them(ties_succeed, score, modifier, successes):
    game = Iridium(ties_succeed=ties_succeed)
    check = {
        "character": game.add(name="A", attributes={"speed": score}),
        "attribute": "speed",
        "modifier": modifier,
    }
    made = [face for face in range(1, 101) if game.result("check", **check, faces=[face])["success"]]
    assert made == list(range(1, successes + 1))
    assert game.preview("check", by=ALICE, **check) == [
        f"Speed: target {score + modifier}, a {successes}% chance."
    ]


def test_a_skill_is_found_in_any_case(game):
    hero = game.add(name="A", skills=[{"name": "Move Silently: Woods", "percent": 45}])
    for name in ("MOVE silently:  woods", "move_silently_woods"):
        assert game.result("check", character=hero, skill=name)["target"] == 45
    game.refuses("no skill called Swim", "check", character=hero, skill="Swim")


def test_a_task_needs_every_check_and_its_difficulty_changes_no_target(game):
    hero = game.add(name="A", attributes={"speed": 50, "agility": 21})
    task = {"character": hero, "attributes": ["speed", "agility"], "difficulty": "heroic"}
    assert game.preview("task", by=ALICE, **task)[-1] == "The whole task: 9.8%."
    assert not game.result("task", **task, faces=[49, 21])["success"]
    assert game.waiting() == []
    assert game.result("task", **task, faces=[49, 20])["success"]
    award = game.waiting()[0].buttons[0]
    game.do(award.action, **award.inputs)
    assert (game[hero].pool, game.table.tasks) == (6, {})


def test_sunlight_lowers_a_dark_elfs_targets_by_ten(game):
    elf, human = game.add(name="A", race="dark_elf"), game.add(name="B")
    game.do("set-sunlight", by=ALICE, character=elf)
    assert game.result("check", character=elf, attribute="speed")["target"] == 40
    game.do("set-sunlight", character=elf, sunlit=False)
    assert game.result("check", character=elf, attribute="speed")["target"] == 50
    game.refuses("only Dark Elves", "set-sunlight", character=human)


@pytest.mark.parametrize("race", ["noble_elf", "plains_dwarf"])
def test_a_trait_takes_hold_on_40_or_less(game, race):
    hero = game.add(name="A", race=race)
    assert [game.result("roll-trait", character=hero, faces=[f])["success"] for f in (40, 41)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("face", "insane"), [(80, False), (81, True)])
def test_insanity_is_rolled_once(game, face, insane):
    hero = game.add(name="A")
    game.do("roll-insanity", character=hero, faces=[face])
    assert game[hero].insane is insane
    game.refuses("already rolled", "roll-insanity", character=hero)


@pytest.mark.parametrize(
    ("life", "status"), [(1, "ok"), (0, "unconscious"), (-4, "unconscious"), (-5, "dead")]
)
def test_status_follows_life(game, life, status):
    hero = game.add(name="A", life={"current": life, "max": 9})
    assert IRIDIUM.to_paper(game[hero], game.table)["status"] == status


def test_turns_go_by_speed_then_agility(game):
    for name, speed, agility in (("C", 40, 99), ("B", 60, 10), ("A", 60, 11)):
        game.add(name=name, attributes={"speed": speed, "agility": agility})
    game.monster(turn_speed=50)
    assert game.do("start-encounter")[0].text.endswith("The order is A, B, Orc and C.")


def test_a_skill_needs_its_field_only_among_several(game):
    skills = [{"name": f"Move Silently: {place}", "percent": 35} for place in ("Woods", "Urban")]
    id = game.add(name="A", skills=[*skills, {"name": "Magic Use: Pyromancy", "percent": 56}])
    assert game.result("check", character=id, skill="magic use", faces=[1])["target"] == 56
    game.refuses("no skill called Move Silently", "check", character=id, skill="Move Silently")
