"""One attack from start to finish: parry, attack, miss chance, confirmation, damage, armor."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.core.effects import Effect
from rules.core.outcome import Step, Term
from rules.dice.expression import Face, Rolled
from rules.dice.notation import parse
from rules.dice.source import Dice, Hand
from rules.elric.checks.bonuses import total, unless_zero
from rules.elric.checks.d20 import FACES, StepRecorder, chance, escapes_failure, roll_total, succeeds
from rules.elric.combat import resistance
from rules.elric.combat.bonuses import damage_terms
from rules.elric.combat.defense import Threat, armor_terms, miss_chance, parry_against
from rules.elric.combat.strike import Strike
from rules.elric.combat.weapons import parrying_strike
from rules.elric.combat.wounds import take_blow
from rules.elric.data import conditions
from rules.elric.data.damage_text import NO_DAMAGE
from rules.elric.data.immunities import CRITICAL_HITS
from rules.elric.data.tactics import attack_on, parry_of
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable
from rules.shared.effects.applying import used_up

MISS_CHANCE = "miss chance"
ATTACK, CONFIRMATION, DAMAGE = "attack", "roll to confirm the critical hit", "damage"


class Blow(NamedTuple):
    defender: ElricSheet
    hit: bool = False
    critical: bool = False
    damage: int = 0  # after armor

    def spent(self, attacker: ElricSheet) -> ElricSheet:
        """The attacker without the effects that this blow's rolls have used up."""
        attacker = used_up(attacker, conditions.ATTACK, attack_on(self.defender.name))
        return used_up(attacker, conditions.DAMAGE) if self.hit else attacker


class Wound(NamedTuple):
    points: int
    lasting: int  # of those, what regeneration can't heal


class DamageRoll(NamedTuple):
    total: int
    by_energy: dict[str, int]  # the weapon's own is under ""


class HitOrMiss(NamedTuple):
    """A blow as far as its hit or miss."""

    defender: ElricSheet
    hit: bool
    face: int
    parry: int | None


@dataclass(frozen=True, slots=True)
class BlowResolver:
    scene: ElricScene
    recorder: StepRecorder
    attacker: ElricSheet
    defender: ElricSheet
    strike: Strike
    terms: Sequence[Term]
    number: int = 1  # among the blows of this action
    extra: Sequence[Effect] = ()  # the defender's, for this attack alone

    @property
    def threat(self) -> Threat:
        return Threat(self.attacker, self.strike, self.extra)

    def swing(self) -> HitOrMiss:
        parry, defender = self._parry(), self.defender
        if parry is not None:
            defender = used_up(defender, conditions.PARRY, parry_of(self.attacker.name))
        face, hit = self._attack_roll(parry, ATTACK, ("hits", "misses"))
        return HitOrMiss(defender, hit and self._finds_its_mark(), face, parry)

    def resolve(self) -> Blow:
        defender, hit, face, parry = self.swing()
        if not hit:
            return Blow(defender)
        critical = threatens(self.strike, face)
        if critical:
            _, critical = self._attack_roll(parry, CONFIRMATION, ("succeeds", "fails"))
        critical = critical and not resistance.immune(defender, CRITICAL_HITS)
        damage, lasting = self.damage(self.strike.multiplier if critical else 1)
        defender = used_up(defender, conditions.ARMOR)
        return Blow(take_blow(self.scene, self.recorder, defender, damage, lasting), True, critical, damage)

    def _parry(self) -> int | None:
        defender, table = self.defender, self.scene.table
        terms = parry_against(self.threat, defender, table)
        if terms is None:
            self.recorder.add(Step(text=f"{defender.name} is helpless, and can't parry."))
            return None
        what = f"parry ({parrying_strike(defender, table).name})"
        return roll_total(self.scene, self.recorder, defender, what, terms)

    def _finds_its_mark(self) -> bool:
        """Whether a hit gets past any miss chance."""
        attacker, risk = self.attacker, miss_chance(self.threat, self.defender)
        if risk is None:
            return True
        secret = attacker.monster or self.defender.monster
        purpose = die_purpose(attacker, MISS_CHANCE, self.number)
        return escapes_failure(
            self.scene, self.recorder, attacker, MISS_CHANCE, risk, secret=secret, purpose=purpose
        )

    def _attack_roll(self, parry: int | None, what: str, verbs: tuple[str, str]) -> tuple[int, bool]:
        name, bonus = self.attacker.name, total(self.terms)
        face = self.scene.dice_of(self.attacker).roll(20, die_purpose(self.attacker, what, self.number))
        hit = lands(face, bonus, parry)
        natural = f", on a natural {face}" if face in (1, 20) else ""
        text = f"{name}'s {what} {verbs[0] if hit else verbs[1]}{natural}."
        step = Step(
            text=text,
            by=self.attacker.id,
            faces=(Face(20, face),),
            terms=tuple(self.terms),
            target=parry,
            total=face + bonus,
            success=hit,
            chance=float(chance_against(bonus, parry)),
        )
        if self.defender.monster and not self.attacker.monster:
            # The target, or the odds, less the parry's die would give the monster's bonus away.
            self.recorder.add(step.but(target=None, chance=None))
        else:
            self.recorder.add(step, public_text=text if self.attacker.monster else "")
        return face, hit

    def damage(self, times: int) -> Wound:
        """Roll the damage. Armor and damage reduction come off the weapon's, and resistance off energy."""
        attacker, defender = self.attacker, self.defender
        dealt, parts = roll_damage(self.scene, self.recorder, attacker, self.strike, times, self.number)
        qualities = resistance.qualities(attacker, self.strike) if defender.statblock else set()
        stops: list[Term] = []
        through = lasting = 0
        for energy, points in parts.items():
            if energy:
                left = resistance.resisted(defender, points, energy)
                stops += unless_zero(f"Against {energy}", points - left)
            else:
                own = armor_terms(defender, self.scene.table, self.threat)
                own += resistance.reduction_terms(defender, qualities, points)
                left = max(0, points - total(own))
                stops += own
            through += left
            lasting += resistance.lasting(defender, left, [energy] if energy else qualities)
        if total(stops):
            self._tell_of_armor(dealt, through, stops)
        return Wound(through, lasting)

    def _tell_of_armor(self, dealt: int, through: int, stops: Sequence[Term]) -> None:
        name, rest = self.defender.name, f"{through or 'nothing'} gets through"
        text = f"{name}'s armor stops {dealt - through}, and {rest}."
        if through > dealt:
            text = f"{name} is vulnerable, and {rest}."
        secret = self.defender.monster or self.attacker.monster
        self.recorder.add(
            Step(text=text, terms=tuple(stops)),
            public_text=f"{through or 'Nothing'} gets past the armor." if secret else "",
        )


def lands(face: int, bonus: int, parry: int | None) -> bool:
    """At or above the parry hits. The helpless have none, and are missed only on a natural 1."""
    return face != 1 if parry is None else succeeds(face, bonus, parry, naturals=True)


def chance_against(bonus: int, parry: int | None) -> Fraction:
    return Fraction(19, 20) if parry is None else chance(bonus, parry, naturals=True)


def hit_chance(bonus: int, threat: Threat, defender: ElricSheet, table: ElricTable) -> Fraction:
    """Before the parry is rolled, and counting any miss chance."""
    terms = parry_against(threat, defender, table)
    if terms is None:
        odds = chance_against(bonus, None)
    else:
        odds = sum((chance_against(bonus, face + total(terms)) for face in FACES), Fraction()) / len(FACES)
    risk = miss_chance(threat, defender)
    return odds * Fraction(100 - risk.amount, 100) if risk else odds


def die_purpose(attacker: ElricSheet, what: str, number: int) -> str:
    """What a die is for. Each blow of a full attack has dice of its own."""
    return f"{attacker.name}'s {what}" if number == 1 else f"{attacker.name}'s {what} (blow {number})"


def threatens(strike: Strike, face: int) -> bool:
    return face >= strike.threat_from and strike.multiplier > 1


def gather_dice(hand: Hand, threats: Sequence[Threat], defender: ElricSheet) -> None:
    """The attacker's dice, as if each blow hit that could: the parries are yet to be drawn."""
    for number, threat in enumerate(threats, 1):
        attacker, strike = threat.attacker, threat.strike
        face = gather_swing(hand, threat, defender, number)
        if face is None:
            continue
        critical = threatens(strike, face) and hand.roll(20, die_purpose(attacker, CONFIRMATION, number)) != 1
        damage_dice(hand, attacker, strike, strike.multiplier if critical else 1, number)


def gather_swing(hand: Hand, threat: Threat, defender: ElricSheet, number: int) -> int | None:
    """The attack's face, unless the attacker's own dice already make it a miss."""
    face = hand.roll(20, die_purpose(threat.attacker, ATTACK, number))
    if face == 1:
        return None
    risk = miss_chance(threat, defender)
    if risk and hand.roll(100, die_purpose(threat.attacker, MISS_CHANCE, number)) <= risk.amount:
        return None
    return face


def damage_dice(dice: Dice, attacker: ElricSheet, strike: Strike, times: int, number: int) -> list[Rolled]:
    rolls = [parse(strike.dice).roll(dice, die_purpose(attacker, DAMAGE, number)) for _ in range(times)]
    if strike.extra:
        rolls.append(parse(strike.extra).roll(dice, die_purpose(attacker, "extra damage", number)))
    return rolls


def roll_damage(
    scene: ElricScene,
    recorder: StepRecorder,
    attacker: ElricSheet,
    strike: Strike,
    times: int,
    number: int = 1,
) -> DamageRoll:
    """Before armor, and at least 1, unless the attack only delivers something else."""
    if strike.dice == NO_DAMAGE and not strike.extra:
        return DamageRoll(0, {})
    rolls = damage_dice(scene.dice_of(attacker), attacker, strike, times, number)
    terms = tuple(damage_terms(strike, times))
    dealt = max(1, sum(roll.total for roll in rolls) + total(terms))
    again = f", rolled {times} times" if times > 1 else ""
    step = Step(
        text=f"Damage of {strike.damage_text}{again}: {dealt}.",
        by=attacker.id,
        faces=tuple(face for roll in rolls for face in roll.faces),
        terms=terms,
        total=dealt,
    )
    recorder.add(step, public_text=f"Damage{again}." if attacker.monster else "")
    extra = min(dealt, max(0, rolls[-1].total)) if strike.extra else 0
    parts = {resistance.energy_of(strike.dice): dealt - extra}
    energy = resistance.energy_of(strike.extra)
    return DamageRoll(dealt, parts | {energy: parts.get(energy, 0) + extra})
