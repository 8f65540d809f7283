"""Taking a level."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.values import Name
from rules.elric.data import levels
from rules.elric.data.levels import Ability
from rules.elric.growth.taking_feats import new_feat, pick_feat
from rules.elric.growth.wording import combat_gains
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.support.wording import counted, listed


class LevelUp(ForCharacter):
    ability: Ability | None = Field(default=None, title="Ability to raise by 1")
    feat: Name | None = Field(default=None, title="New feat", description="Or leave it for later.")


def level_up(scene: ElricScene, inputs: LevelUp) -> Outcome:
    """Take the next level. Its skill points, and any feat or ability not chosen now, wait on the sheet."""
    after, gains = next_level_taken(scene.sheet(inputs.character), scene.table, inputs)
    return Outcome(
        text=f"{after.name} reaches level {after.level}!",
        steps=[Step(text=f"It brings {listed(gains)}.")],
        result={"level": after.level},
        sheets=[after],
        tags=["advancement"],
    )


def next_level_taken(sheet: ElricSheet, table: ElricTable, inputs: LevelUp) -> tuple[ElricSheet, list[str]]:
    """The sheet one level higher, and what that brings."""
    if reason := why_no_level(sheet):
        raise Refusal(reason, "character")
    level = sheet.level + 1
    after = sheet.but(
        level=level,
        levels_taken=(*sheet.levels_taken, level),
        skill_points=sheet.skill_points
        + levels.skill_points_at(level, sheet.path, sheet.scores[Ability.INTELLIGENCE]),
        feat_picks=sheet.feat_picks + (1 if levels.brings_feat(level) else 0),
        ability_picks=sheet.ability_picks + (1 if levels.brings_ability(level) else 0),
    )
    gains = combat_gains(sheet, level)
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


def why_no_level(sheet: ElricSheet) -> str:
    if sheet.level == levels.MAX_LEVEL:
        return f"Level {levels.MAX_LEVEL} is the highest."
    if not sheet.levels_waiting:
        short = levels.experience_for(sheet.level + 1) - sheet.total_experience
        return f"Level {sheet.level + 1} needs {short:,} more experience."
    return ""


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
