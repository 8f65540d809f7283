"""Temporary hit points: a bonus that damage uses up before it reaches the real ones."""

from rules.elric.data.conditions import TEMPORARY_HIT_POINTS
from rules.elric.sheet import ElricSheet
from rules.shared.effects.applying import without_effect


def temporary_hit_points(sheet: ElricSheet) -> int:
    bonuses = (bonus for effect in sheet.effects.values() for bonus in effect.bonuses)
    return sum(bonus.amount for bonus in bonuses if bonus.to == TEMPORARY_HIT_POINTS and bonus.amount > 0)


def cushioned(sheet: ElricSheet, points: int) -> tuple[ElricSheet, int]:
    """The sheet with what is left of them, and the damage that gets through."""
    for effect in sheet.effects.values():
        left = []
        for bonus in effect.bonuses:
            if bonus.to != TEMPORARY_HIT_POINTS or bonus.amount <= 0:
                left.append(bonus)
                continue
            soaked = min(points, bonus.amount)
            points -= soaked
            if soaked < bonus.amount:
                left.append(bonus.but(amount=bonus.amount - soaked))
        if tuple(left) == effect.bonuses:
            continue
        if left or effect.restrictions or effect.conditions or effect.each_round:
            sheet = sheet.but(effects={**sheet.effects, effect.key: effect.but(bonuses=tuple(left))})
        else:
            sheet = without_effect(sheet, effect.name)
    return sheet, points
