"""One attack before any die is drawn: its targets and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.core.outcome import Term
from rules.core.sheet import Status
from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.iridium.checks.percentile import Target, modifier_term, target_for
from rules.iridium.combat import gear
from rules.iridium.combat.gear import Weapon
from rules.iridium.data.difficulties import DIFFICULTIES, DifficultyRules
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import percent


@lru_cache(maxsize=256)
def mean_damage(dice: str, grade: DifficultyRules) -> Fraction | None:
    """None for dice whose odds can't be counted, such as exploding ones."""
    totals = odds(parse(dice))
    if totals is None:
        return None
    return sum((grade.damage(total) * chance for total, chance in totals.items()), Fraction())


@dataclass(frozen=True, slots=True)
class Blow:
    scene: IridiumScene
    attacker: IridiumSheet
    defender: IridiumSheet
    weapon: Weapon
    maneuver: Difficulty
    modifier: int = 0

    @property
    def grade(self) -> DifficultyRules:
        grade = DIFFICULTIES[self.maneuver]
        return (
            grade
            if self.scene.table.house.damage_modifiers
            else grade._replace(damage_plus=0, damage_times=1)
        )

    def target(self, sheet: IridiumSheet, weapon: Weapon, *modifiers: Term) -> Target:
        base = Term(f"{self.maneuver.label} maneuver", self.grade.maneuver_chance)
        return target_for(
            sheet, self.scene.table.house, base, Term(f"{weapon.name} bonus", weapon.bonus), *modifiers
        )

    @property
    def hit(self) -> Target:
        """The attack chance. The roll to breach armor is against it too."""
        return self.target(self.attacker, self.weapon, modifier_term(self.modifier))

    @property
    def guard(self) -> Weapon | None:
        """What the defender blocks with, if they can and will."""
        conscious = self.defender.status == Status.OK
        return gear.blocking_weapon(self.defender, self.scene.table) if conscious else None

    @property
    def armored(self) -> bool:
        return gear.armor_points(self.defender, self.scene.table) > 0

    @property
    def through(self) -> Fraction:
        """The chance that it hits, is not blocked, and breaches any armor."""
        hit, guard = self.hit.chance, self.guard
        blocked = self.target(self.defender, guard).chance if guard else 0
        return hit * (1 - blocked) * (hit if self.armored else 1)

    @property
    def known(self) -> bool:
        """Whether the actor may know the defender's side of the odds."""
        return self.scene.actor.gm or not self.defender.monster

    @property
    def forecast(self) -> str:
        """The odds, as far as the actor may know them."""
        mean = mean_damage(self.weapon.damage, self.grade)
        if self.known:
            expected = "" if mean is None else f", {_rounded(self.through * mean)} damage expected"
            return f"{percent(self.through)} to get through{expected}"
        average = "" if mean is None else f", {_rounded(mean)} damage on average if it gets through"
        return f"{percent(self.hit.chance)} to hit{average}"


def _rounded(damage: Fraction) -> str:
    return "under 0.01" if 0 < damage < Fraction(1, 100) else f"{round(float(damage), 2):g}"
