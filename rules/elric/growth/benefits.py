"""What Law and Neutral points buy, and the deeds that are counted from the sheet. Chaos pays for spells."""

from collections.abc import Iterable

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.alignment import Side
from rules.core.outcome import Outcome
from rules.core.values import Name
from rules.elric.checks import bonuses
from rules.elric.data.levels import Ability
from rules.elric.data.skills import SkillDefinition
from rules.elric.growth.training import with_ranks
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.support.wording import counted, listed

PERCENT_A_POINT = 5


class SpendLaw(ForCharacter):
    skill: Name = Field(title="Skill")
    ranks: int = Field(default=1, ge=1, le=100, title="Ranks", description="Each takes one Law benefit.")


def spend_law(scene: ElricScene, inputs: SpendLaw) -> Outcome:
    """Turn Law benefits into ranks in a skill, beyond the rank limit too."""
    sheet = scene.sheets[inputs.character]
    name = bonuses.skill_named(sheet, scene.table, inputs.skill).name
    after = with_ranks(spend(sheet, Side.LAW, inputs.ranks, "ranks"), name, inputs.ranks, from_law=True)
    text = f"Law grants {sheet.name} {counted(inputs.ranks, 'rank')} in {name}."
    return Outcome(text=text, sheets=[after], tags=["advancement"])


class SpendNeutral(ForCharacter):
    ability: Ability | None = Field(default=None, title="Ability", description="One of the lowest.")


def spend_neutral(scene: ElricScene, inputs: SpendNeutral) -> Outcome:
    """Turn a Neutral benefit into +1 on the lowest ability. Name the ability where several tie."""
    sheet = spend(scene.sheets[inputs.character], Side.NEUTRAL, 1, "character")
    lowest = lowest_abilities(sheet)
    ability = inputs.ability or (lowest[0] if len(lowest) == 1 else None)
    if ability is None or ability not in lowest:
        choose = listed((tied.label for tied in lowest), "or")
        raise Refusal(f"Only the lowest ability can rise: choose {choose}.", "ability")
    after = sheet.raising(ability)
    text = f"The Balance raises {sheet.name}'s {ability.label} to {after.scores[ability]}."
    return Outcome(text=text, sheets=[after], tags=["advancement"])


def spend(sheet: ElricSheet, side: Side, benefits: int, field: str) -> ElricSheet:
    if benefits > sheet.alignment.benefits(side):
        has = counted(sheet.alignment.benefits(side), f"{side.label} benefit")
        raise Refusal(f"{sheet.name} has {has} to spend.", field)
    return sheet.but(alignment=sheet.alignment.spending(side, benefits))


def lowest_abilities(sheet: ElricSheet) -> list[Ability]:
    least = min(sheet.scores[ability] for ability in Ability)
    return [ability for ability in Ability if sheet.scores[ability] == least]


def skill_percents(sheet: ElricSheet, table: ElricTable, skills: Iterable[SkillDefinition]) -> list[int]:
    usual = sheet.but(effects={})  # a passing spell earns no deed
    return [PERCENT_A_POINT * bonuses.total(bonuses.skill_terms(usual, table, skill)) for skill in skills]


def skills_over_100(sheet: ElricSheet, table: ElricTable) -> int:
    return sum(percent > 100 for percent in skill_percents(sheet, table, bonuses.skills_of(sheet, table)))


def fifths_of_insight(sheet: ElricSheet, table: ElricTable) -> int:
    """One for each full 20% of Insight, and one for each of Million Spheres."""
    definitions = (table.skill(name) for name in ("Insight", "Million Spheres"))
    return sum(max(0, percent) // 20 for percent in skill_percents(sheet, table, definitions))
