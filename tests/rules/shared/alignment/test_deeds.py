"""Each deed against the published table: Law, Chaos, Neutral."""

import pytest

from rules.shared.alignment.deeds import DEEDS
from tests.rules.shared.helpers import refused

PUBLISHED = {
    "converted_a_chaotic_human_to_law": (3, 0, 0),
    "converted_a_lawful_human_to_chaos": (0, 3, 0),
    "converted_a_lawful_or_chaotic_human_to_the_balance": (0, 0, 3),
    "pilgrimage_to_kaneloon": (20, 0, 0),
    "pilgrimage_to_hwaamgaal_in_pan_tang": (0, 10, 0),
    "pilgrimage_to_tanelorn": (0, 0, 20),
    "met_myshella_empress_of_the_dawn": (15, 0, 0),
    "met_the_theocrat_of_chaos": (0, 6, 0),
    "met_a_grey_lord": (0, 0, 15),
    "went_to_war_against_a_realm_of_chaos": ("1d10", 0, 0),
    "went_to_war_against_a_realm_of_law": (0, "1d10", 0),
    "founded_a_shrine_of_law": ("1d6", 0, 0),
    "founded_a_shrine_of_chaos": (0, "1d6", 0),
    "founded_a_temple_of_law": ("2d6", 0, 0),
    "founded_a_temple_of_chaos": (0, "2d6", 0),
    "invoked_a_lord_of_law": (5, 0, 0),
    "invoked_a_lord_of_chaos": (0, 2, 0),
    "slew_a_chaotic_human": (1, 0, 0),
    "slew_a_chaotic_priest": (3, 0, 0),
    "slew_a_chaotic_agent": (5, 0, 0),
    "slew_a_chaotic_champion": (10, 0, 0),
    "slew_a_lawful_priest": (0, 2, 0),
    "slew_a_lawful_agent": (0, 4, 0),
    "slew_a_lawful_champion": (0, 8, 0),
    "slew_an_elemental_priest": (2, 2, 0),
    "killed_an_elemental": ("CR", "CR", 0),
    "slew_an_elemental_flat_rate": (1, 0, 0),
    "killed_a_demon": ("CR", 0, 0),
    "slew_a_human_and_gave_the_soul_to_a_patron_lord": (0, 1, 0),
    "summoned_a_demon": (-5, 1, 0),
    "bound_a_demon": (0, 1, 0),
    "bound_an_elemental_into_an_object": (0, 0, -5),
    "owns_an_item_of_virtue": (1, 0, 0),
    "destroyed_an_item_of_virtue": (0, 1, 0),
    "sacrificed_an_ability_point_to_chaos": (0, 2, 0),
    "let_chance_decide_the_next_move": (0, "1d4", 0),
    "learned_magic_per_spell_level": (0, 1, 0),
    "restored_a_life_by_invocation": (1, 2, -2),
    "spoke_with_the_dead": (0, 1, -1),
    "rescued_someone_from_danger": (1, 1, 2),
    "freed_someone": (0, 1, 1),
    "imprisoned_someone": (0, 0, 1),
    "gave_charity": (1, 0, 1),
    "cured_a_deadly_illness": (0, 0, 1),
    "loves_another": (0, 0, 3),
    "created_a_singular_work_of_beauty": (0, 0, 1),
    "told_a_truth_that_mattered": (0, 0, 1),
    "told_a_lie_that_mattered": (-1, 1, 0),
    "murdered": (0, 1, 0),
    "wounded_someone": (0, 1, 0),
    "stole_something_important": (0, 1, 0),
    "took_advantage": (0, 1, 0),
    "took_revenge": (0, 1, 0),
    "has_a_skill_over_100_per_skill": (1, 0, 0),
    "insight_and_million_spheres_per_full_20_of_each": (0, 0, 1),
}
# The sides and faces of each amount's dice, and the points that it then gives. The challenge rating is 7.
ROLLED = {
    "1d4": ([(4, 3)], 3),
    "1d6": ([(6, 5)], 5),
    "1d10": ([(10, 9)], 9),
    "2d6": ([(6, 2), (6, 6)], 8),
    "CR": ([], 7),
}


def test_there_are_55_deeds_in_22_law_29_chaos_and_15_neutral_rows():
    assert DEEDS.keys() == PUBLISHED.keys()
    assert len(DEEDS) == 55
    assert [sum(bool(deed[column]) for deed in DEEDS.values()) for column in (1, 2, 3)] == [22, 29, 15]


@pytest.mark.parametrize("deed", PUBLISHED)
def test_a_deed_gives_its_points(table, deed):
    ayla = table.add(name="Ayla", alignment_points={"law": 10, "chaos": 10, "neutral": 10})
    columns = [ROLLED.get(amount, ([], amount)) for amount in PUBLISHED[deed]]
    dice = [die for rolled, _ in columns for die in rolled]
    table.do("award-alignment", characters=[ayla], deed=deed, count=1, cr=7, faces=[face for _, face in dice])
    points = table.sheets[ayla].alignment.points
    assert [points.law, points.chaos, points.neutral] == [10 + gain for _, gain in columns]
    assert [die[:2] for die in table.dice.drawn] == dice


@pytest.mark.parametrize("name", ["Met Myshella, Empress of the Dawn", "MET  myshella", "met_myshella"])
def test_a_deed_goes_by_its_name_however_it_is_typed(table, ayla, name):
    table.do("award-alignment", characters=[ayla], deed=name)
    assert table.sheets[ayla].alignment.points.law == 15


def test_an_unknown_deed_is_refused(table, ayla):
    with refused(table, "no deed called “Baked bread”", "deed"):
        table.do("award-alignment", characters=[ayla], deed="Baked bread")
