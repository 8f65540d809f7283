"""One way to attack, with all its figures worked out."""

from dataclasses import dataclass, replace

from rules.core.outcome import Term
from rules.elric.checks.bonuses import total
from rules.elric.data.conditions import MELEE
from rules.elric.data.damage_text import read_damage
from rules.shared.support.wording import signed


@dataclass(frozen=True, slots=True)
class Strike:
    name: str
    attack: tuple[Term, ...]
    penalties: tuple[int, ...]  # one for each attack of a full attack
    dice: str
    damage: tuple[Term, ...]
    threat_from: int
    multiplier: int
    guard: tuple[Term, ...]  # the attack bonus to parry with, which no shield or condition hinders
    extra: str = ""  # dice that a critical hit doesn't multiply
    riders: str = ""
    reach: str = MELEE  # or `MISSILE`
    bow: bool = False
    touch: bool = False  # it meets a parry, and ignores armor
    spell: bool = False

    @property
    def bonuses_text(self) -> str:
        return "/".join(signed(total(self.attack) + penalty) for penalty in self.penalties)

    @property
    def damage_text(self) -> str:
        own = self.dice + (signed(total(self.damage)) if total(self.damage) else "")
        return " plus ".join(filter(None, [own, self.extra, self.riders]))

    def as_printed(self) -> "Strike":
        """With whatever its dice say of critical hits and further damage put in the right place."""
        printed = read_damage(self.dice)
        return replace(
            self,
            dice=printed.dice,
            threat_from=printed.threat_from or self.threat_from,
            multiplier=printed.multiplier or self.multiplier,
            extra=printed.extra,
            riders=printed.riders,
        )
