"""Rolling below a target."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.core.effects import Effect
from rules.core.modifiers import effect_terms
from rules.core.outcome import Step, Term
from rules.core.sheet import Status
from rules.dice.expression import Face
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.iridium.data.effects import EVERY_TARGET
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumHouseRules, IridiumScene


class Target(NamedTuple):
    """A number to roll below, and what it is made of. It is never clamped."""

    terms: tuple[Term, ...]
    ties_succeed: bool
    kinds: tuple[str, ...] = ()  # what the roll is, for effects that it uses up

    @property
    def label(self) -> str:
        """What is rolled against, such as an attribute."""
        return self.terms[0].label

    @property
    def number(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def highest_success(self) -> int:
        """A tie fails, except that 01 makes a target of 1."""
        return self.number if self.ties_succeed or self.number == 1 else self.number - 1

    @property
    def chance(self) -> Fraction:
        return Fraction(max(0, min(100, self.highest_success)), 100)


class Roll(NamedTuple):
    by: IridiumSheet
    face: int
    target: Target

    @property
    def success(self) -> bool:
        return self.face <= self.target.highest_success

    def step(self, text: str) -> Step:
        return self.step_without_target(text).but(
            terms=self.target.terms, target=self.target.number, under=True, chance=float(self.target.chance)
        )

    def step_without_target(self, text: str) -> Step:
        """The die and the outcome, without the target."""
        faces = (Face(100, self.face),)
        return Step(text=text, by=self.by.id, faces=faces, total=self.face, success=self.success)


def target_for(
    sheet: IridiumSheet,
    house: IridiumHouseRules,
    base: Term,
    *modifiers: Term,
    kinds: Sequence[str],
    extra: Sequence[Effect] = (),
) -> Target:
    """Every check, attack, block and spell gets its target here, with what the roller's effects add to it."""
    terms = [base]
    terms += [term for term in modifiers if term.amount]
    terms += effect_terms(sheet, EVERY_TARGET, *kinds, extra=extra)
    return Target(tuple(terms), house.ties_succeed, (EVERY_TARGET, *kinds))


def modifier_term(modifier: int) -> Term:
    return Term("Modifier", modifier)


def roll_under(scene: IridiumScene, sheet: IridiumSheet, target: Target, purpose: str) -> Roll:
    return Roll(sheet, scene.dice_of(sheet).roll(100, purpose), target)


def roll_chance(scene: IridiumScene, sheet: IridiumSheet, chance: int, purpose: str) -> Roll:
    """A stated chance, such as 40%, is met on a roll at or below it."""
    return roll_under(scene, sheet, Target((Term("Chance", chance),), ties_succeed=True), purpose)


def roll_dice(scene: IridiumScene, sheet: IridiumSheet, dice: str, purpose: str) -> tuple[int, Step]:
    """Roll any dice for a sheet. `purpose` ends the sentence "The next die is a d6, for ..."."""
    expression = parse(dice)
    total, faces, _ = expression.roll(scene.dice_of(sheet), purpose)
    text = f"{purpose[0].upper()}{purpose[1:]}: {expression.text}"
    return total, Step(text=text, by=sheet.id, faces=faces, total=total)


def chance_of_all(targets: Iterable[Target]) -> Fraction:
    chance = Fraction(1)
    for target in targets:
        chance *= target.chance
    return chance


def refuse_if_dead(sheet: IridiumSheet, field: str = "character") -> None:
    if sheet.status == Status.DEAD:
        raise Refusal(f"{sheet.name} is dead.", field)
