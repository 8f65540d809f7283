"""Ability damage, which adds up, and heals a point with each night's rest."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.effects import Bonus, Effect
from rules.core.outcome import Outcome, Step
from rules.core.values import Line, name_key
from rules.dice.notation import parse
from rules.elric.combat.resistance import immune
from rules.elric.combat.wording import fate_text
from rules.elric.data.immunities import ABILITY_DAMAGE
from rules.elric.data.levels import Ability
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import sentence

MOST_DAMAGE = 1000  # no score is higher


class DamageAbility(ForCharacter):
    ability: Ability = Field(title="Ability")
    points: int | None = Field(default=None, ge=1, le=MOST_DAMAGE, title="Points")
    dice: DiceText = Field(default="", title="Or roll", description="Such as 1d6.")
    reason: Line = ""


def damage_ability(scene: ElricScene, inputs: DamageAbility) -> Outcome:
    """Take `points`, or a roll of `dice`, off an ability until rest heals it. The score underneath stays."""
    sheet, ability = scene.sheet(inputs.character), inputs.ability
    if bool(inputs.points) == bool(inputs.dice):
        raise Refusal("Give either a number of points or dice to roll.", "points")
    if not sheet.scores[ability]:
        raise Refusal(f"{sheet.name} has no {ability.label} to damage.", "ability")
    check_room(sheet, damage_name(ability), "ability")
    points, steps = inputs.points or 0, []
    if inputs.dice:
        rolled = parse(inputs.dice).roll(scene.dice, damage_name(ability))
        points = max(1, rolled.total)
        steps.append(Step(text=f"{inputs.dice}: {rolled.working}", faces=rolled.faces, total=rolled.total))
    after = with_ability_damage(scene, sheet, ability, points).settled()
    text = sentence(f"{sheet.name} takes {points} {damage_name(ability)}", inputs.reason)
    return Outcome(text=text + fate_text(sheet, after), steps=steps, sheets=[after], result={"total": points})


def damage_name(ability: Ability) -> str:
    return f"{ability.label} damage"


def can_be_damaged(sheet: ElricSheet, ability: Ability) -> bool:
    return bool(sheet.scores[ability]) and not immune(sheet, ABILITY_DAMAGE)


def with_ability_damage(scene: ElricScene, sheet: ElricSheet, ability: Ability, points: int) -> ElricSheet:
    earlier = sheet.effects.get(name_key(damage_name(ability)))
    if earlier:
        points -= sum(bonus.amount for bonus in earlier.bonuses if bonus.to == ability)
    # A monster's is not held to its score, which the amount would then give away.
    most = MOST_DAMAGE if sheet.monster else min(MOST_DAMAGE, sheet.scores[ability])
    lost = Bonus(to=ability, amount=-min(points, most))
    return with_effect(scene, sheet, Effect(name=damage_name(ability), bonuses=(lost,), fades=True))
