"""Learning spells."""

from enum import auto
from typing import NamedTuple

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.alignment import Side
from rules.core.outcome import Outcome
from rules.core.sheet import Stage
from rules.core.values import Name, Word, name_key
from rules.elric.data.levels import Ability
from rules.elric.data.spells import FORTRESS, LEAST_SCORE_TO_LEARN, Spell, cost
from rules.elric.magic.wording import funds_text
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.naming import named
from rules.shared.support.wording import counted, listed


class Payment(Word):
    CHAOS_FIRST = auto()
    SKILL_POINTS = auto()


class LearnSpell(ForCharacter):
    spell: Name = Field(title="Spell")
    level: int | None = Field(default=None, ge=0, le=9, title="Level to learn it at")
    pay: Payment = Field(default=Payment.CHAOS_FIRST, title="Pay with")


class LearnedSpell(NamedTuple):
    sheet: ElricSheet
    spell: KnownSpell
    price: str
    chaos: int


def learn_spell(scene: ElricScene, inputs: LearnSpell) -> Outcome:
    """Learn a spell for its level in Chaos benefits or skill points. It adds 1 Chaos point a level."""
    sheet, spell, price, chaos = learn(scene, inputs)
    text = f"{sheet.name} learns {spell.name} (level {spell.level}) for {price}, and gains {chaos} Chaos."
    table, key = scene.table, name_key(spell.name)
    if own := table.spells.get(key):
        # Only a GM can teach a prepared spell, and that makes it known.
        table = table.but(spells={**table.spells, key: own.but(prepared=None)})
    return Outcome(text=text, sheets=[sheet], table=table, tags=["advancement"])


def learn(scene: ElricScene, inputs: LearnSpell) -> LearnedSpell:
    sheet = scene.sheets[inputs.character]
    if reason := why_no_learning(sheet):
        raise Refusal(reason, "spell")
    spell = named(scene.table.learnable(), inputs.spell)
    if spell is None:
        raise Refusal(f"{inputs.spell} is not among this campaign's spells. The GM chooses those.", "spell")
    least = next_level(sheet, spell)
    if least is None:
        raise Refusal(f"{sheet.name} already knows {spell.name}.", "spell")
    level = least if inputs.level is None else inputs.level
    if not least <= level <= spell.level:
        levels = listed(map(str, range(least, spell.level + 1)), "or")
        raise Refusal(f"{sheet.name} can learn {spell.name} at level {levels}.", "level")
    price = levels_to_pay(sheet, spell, level)
    benefits = min(price, sheet.alignment.benefits(Side.CHAOS)) if inputs.pay == Payment.CHAOS_FIRST else 0
    points = price - benefits
    if points > sheet.skill_points:
        raise Refusal(f"{spell.name} costs {price}, and {sheet.name} has {funds_text(sheet)}.", "spell")
    known = KnownSpell(name=spell.name, level=level)
    after = sheet.but(
        skill_points=sheet.skill_points - points,
        alignment=sheet.alignment.spending(Side.CHAOS, benefits).with_magic(price),
        grimoire={**sheet.grimoire, name_key(spell.name): known},
    )
    paid = [counted(n, what) for n, what in ((benefits, "Chaos benefit"), (points, "skill point")) if n]
    return LearnedSpell(after, known, listed(paid), price)


def why_no_learning(sheet: ElricSheet) -> str:
    intelligence, power = sheet.scores[Ability.INTELLIGENCE], sheet.scores[Ability.POWER]
    if sheet.is_creature:
        return "A creature has no grimoire. Type a sorcerer in as a paper character."
    if min(intelligence, power) < LEAST_SCORE_TO_LEARN:
        needs = f"Learning a spell needs Intelligence and Power of {LEAST_SCORE_TO_LEARN}"
        return f"{needs}. {sheet.name} has Intelligence {intelligence} and Power {power}."
    if sheet.stage == Stage.CREATING and sheet.favored != Side.CHAOS and not sheet.calling:
        return (
            "To start with spells, favor Chaos, or have the GM mark you a Daityan Wizard, Paladin or Cleric."
        )
    return ""


def levels_to_pay(sheet: ElricSheet, spell: Spell, level: int) -> int:
    """A higher level of Hell's Fortress is learned for the difference."""
    known = sheet.grimoire.get(name_key(spell.name))
    return cost(level) - (cost(known.level) if known else 0)


def next_level(sheet: ElricSheet, spell: Spell) -> int | None:
    """The least level of the spell that is still to be learned."""
    known = sheet.grimoire.get(name_key(spell.name))
    if known is None:
        return spell.lowest_level
    return known.level + 1 if spell == FORTRESS and known.level < spell.level else None
