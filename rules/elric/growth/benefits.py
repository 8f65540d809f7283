"""What Law and Neutral points buy, and the deeds that are counted from the sheet. Chaos pays for spells."""

from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need, Side
from rules.core.values import Name
from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import ElricScene
from rules.elric.data.levels import Ability
from rules.elric.data.skills import SkillKind
from rules.elric.forms import MAKING_OR_PLAYING, Known, for_sheet
from rules.elric.growth.training import skill_choices, with_ranks
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.support.wording import counted, listed

BUYS = {
    Side.LAW: "a rank in any skill",
    Side.NEUTRAL: "+1 to the lowest ability",
    Side.CHAOS: "one level of a spell",
}
PERCENT_A_POINT = 5


def spend(sheet: ElricSheet, side: Side, benefits: int, field: str) -> ElricSheet:
    if benefits > sheet.alignment.benefits(side):
        has = counted(sheet.alignment.benefits(side), f"{side.label} benefit")
        raise Refusal(f"{sheet.name} has {has} to spend.", field)
    return sheet.but(alignment=sheet.alignment.spending(side, benefits))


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


@for_sheet
def law_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    return Form(
        intro=f"{counted(sheet.alignment.benefits(Side.LAW), 'Law benefit')} to spend. The rank limit "
        "doesn't apply, and your Law total stays as it is.",
        submit="Add the ranks",
        choices={"skill": skill_choices(sheet, scene.table, limited=False)},
    )


def lowest_abilities(sheet: ElricSheet) -> list[Ability]:
    least = min(sheet.scores[ability] for ability in Ability)
    return [ability for ability in Ability if sheet.scores[ability] == least]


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


@for_sheet
def neutral_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    lowest = lowest_abilities(sheet)
    choices = [Choice(a, f"{a.label} {sheet.scores[a]} → {sheet.scores[a] + 1}") for a in lowest]
    return Form(submit="Raise it", choices={"ability": choices}, initial={"ability": lowest[0].value})


def skill_percent(sheet: ElricSheet, table: ElricTable, kind: SkillKind) -> int:
    return PERCENT_A_POINT * bonuses.total(bonuses.skill_terms(sheet, table, kind))


def skills_over_100(sheet: ElricSheet, table: ElricTable) -> int:
    return sum(skill_percent(sheet, table, kind) > 100 for kind in bonuses.skills_of(sheet, table))


def fifths_of_insight(sheet: ElricSheet, table: ElricTable) -> int:
    """One for each full 20% of Insight, and one for each of Million Spheres."""
    kinds = (table.skill(name) for name in ("Insight", "Million Spheres"))
    return sum(max(0, skill_percent(sheet, table, kind)) // 20 for kind in kinds)


ACTIONS: list[Action[Any]] = [
    Action(
        name="spend-law",
        title="Spend Law benefits",
        inputs=SpendLaw,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_law,
        form=law_form,
        stages=MAKING_OR_PLAYING,
    ),
    Action(
        name="spend-neutral",
        title="Spend a Neutral benefit",
        inputs=SpendNeutral,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=spend_neutral,
        form=neutral_form,
        stages=MAKING_OR_PLAYING,
    ),
]
