"""What each difficulty means for tasks, spells and maneuvers."""

from typing import NamedTuple

from rules.iridium.data.names import Difficulty


class DifficultyRules(NamedTuple):
    task_experience: int
    spell_experience: int
    spell_modifier: int
    maneuver_chance: int
    damage_plus: int
    damage_times: int
    maneuver: str

    def damage(self, rolled: int) -> int:
        return max(0, rolled * self.damage_times + self.damage_plus)

    @property
    def damage_words(self) -> str:
        if self.damage_times > 1:
            return f"×{self.damage_times}"
        return f"{self.damage_plus:+}" if self.damage_plus else "0"


DIFFICULTIES = {
    Difficulty.VERY_EASY: DifficultyRules(1, 1, +20, 70, -1, 1, "stab"),
    Difficulty.EASY: DifficultyRules(2, 2, +10, 55, 0, 1, "parry"),
    Difficulty.AVERAGE: DifficultyRules(3, 3, 0, 40, +1, 1, "overhead smash"),
    Difficulty.HARD: DifficultyRules(4, 4, -10, 25, 0, 2, "feint and thrust"),
    Difficulty.VERY_HARD: DifficultyRules(5, 5, -20, 10, 0, 3, "death blow"),
    Difficulty.HEROIC: DifficultyRules(6, 10, -40, 1, 0, 4, "whirlwind"),
}
