"""D20 Elric through the service and the database."""

import pytest

from rules.dice.source import NeedDie
from rules.errors import Refusal
from tests.rules.elric.young_kingdoms import BEAST, FIGHTER, SORCERER
from tests.support.cast import Cast


@pytest.fixture
def cast(db):
    return Cast("elric")


def add_beast(cast, **figures):
    return cast.spawn(written=BEAST | figures)


def test_a_quick_character_is_stored_with_every_die_in_the_log(cast):
    entry = cast.do("quick-character", by=cast.alice, name="Źdźbło 龍").body
    sheet = cast.sheet(entry.result["character"])
    assert (sheet.name, sheet.stage, sheet.skill_points, sheet.feat_picks) == ("Źdźbło 龍", "active", 0, 0)
    assert [die.sides for die in entry.dice[:24] + entry.dice[-5:]] == [6] * 24 + [3, 4, 4, 4, 4]


def test_real_dice_are_asked_for_in_the_order_parry_attack_confirmation_damage(cast):
    attack = {"character": cast.add(**FIGHTER), "target": add_beast(cast, armor=2), "weapon": "longsword"}
    faces, asked = [10, 19, 8, 5, 2], []
    for given in range(len(faces)):
        with pytest.raises(NeedDie) as need:
            cast.do("attack", faces=faces[:given], **attack)
        asked.append((need.value.sides, need.value.purpose))
    assert asked == [
        (20, "Beast's parry (Claw)"),
        (20, "Rackhir's attack"),
        (20, "Rackhir's roll to confirm the critical hit"),
        *[(8, "Rackhir's damage")] * 2,
    ]
    assert cast.do("attack", faces=faces, **attack).body.result["damage"] == 11
    assert cast.sheet(attack["target"]).life == 19


def test_a_player_reads_none_of_a_monsters_numbers_or_hidden_targets(cast):
    id = cast.add(**SORCERER, spells=["Grome's Call to the Dead"])
    beast = add_beast(cast, hit_points=7919, notes="Fears salt")
    lurker = cast.spawn(written=BEAST, hidden=True)
    cast.do("attack", character=id, target=beast, faces=[1, 15, 2])
    cast.do("cast", character=id, spell="Grome's Call to the Dead", faces=[1, 1])
    cast.do("judge-spell", casting=next(iter(cast.state().table.judgements)), targets=[lurker])

    def read_by(member):
        return "".join(seen.body.model_dump_json() for seen in cast.log(member) if seen.body)

    secrets = (":7919", ":7917", "Fears salt", lurker)
    assert [secret in read_by(cast.gm) for secret in secrets] == [True] * 4
    assert [secret in read_by(cast.alice) for secret in secrets] == [False] * 4


@pytest.mark.parametrize(
    ("action", "inputs"),
    [
        ("spend-skill-points", {"ranks": {"Ride": 4, "Spot": 4}}),
        ("spend-skill-points", {"ranks": {"Ride": 5}}),
        ("learn-spell", {"spell": "Lassa's Zephyr"}),
        ("cast", {"spell": "Grome's Call to the Dead"}),
    ],
)
def test_an_illegal_choice_changes_nothing(cast, action, inputs):
    id = cast.add(**FIGHTER, skill_points=5, spells=["Grome's Call to the Dead"], magic_points={"current": 4})
    before, entries = cast.sheet(id), len(cast.log())
    with pytest.raises(Refusal):
        cast.do(action, by=cast.alice, character=id, **inputs)
    assert (cast.sheet(id), len(cast.log())) == (before, entries)


def test_the_campaigns_spells_and_clock_are_stored(cast):
    id = cast.add(**SORCERER, skill_points=9, life={"current": 3})
    cast.do("choose-spells", selection="all")
    cast.do("learn-spell", by=cast.alice, character=id, spell="Wish")
    cast.do("cast", by=cast.alice, character=id, spell="Wish")
    cast.do("advance-clock", hours=8, rest=True)
    sheet = cast.sheet(id)
    assert (sheet.magic, sheet.life, sheet.alignment.points.chaos) == (15, 4, 10)
    assert cast.state().table.time == "Day 1, 16:00"
