"""Taking a level."""

from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Need
from rules.core.values import Name
from rules.core.view import Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.data import levels
from rules.elric.data.levels import Ability, Save
from rules.elric.forms import Known, for_sheet
from rules.elric.growth.taking_feats import feat_choices, new_feat, pick_feat
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.support.wording import counted, listed


def why_no_level(sheet: ElricSheet) -> str:
    if sheet.level == levels.MAX_LEVEL:
        return f"Level {levels.MAX_LEVEL} is the highest."
    if not sheet.levels_waiting:
        short = levels.experience_for(sheet.level + 1) - sheet.total_experience
        return f"Level {sheet.level + 1} needs {short:,} more experience."
    return ""


class LevelUp(ForCharacter):
    ability: Ability | None = Field(default=None, title="Ability to raise by 1")
    feat: Name | None = Field(default=None, title="New feat", description="Or leave it for later.")


def _levelled(sheet: ElricSheet, table: ElricTable, inputs: LevelUp) -> tuple[ElricSheet, list[str]]:
    """The sheet one level higher, and what that brings."""
    if reason := why_no_level(sheet):
        raise Refusal(reason, "character")
    level = sheet.level + 1
    after = sheet.but(
        level=level,
        levels_taken=(*sheet.levels_taken, level),
        skill_points=sheet.skill_points
        + levels.skill_points_at(level, sheet.path, sheet.scores[Ability.INTELLIGENCE]),
        feat_picks=sheet.feat_picks + levels.brings_feat(level),
        ability_picks=sheet.ability_picks + levels.brings_ability(level),
    )
    gains = _combat_gains(sheet, level)
    if inputs.ability:
        after = pick_ability(after, inputs.ability)
        gains.append(f"{inputs.ability.label} {after.scores[inputs.ability]}")
    elif levels.brings_ability(level):
        gains.append("an ability to raise")
    if inputs.feat:
        feat = new_feat(after, table, inputs.feat)
        after = pick_feat(after, feat)
        gains.append(feat.name)
    elif levels.brings_feat(level):
        gains.append("a feat to choose")
    return after, [*gains, counted(after.skill_points - sheet.skill_points, "skill point")]


def _combat_gains(sheet: ElricSheet, level: int) -> list[str]:
    was, base = (levels.base_attack(sheet.path, at) for at in (level - 1, level))
    gains = ["+1 to attack and parry"] * (base > was)
    if len(levels.attack_penalties(base)) > len(levels.attack_penalties(was)):
        gains.append("a further attack each round")
    old, new = (levels.base_saves(sheet.path, sheet.odd_save, at) for at in (level - 1, level))
    return gains + [f"+1 on {save.label} saves" for save in Save if new[save] > old[save]]


def level_up(scene: ElricScene, inputs: LevelUp) -> Outcome:
    """Take the next level. Its skill points, and any feat or ability not chosen now, wait on the sheet."""
    after, gains = _levelled(scene.sheet(inputs.character), scene.table, inputs)
    return Outcome(
        text=f"{after.name} reaches level {after.level}!",
        steps=[Step(text=f"It brings {listed(gains)}.")],
        result={"level": after.level},
        sheets=[after],
        tags=["advancement"],
    )


def level_preview(scene: ElricScene, inputs: LevelUp) -> list[str]:
    after, gains = _levelled(scene.sheet(inputs.character), scene.table, inputs)
    return [f"Level {after.level} brings {listed(gains)}."]


def ability_choices(sheet: ElricSheet) -> list[Choice]:
    return [
        Choice(ability, f"{ability.label} {score} → {score + 1}", "Raises the modifier" if score % 2 else "")
        for ability in Ability
        for score in [sheet.scores[ability]]
    ]


@for_sheet
def level_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    level = sheet.level + 1
    offered = {"ability": levels.brings_ability(level), "feat": levels.brings_feat(level)}
    return Form(
        intro="Hit points don't grow with level. You spend the new skill points next.",
        submit=f"Take level {level}",
        choices={"ability": ability_choices(sheet), "feat": feat_choices(sheet, scene.table)},
        hide=[field for field, due in offered.items() if not due],
    )


def pick_ability(sheet: ElricSheet, ability: Ability) -> ElricSheet:
    if sheet.ability_picks < 1:
        raise Refusal(f"{sheet.name} has no ability to raise. That comes at every fourth level.", "ability")
    after = sheet.raising(ability)
    gain = after.modifier(Ability.INTELLIGENCE) - sheet.modifier(Ability.INTELLIGENCE)
    return after.but(
        ability_picks=sheet.ability_picks - 1, skill_points=sheet.skill_points + gain * _levels_owed(sheet)
    )


def _levels_owed(sheet: ElricSheet) -> int:
    """How many levels were taken with the oldest waiting increase unspent. Their skill points count it."""
    fourths = [level for level in range(1, sheet.level + 1) if levels.brings_ability(level)]
    if sheet.ability_picks > len(fourths):
        return 0  # the GM's gift, which belongs to no level
    earned_at = fourths[-sheet.ability_picks]
    return len({level for level in sheet.levels_taken if earned_at <= level <= sheet.level})


class RaiseAbility(ForCharacter):
    ability: Ability = Field(title="Ability")


def raise_ability(scene: ElricScene, inputs: RaiseAbility) -> Outcome:
    """Spend the ability increase of a fourth level."""
    sheet = scene.sheet(inputs.character)
    after = pick_ability(sheet, inputs.ability)
    text = f"{after.name}'s {inputs.ability.label} rises to {after.scores[inputs.ability]}."
    if points := after.skill_points - sheet.skill_points:
        text += f" That brings {counted(points, 'more skill point')}."
    return Outcome(text=text, sheets=[after], tags=["advancement"])


ACTIONS: list[Action[Any]] = [
    Action(
        name="level-up",
        title="Level up",
        inputs=LevelUp,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=level_up,
        form=level_form,
        preview=level_preview,
    ),
    Action(
        name="raise-ability",
        title="Raise an ability",
        inputs=RaiseAbility,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=raise_ability,
        form=for_sheet(lambda scene, sheet, known: Form(choices={"ability": ability_choices(sheet)})),
    ),
]
