"""Learning spells."""

from enum import auto
from typing import Any, NamedTuple

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need, Side, Stage
from rules.core.values import Name, Word, name_key
from rules.core.view import Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.data.levels import Ability
from rules.elric.data.spells import FORTRESS, LEAST_SCORE_TO_LEARN, DiceUse, Spell, cost
from rules.elric.forms import MAKING_OR_PLAYING, Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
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


class Lesson(NamedTuple):
    sheet: ElricSheet
    spell: KnownSpell
    price: str
    chaos: int


def why_no_learning(sheet: ElricSheet) -> str:
    intelligence, power = sheet.scores[Ability.INTELLIGENCE], sheet.scores[Ability.POWER]
    if sheet.monster:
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


def lesson(scene: ElricScene, inputs: LearnSpell) -> Lesson:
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
        raise Refusal(f"{spell.name} costs {price}, and {sheet.name} has {means(sheet)}.", "spell")
    known = KnownSpell(name=spell.name, level=level)
    after = sheet.but(
        skill_points=sheet.skill_points - points,
        alignment=sheet.alignment.spending(Side.CHAOS, benefits).with_magic(price),
        grimoire={**sheet.grimoire, name_key(spell.name): known},
    )
    paid = [counted(n, what) for n, what in ((benefits, "Chaos benefit"), (points, "skill point")) if n]
    return Lesson(after, known, listed(paid), price)


def means(sheet: ElricSheet) -> str:
    benefits = counted(sheet.alignment.benefits(Side.CHAOS), "Chaos benefit")
    return f"{benefits} and {counted(sheet.skill_points, 'skill point')}"


def learn_spell(scene: ElricScene, inputs: LearnSpell) -> Outcome:
    """Learn a spell for its level in Chaos benefits or skill points. It adds 1 Chaos point a level."""
    sheet, spell, price, chaos = lesson(scene, inputs)
    text = f"{sheet.name} learns {spell.name} (level {spell.level}) for {price}, and gains {chaos} Chaos."
    return Outcome(text=text, sheets=[sheet], tags=["advancement"])


def learn_preview(scene: ElricScene, inputs: LearnSpell) -> list[str]:
    sheet, _, price, chaos = lesson(scene, inputs)
    return [f"Costs {price}, which leaves {means(sheet)}.", f"Adds {counted(chaos, 'Chaos point')}."]


def spell_hint(spell: Spell) -> str:
    dice = spell.dice if spell.dice_use == DiceUse.SHOWN else spell.dice and f"{spell.dice} {spell.dice_use}"
    facts = ", ".join(filter(None, (f"Level {spell.levels}", spell.kind, spell.range, dice)))
    return f"{facts}. {spell.note}".strip()


def learnable_choices(scene: ElricScene, sheet: ElricSheet) -> list[Choice]:
    funds = sheet.skill_points + sheet.alignment.benefits(Side.CHAOS)
    choices = []
    for spell in sorted(scene.table.learnable().values(), key=lambda spell: (spell.lowest_level, spell.name)):
        if (level := next_level(sheet, spell)) is not None:
            price = levels_to_pay(sheet, spell, level)
            closed = f"Costs {price}, and you have {funds} to pay with." if price > funds else ""
            choices.append(
                Choice(spell.name, spell.name, spell_hint(spell), closed, f"Level {spell.lowest_level}")
            )
    return choices


@for_sheet
def learn_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    least = (
        next_level(sheet, FORTRESS) if name_key(str(known.get("spell"))) == name_key(FORTRESS.name) else None
    )
    levels = [Choice(str(level), f"Level {level}") for level in range(least or 1, FORTRESS.level + 1)]
    payments = [
        Choice(Payment.CHAOS_FIRST, "Chaos benefits, then skill points"),
        Choice(Payment.SKILL_POINTS, "Skill points only"),
    ]
    return Form(
        intro=why_no_learning(sheet) or f"A spell costs its level. You have {means(sheet)}.",
        submit="Learn it",
        choices={"spell": learnable_choices(scene, sheet), "level": levels, "pay": payments},
        hide=["level"] * (least is None) + ["pay"] * (not sheet.alignment.benefits(Side.CHAOS)),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="learn-spell",
        title="Learn a spell",
        inputs=LearnSpell,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=learn_spell,
        form=learn_form,
        preview=learn_preview,
        stages=MAKING_OR_PLAYING,
    ),
]
