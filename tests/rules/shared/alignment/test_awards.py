import pytest

from rules.core.alignment import Side
from rules.core.table import Offer, Visibility
from rules.errors import Forbidden
from rules.shared.alignment.display import alignment_section
from tests.rules.playing import ALICE
from tests.rules.shared.helpers import monster, public, refused


def totals(table, id):
    points = table.sheets[id].alignment.points
    return points.law, points.chaos, points.neutral


def award(table, id, **inputs):
    return table.do("award-alignment", characters=[id], reason="a vow", **inputs)


def test_a_count_multiplies_a_deed_for_each_character(table, ayla, brom):
    (entry,) = table.do("award-alignment", characters=[ayla, brom, ayla], deed="gave_charity", count=3)
    assert totals(table, ayla) == totals(table, brom) == (3, 0, 3)
    assert entry.text == "Ayla and Brom each get +3 Law and +3 Neutral: Gave charity, 3 times."


def test_dice_are_rolled_once_for_each_count_and_character(table, ayla, brom):
    (entry,) = table.do(
        "award-alignment",
        characters=[ayla, brom],
        deed="founded_a_shrine_of_law",
        count=2,
        faces=[1, 2, 5, 6],
    )
    assert (totals(table, ayla), totals(table, brom)) == ((3, 0, 0), (11, 0, 0))
    assert [step.total for step in entry.steps] == [1, 2, 5, 6]


def test_a_column_can_be_unticked(table, ayla):
    award(table, ayla, deed="rescued_someone_from_danger", with_chaos=False)
    assert totals(table, ayla) == (1, 0, 2)


def test_a_total_stops_at_0_and_the_log_gives_both_amounts(table, ayla):
    award(table, ayla, law=3)
    entry, aside = award(table, ayla, deed="summoned_a_demon")
    assert totals(table, ayla) == (0, 1, 0)
    assert entry.text == "Ayla gets -5 Law and +1 Chaos: Summoned a demon (a vow)."
    assert (aside.visibility, aside.text) == ("private", "Ayla's totals move by -3 Law and +1 Chaos.")
    table.do("undo", seq=2, reason="a slip")
    assert totals(table, ayla) == (3, 0, 0)


@pytest.mark.parametrize(
    ("inputs", "words", "field"),
    [
        ({}, "Choose a deed", "deed"),
        ({"law": 2}, "Say what the points are for", "reason"),
        ({"law": 2, "reason": "x", "count": 2}, "A count goes with a deed", "count"),
        ({"law": 2, "deed": "murdered"}, "not both", "law"),
        ({"deed": "murdered", "with_chaos": False}, "at least one", "deed"),
        ({"deed": "killed_a_demon"}, "challenge rating", "cr"),
        ({"deed": "murdered", "count": 101}, "The most allowed is 100", "count"),
        ({"law": 1001, "reason": "x"}, "The most allowed is 1,000", "law"),
    ],
)
def test_a_muddled_award_is_refused(table, ayla, inputs, words, field):
    with refused(table, words, field):
        table.do("award-alignment", characters=[ayla], **inputs)


def test_only_a_gm_awards_and_only_to_the_party(table, ayla):
    with refused(table, "Only a GM", kind=Forbidden):
        award(table, ayla, by=ALICE, law=1)
    orc = monster(table)
    with refused(table, "Orc is a monster", "characters"):
        award(table, orc, law=1)


def test_allegiance_follows_the_highest_total_and_a_tie_keeps_it(table, ayla):
    seen = [table.sheets[ayla].alignment.allegiance]
    for gain in (
        {"chaos": 2},
        {"law": 2},
        {"law": 1},
        {"neutral": 3},
        {"law": -3, "chaos": -2, "neutral": -3},
    ):
        award(table, ayla, **gain)
        seen.append(table.sheets[ayla].alignment.allegiance)
    assert seen == [None, Side.CHAOS, Side.CHAOS, Side.LAW, Side.LAW, None]


def test_a_champion_leads_the_other_two_together_by_100(table, ayla):
    (short,) = award(table, ayla, law=129, chaos=10, neutral=20)
    (made,) = award(table, ayla, law=1)
    (still,) = award(table, ayla, law=1, chaos=1)
    (unmade,) = award(table, ayla, neutral=1)
    assert "Champion" not in short.text + still.text
    assert made.text.endswith("Ayla is now a Champion of Law!")
    assert unmade.text.endswith("Ayla is no longer a Champion of Law.")


def test_the_sheet_shows_the_distance_to_champion_to_its_owner_alone(table, ayla):
    award(table, ayla, law=4, chaos=30, neutral=5)
    section = alignment_section(table.sheets[ayla])
    rows = {row.label: row for row in section.rows}
    assert section.secret
    assert (rows["Allegiance"].value, rows["Distance to Champion"].value) == ("Chaotic", "79")
    assert sum(term.amount for term in rows["Distance to Champion"].explain) == 79


def test_a_public_award_gives_the_gain_and_not_the_total(table):
    ayla = table.add(name="Ayla", alignment_points={"law": 4321, "chaos": 4300})
    told = public(award(table, ayla, law=7))
    assert "+7 Law" in told
    assert "432" not in told


def test_a_private_award_and_its_champion_reach_only_the_owner(table, ayla):
    (entry,) = award(table, ayla, chaos=100, visibility="private")
    assert (entry.visibility, entry.audience) == (Visibility.PRIVATE, {ALICE.id})
    assert "Champion of Chaos" in entry.text
    assert table.sheets[ayla].alignment.announced is None


def test_the_preview_gives_totals_and_leaves_dice_unrolled(table, ayla):
    award(table, ayla, law=85)
    assert table.preview("award-alignment", characters=[ayla], deed="met_myshella") == [
        "Ayla: Law 85 → 100, becomes a Champion of Law"
    ]
    assert table.preview("award-alignment", characters=[ayla], deed="founded_a_temple_of_law", count=2) == [
        "Ayla: Law 85 + 2d6, 2 times"
    ]


def test_the_form_asks_only_what_the_deed_needs(table):
    assert len(table.form("award-alignment").choices["deed"]) == 55
    hidden = set(table.form("award-alignment", deed="killed_an_elemental").hide)
    assert hidden == {"offer", "with_neutral", "law", "chaos", "neutral"}


@pytest.mark.parametrize(("button", "law"), [(0, 6), (1, 0)], ids=["awarded", "dismissed"])
def test_an_offered_deed_is_settled_once(table, ayla, button, law):
    offer = Offer(character=ayla, deed="killed_a_demon", reason="Slew the Quaolnargn", cr=6)
    table.table = table.table.but(offers={"one": offer})
    assert table.waiting("Quaolnargn", by=ALICE) == []
    (item,) = table.waiting("Quaolnargn")
    table.press(item.buttons[button])
    assert totals(table, ayla) == (law, 0, 0)
    with refused(table, "already been awarded or dismissed"):
        table.press(item.buttons[button])


def test_a_deed_counted_from_the_sheet_is_proposed_less_what_was_awarded(table, ayla, monkeypatch):
    deed, earned = "has_a_skill_over_100_per_skill", 2
    monkeypatch.setattr(type(table.game), "counted_deeds", lambda *_: {deed: earned})
    table.press(table.waiting("earns a deed")[0].buttons[0])
    assert (totals(table, ayla), table.waiting("earns a deed")) == ((2, 0, 0), [])
    with refused(table, "earned no more", "count"):
        award(table, ayla, deed=deed)
    earned = 5
    award(table, ayla, deed=deed)
    assert totals(table, ayla) == (5, 0, 0)


def test_a_total_at_its_limit_takes_no_more(table):
    id = table.add(name="Ash", alignment_points={"law": 1_000_000})
    with refused(table, "past the limit. The most allowed is "):
        table.do("award-alignment", characters=[id], law=1, reason="One more")
