"""What a typed or imported sheet holds that the rules forbid, or that will have no effect."""

from collections.abc import Iterator
from itertools import combinations

from rules.core.values import name_key
from rules.elric.checks.bonuses import equipped_wares
from rules.elric.combat.gear import clash
from rules.elric.data import feats, levels
from rules.elric.data.levels import Ability
from rules.elric.data.origins import PERSONALITIES, RACES, Race
from rules.elric.data.skills import find_skill
from rules.elric.data.spells import LEAST_SCORE_TO_LEARN
from rules.elric.growth.writing_feats import bonus_targets
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricTable
from rules.shared.support.wording import counted, listed

BEST_ROLL = 18


def doubts(sheet: ElricSheet, table: ElricTable) -> Iterator[str]:
    yield from _numbers(sheet)
    yield from _ranks(sheet)
    yield from _feats(sheet, table)
    yield from _spells(sheet, table)
    for one, other in combinations(equipped_wares(sheet, table), 2):
        if clash(one, other):
            yield f"{one.name} and {other.name} can't be equipped together."
            break


def _numbers(sheet: ElricSheet) -> Iterator[str]:
    if sheet.total_experience < levels.experience_for(sheet.level):
        yield f"Level {sheet.level} needs {levels.experience_for(sheet.level):,} experience."
    if sheet.life_max - sheet.life_from_effects != max(1, sheet.natural_life):
        yield f"Constitution and feats give {counted(sheet.natural_life, 'hit point')}, not {sheet.life_max}."
    if sheet.magic_max != sheet.scores[Ability.POWER]:
        yield f"Power gives {counted(sheet.scores[Ability.POWER], 'magic point')}, not {sheet.magic_max}."
    adjustments = RACES[sheet.race or Race.HUMAN].adjustments
    above = {a: max(0, sheet.scores[a] - BEST_ROLL - adjustments.get(a, 0)) for a in Ability}
    increases = sum(map(levels.brings_ability, range(1, sheet.level + 1))) + sheet.alignment.spent.neutral
    if sum(above.values()) > increases:
        high = listed(f"{ability.label} {sheet.scores[ability]}" for ability in Ability if above[ability])
        yield f"Dice, race and increases can't give {high} at level {sheet.level}."


def _ranks(sheet: ElricSheet) -> Iterator[str]:
    """Paper doesn't say which ranks came from Law, so any spent benefit may account for one."""
    limit, from_law = levels.rank_limit(sheet.level), sheet.alignment.spent.law
    over = {skill.name: skill.value - limit for skill in sheet.skills.values() if skill.value > limit}
    if sum(over.values()) > from_law:
        yield f"Level {sheet.level} allows {limit} ranks in a skill, and there are more in {listed(over)}."
    intelligence = sheet.scores[Ability.INTELLIGENCE]
    earned = sum(levels.skill_points_at(at, sheet.path, intelligence) for at in range(1, sheet.level + 1))
    held = sum(skill.value for skill in sheet.skills.values()) + sheet.skill_points
    if held > earned + from_law:
        yield f"Ranks and unspent skill points come to {held}, where the levels give {earned}."


def _feats(sheet: ElricSheet, table: ElricTable) -> Iterator[str]:
    earned = (
        sum(map(levels.brings_feat, range(1, sheet.level + 1))) + RACES[sheet.race or Race.HUMAN].bonus_feats
    )
    earned += 1  # the weapon group that every personality gives
    if sheet.personality and PERSONALITIES[sheet.personality].brawl:
        earned += 1
    if (held := len(sheet.feats) + sheet.feat_picks) > earned:
        yield f"Feats and weapon groups come to {held}, where level, race and personality give {earned}."
    targets = {name_key(target) for target in bonus_targets(table)}
    idle = []
    for key, feat in sheet.feats.items():
        known = feats.built_in(feat.name) or key in table.feats
        astray = any(to not in targets and not find_skill(to, table.skills) for to in feat.bonuses)
        if astray or not (known or feat.bonuses):
            idle.append(feat.name)
    if idle:
        yield f"Feats that will change no roll: {listed(idle)}."


def _spells(sheet: ElricSheet, table: ElricTable) -> Iterator[str]:
    if (
        sheet.grimoire
        and min(sheet.scores[Ability.INTELLIGENCE], sheet.scores[Ability.POWER]) < LEAST_SCORE_TO_LEARN
    ):
        yield f"Learning a spell needs Intelligence and Power of {LEAST_SCORE_TO_LEARN}."
    learnable = table.learnable()
    strange = [spell.name for key, spell in sheet.grimoire.items() if key not in learnable]
    if strange:
        yield f"Not among this campaign's spells: {listed(strange)}."
