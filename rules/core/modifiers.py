"""What a sheet's effects add to a roll or a number. The numbers underneath never change."""

from collections.abc import Collection, Iterable

from rules.core.effects import STACKING_TYPES, Bonus, Effect, effect_key
from rules.core.outcome import Term
from rules.core.sheet import Sheet


def effect_terms(
    sheet: Sheet, *kinds: str, when: Collection[str] = (), extra: Iterable[Effect] = ()
) -> list[Term]:
    """The named terms for a roll that is of all these `kinds`, such as "checks", "skills" and "Hide".

    `when` lists the circumstances that hold, such as "melee". `extra` effects count for this roll alone.
    """
    wanted = {effect_key(kind) for kind in kinds}
    holding = {"", *map(effect_key, when)}
    return stacked(
        (effect.name, bonus)
        for effect in sheet.effects_in_force(extra)
        for bonus in effect.bonuses
        if bonus.to in wanted and bonus.when in holding
    )


def stacked(bonuses: Iterable[tuple[str, Bonus]]) -> list[Term]:
    """Of each type, only the best bonus and the worst penalty count. A few types always stack."""
    counting: dict[object, Term] = {}
    for index, (name, bonus) in enumerate(bonuses):
        slot = index if bonus.type in STACKING_TYPES else (bonus.type, bonus.amount > 0)
        if slot not in counting or abs(bonus.amount) > abs(counting[slot].amount):
            counting[slot] = Term(name, bonus.amount)
    by_name: dict[str, int] = {}
    for name, amount in counting.values():
        by_name[name] = by_name.get(name, 0) + amount
    return [Term(name, amount) for name, amount in by_name.items() if amount]


def effect_total(sheet: Sheet, *kinds: str, when: Collection[str] = (), extra: Iterable[Effect] = ()) -> int:
    return sum(term.amount for term in effect_terms(sheet, *kinds, when=when, extra=extra))


def modified_score(sheet: Sheet, score: str) -> int:
    """An ability or an attribute as it stands under the sheet's effects, and never below 0."""
    return max(0, sheet.scores[score] + effect_total(sheet, score))
