"""A fight's difficulty and worth by challenge ratings, and what a combatant does when it is simulated."""

from collections.abc import Sequence
from math import floor, log2
from statistics import mean

from rules.core.game import PlainMove
from rules.elric.checks.bonuses import total
from rules.elric.combat import weapons
from rules.elric.combat.strike import Strike
from rules.elric.magic.best_spell import best_spell, middle
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene

OMITS = (
    "all but each caster's most damaging spell, poison and any special attack but breath, tactics, "
    "first aid, items, range and retreat"
)
CAUGHT_BY_A_BREATH = 2
USUAL_PARTY = 4
# By how far the encounter's level is above the party's, at most.
VERDICTS = ((-1, "easy"), (0, "moderate"), (2, "hard"), (4, "very hard"))
MOST_WEAPONS = 2
# For each level of the party. Four characters then gain a level in about 13 moderate encounters.
EXPERIENCE_A_LEVEL = 300
MOST_SUGGESTED = 1_000_000


def strength(rating: float) -> float:
    """In creatures of challenge rating 1. From 2 up, twice the strength is two ratings higher."""
    return rating if rating < 2 else float(2 ** (rating / 2))


def level_of(strength: float) -> int:
    return floor((strength if strength < 2 else 2 * log2(strength)) + 0.5)


def rating_of(sheet: ElricSheet) -> float:
    """A character's level counts as a challenge rating."""
    return sheet.statblock.challenge_rating if sheet.statblock else sheet.level


def challenge(party: Sequence[ElricSheet], monsters: Sequence[ElricSheet]) -> str:
    """One creature whose rating is a party's average level is a moderate encounter for it."""
    total = sum(strength(rating_of(monster)) for monster in monsters)
    average = mean(map(rating_of, party))
    gap = level_of(total * USUAL_PARTY / len(party)) - floor(average + 0.5)
    verdict = next((word for most, word in VERDICTS if gap <= most), "overwhelming")
    level = level_of(total) or "below 1"
    return f"By challenge rating it is {verdict}: encounter level {level}, party level {round(average, 1):g}."


def experience_earned(heroes: Sequence[ElricSheet], defeated: Sequence[ElricSheet]) -> int | None:
    """Each hero's share. The worth of a moderate encounter grows with the strength of what was defeated."""
    if not heroes:
        return None
    level = mean(hero.level for hero in heroes)
    encounters = sum(strength(rating_of(monster)) for monster in defeated) / strength(level)
    return min(round(EXPERIENCE_A_LEVEL * level * encounters / len(heroes)), MOST_SUGGESTED) or None


def plain_moves(scene: ElricScene, sheet: ElricSheet, foe: ElricSheet) -> list[PlainMove]:
    """A breath whenever it is ready, or a spell that beats the usual weapon, or else a full attack with that.

    The disabled make one attack, and the disarmed take another weapon.
    """
    specials = sheet.statblock.special_attacks if sheet.statblock else ()
    moves = [
        PlainMove("special-attack", {"attack": each.name}, CAUGHT_BY_A_BREATH if each.area else 1)
        for each in specials
        if each.damage and each.recharge
    ][:1]
    strikes = list(weapons.strikes(sheet, scene.table).values())[:MOST_WEAPONS]
    spell = best_spell(scene, sheet, foe)
    if spell and spell.damage > _full_attack_damage(strikes):
        moves.append(spell.move)
    for strike in strikes:
        moves += [PlainMove("attack", {"weapon": strike.name, "full": full}) for full in (True, False)]
    return moves


def _full_attack_damage(strikes: Sequence[Strike]) -> float:
    """With the usual weapon, if half of the blows hit."""
    return sum((middle(each.dice) + total(each.damage)) * len(each.penalties) for each in strikes[:1]) / 2
