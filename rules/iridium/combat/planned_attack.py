"""One attack before any die is drawn: the terms of each of its rolls, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from rules.core.effects import NO_ACTIONS
from rules.core.modifiers import effect_terms
from rules.core.outcome import Term
from rules.core.sheet import Status
from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.iridium.checks.percentile import Target, modifier_term, target_for
from rules.iridium.combat import gear
from rules.iridium.combat.gear import Weapon
from rules.iridium.data.difficulties import DIFFICULTIES, DifficultyRules
from rules.iridium.data.effects import ATTACK, BLOCK, DAMAGE, NO_BLOCK
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene

Ending = Literal["miss", "blocked", "deflected", "through"]


@dataclass(frozen=True, slots=True)
class PlannedAttack:
    scene: IridiumScene
    attacker: IridiumSheet
    defender: IridiumSheet
    weapon: Weapon
    maneuver: Difficulty
    modifier: int = 0

    @property
    def hit_target(self) -> Target:
        """The attack chance. The roll to breach armor is against it too."""
        return target_for(
            self.attacker,
            self.scene.table.house,
            self._maneuver_term,
            Term(f"{self.weapon.name} bonus", self.weapon.bonus),
            modifier_term(self.modifier),
            kinds=[ATTACK],
            extra=self.weapon.effects,
        )

    def block_target(self, weapon: Weapon) -> Target:
        return target_for(
            self.defender,
            self.scene.table.house,
            self._maneuver_term,
            Term(f"{weapon.name} bonus", weapon.bonus),
            kinds=[BLOCK],
            extra=weapon.effects,
        )

    @property
    def _maneuver_term(self) -> Term:
        return Term(f"{self.maneuver.label} maneuver", self.maneuver_rules.maneuver_chance)

    @property
    def maneuver_rules(self) -> DifficultyRules:
        """The maneuver's chance, and what it does to damage in this campaign."""
        rules = DIFFICULTIES[self.maneuver]
        if self.scene.table.house.damage_modifiers:
            return rules
        return rules._replace(damage_plus=0, damage_times=1)

    @property
    def blocking_weapon(self) -> Weapon | None:
        """What the defender blocks with, if they can and will."""
        if self.defender.status != Status.OK or self.defender.restricted_by(NO_ACTIONS, NO_BLOCK):
            return None
        return gear.blocking_weapon(self.defender, self.scene.table)

    @property
    def armored(self) -> bool:
        return gear.modified_armor(self.defender, self.scene.table) > 0

    @property
    def defense_is_known(self) -> bool:
        """Whether the actor may know the defender's side of the odds."""
        return self.scene.actor.gm or not self.defender.monster

    @property
    def chance_to_get_through(self) -> Fraction:
        """The chance that it hits, is not blocked, and breaches any armor."""
        hit = self.hit_target.chance
        chance = hit
        if weapon := self.blocking_weapon:
            chance *= 1 - self.block_target(weapon).chance
        if self.armored:
            chance *= hit
        return chance

    @property
    def damage_terms(self) -> tuple[Term, ...]:
        """What effects add to the weapon's dice, before the maneuver has its say."""
        return tuple(effect_terms(self.attacker, DAMAGE, extra=self.weapon.effects))

    @property
    def damage_bonus(self) -> int:
        return sum(term.amount for term in self.damage_terms)

    @property
    def mean_damage(self) -> Fraction | None:
        """None for dice whose odds can't be counted, such as exploding ones."""
        return _mean_damage(self.weapon.damage, self.damage_bonus, self.maneuver_rules)


@lru_cache(maxsize=256)
def _mean_damage(dice: str, bonus: int, maneuver: DifficultyRules) -> Fraction | None:
    totals = odds(parse(dice))
    if totals is None:
        return None
    return sum((maneuver.damage(total + bonus) * chance for total, chance in totals.items()), Fraction())
