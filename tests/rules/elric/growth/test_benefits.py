import random
from contextlib import suppress

import pytest

from rules.core.alignment import Side
from rules.errors import Refusal
from tests.rules.elric.young_kingdoms import Elric
from tests.rules.playing import ALICE, GM


def test_law_buys_ranks_beyond_the_limit_and_keeps_its_total(table):
    id = table.add(name="Just", skills=[{"name": "Ride", "ranks": 3}], skill_points=2)
    table.award(id, law=3)
    table.refuses("has 3 Law benefits", "spend-law", character=id, skill="Ride", ranks=4)
    table.do("spend-law", by=ALICE, character=id, skill="ride", ranks=3)
    table.do("spend-skill-points", character=id, ranks={"Ride": 1})
    sheet = table[id]
    assert (sheet.skills["ride"].value, sheet.alignment.points.law, sheet.alignment.benefits(Side.LAW)) == (
        7,
        3,
        0,
    )


def test_neutral_raises_the_lowest_ability(table):
    id = table.add(name="Even", abilities={"constitution": 8, "charisma": 9})
    table.award(id, neutral=2)
    table.refuses("choose Constitution", "spend-neutral", character=id, ability="charisma")
    table.do("spend-neutral", by=ALICE, character=id)
    table.refuses("choose Constitution or Charisma", "spend-neutral", character=id)
    table.do("spend-neutral", by=ALICE, character=id, ability="charisma")
    table.refuses("has 0 Neutral benefits", "spend-neutral", character=id)
    assert (table[id].scores["constitution"], table[id].scores["charisma"], table[id].life_max) == (9, 10, 9)


@pytest.mark.parametrize("side", Side)
def test_only_a_new_high_earns_and_a_penalty_takes_nothing_back(table, side):
    id, waiting = table.add(name="Fickle"), []
    for points in (5, -3, 3, 1, -50, 6, 1):
        table.award(id, **{side.value: points})
        waiting.append(table[id].alignment.benefits(side))
    assert waiting == [5, 5, 5, 6, 6, 6, 7]


def test_chaos_from_magic_buys_nothing_and_hides_no_later_deed(table):
    id = table.sorcerer()
    table.award(id, chaos=1)
    table.do("learn-spell", character=id, spell="Lassa's Zephyr")
    table.do("cast", character=id, spell="Lassa's Zephyr")
    table.do("award-alignment", characters=[id], deed="learned_magic_per_spell_level", count=4)
    assert (table[id].alignment.points.chaos, table[id].alignment.benefits(Side.CHAOS)) == (7, 0)
    table.award(id, chaos=2)
    assert table[id].alignment.benefits(Side.CHAOS) == 2


def test_paper_points_have_had_their_benefits(table):
    id = table.add(name="Old", alignment_points={"law": 30}, benefits={"law": 2})
    table.award(id, law=1)
    assert table[id].alignment.benefits(Side.LAW) == 3


def award_counted_deeds(table):
    offers = [item for item in table.waiting() if item.for_gm]
    for offer in offers:
        table.press(offer.buttons[0], by=GM)
    return len(offers)


def test_the_deeds_counted_from_the_sheet_are_offered_once(table):
    table.do("add-skill", name="Wrestle", ability="strength")
    # 80%, 80%, 100%, and 105% with Strength.
    ranks = {"Insight": 16, "Million Spheres": 16, "Spot": 20, "Wrestle": 18}
    skills = [{"name": name, "ranks": number} for name, number in ranks.items()]
    id = table.add(name="Seer", skills=skills, abilities={"strength": 16})
    assert award_counted_deeds(table) == 2
    assert (table[id].alignment.points.law, table[id].alignment.points.neutral) == (1, 8)
    assert award_counted_deeds(table) == 0
    table.do("spend-law", character=id, skill="Spot")
    assert award_counted_deeds(table) == 1
    assert table[id].alignment.points.law == 2


def test_casting_can_make_a_champion(table):
    id = table.sorcerer("Lassa's Zephyr", alignment_points={"chaos": 104, "law": 2, "neutral": 3})
    entry, *_ = table.do("cast", character=id, spell="Lassa's Zephyr")
    assert entry.text.endswith("Myshella is now a Champion of Chaos!")


@pytest.mark.parametrize("rule", ["one", "none", "one_a_level"])
@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_learning_casting_and_spending_yields_endless_benefits(seed, rule):
    """Whatever else happens, each side pays exactly the highest that its deeds alone have ever come to."""
    rng, table = random.Random(seed), Elric(seed, casting_chaos=rule)
    table.do("choose-spells", selection="arcane")
    cheap = [spell.name for spell in table.table.learnable().values() if spell.level <= 2]
    id = table.sorcerer("Light", skill_points=5)
    deeds, high, done = dict.fromkeys(Side, 0), dict.fromkeys(Side, 0), set()
    for _ in range(120):
        before, side = table[id], rng.choice(list(Side))
        action, inputs = rng.choice(
            [
                (
                    "learn-spell",
                    {"spell": rng.choice(cheap), "pay": rng.choice(["chaos_first", "skill_points"])},
                ),
                ("cast", {"spell": rng.choice(list(before.grimoire))}),
                ("spend-law", {"skill": "Insight"}),
                ("spend-neutral", {"ability": min(before.scores, key=before.scores.get)}),
                ("advance-clock", {"hours": 6}),
                ("award-alignment", {side.value: rng.choice([-4, -1, 2, 3, 5]), "reason": "A deed"}),
            ]
        )
        whom = {"advance-clock": {}, "award-alignment": {"characters": [id]}}.get(action, {"character": id})
        with suppress(Refusal):
            table.do(action, **whom, **inputs)
            done.add(action)
        sheet = table[id]
        if action == "award-alignment":
            deeds[side] += sheet.alignment.points[side] - before.alignment.points[side]
            high[side] = max(high[side], deeds[side])
        spell_levels = sum(max(1, spell.level) for spell in sheet.grimoire.values()) - 1
        bought = {
            Side.LAW: sum(skill.value for skill in sheet.skills.values()),
            Side.NEUTRAL: sum(sheet.scores.values()) - 72,
            Side.CHAOS: spell_levels - (5 - sheet.skill_points),
        }
        assert {side: bought[side] + sheet.alignment.benefits(side) for side in Side} == high
    assert len(done) >= 5


def test_ranks_and_the_deeds_that_they_earn_run_dry(table):
    id = table.add(name="Seer")
    table.award(id, law=40)
    for _ in range(10):
        if law := table[id].alignment.benefits(Side.LAW):
            table.do("spend-law", character=id, skill="Insight", ranks=law)
        while (sheet := table[id]).alignment.benefits(Side.NEUTRAL):
            table.do("spend-neutral", character=id, ability=min(sheet.scores, key=sheet.scores.get))
        award_counted_deeds(table)
    # Insight ends at 41 ranks and +0 for a Power of 11: 205%, or ten full fifths.
    assert (table[id].alignment.points.law, table[id].alignment.points.neutral) == (41, 10)
    assert not table.waiting()
