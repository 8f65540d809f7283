"""Abilities, the two paths, and what each of the twenty levels brings."""

from enum import auto
from typing import Self

from rules.core.values import Word, snake

MAX_LEVEL = 20
LEVELS = range(1, MAX_LEVEL + 1)


class Ability(Word):
    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    INTELLIGENCE = auto()
    POWER = auto()
    CHARISMA = auto()

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """Power stands wherever d20 says Wisdom."""
        return super()._missing_("power" if snake(str(value)) == "wisdom" else value)


class Save(Word):
    FORTITUDE = auto()
    REFLEX = auto()
    WILL = auto()


class Path(Word):
    DEFENSE = auto()
    OFFENSE = auto()


SAVE_ABILITY = {
    Save.FORTITUDE: Ability.CONSTITUTION,
    Save.REFLEX: Ability.DEXTERITY,
    Save.WILL: Ability.POWER,
}
SKILL_POINTS = {Path.DEFENSE: 11, Path.OFFENSE: 10}
# A path has two progressions of one kind and one of the other, so naming the odd one assigns all three.
ODD_SAVE_IS_GOOD = {Path.DEFENSE: False, Path.OFFENSE: True}


def modifier(score: int) -> int:
    return (score - 10) // 2


def poor_save(level: int) -> int:
    return level // 3


def good_save(level: int) -> int:
    return 2 + level // 2


def base_saves(path: Path, odd_save: Save, level: int) -> dict[Save, int]:
    good, poor = good_save(level), poor_save(level)
    odd, usual = (good, poor) if ODD_SAVE_IS_GOOD[path] else (poor, good)
    return {save: odd if save == odd_save else usual for save in Save}


def base_attack(path: Path, level: int) -> int:
    return level if path == Path.OFFENSE else level // 2


def attack_penalties(base: int) -> list[int]:
    """One for each attack of a round. Base attack +6, +11 and +16 each bring a further one."""
    return [0, *(-penalty for penalty in (5, 10, 15) if base > penalty)]


def skill_points_at(level: int, path: Path, intelligence: int) -> int:
    """What reaching a level gives. Both races have the human's extra point."""
    points = SKILL_POINTS[path] + modifier(intelligence) + 1
    return points * 4 if level == 1 else points


def experience_for(level: int) -> int:
    return 500 * level * (level - 1)


def level_earned(experience: int) -> int:
    return max(level for level in LEVELS if experience_for(level) <= experience)


def rank_limit(level: int) -> int:
    return level + 3


def brings_feat(level: int) -> bool:
    return level == 1 or level % 3 == 0


def brings_ability(level: int) -> bool:
    return level % 4 == 0
