"""Casting a spell: its cost in magic points, and the Chaos that it brings."""

from typing import NamedTuple

from rules.core.outcome import Outcome
from rules.elric.combat.wording import fate_text
from rules.elric.combat.wounds import strained
from rules.elric.data import spells
from rules.elric.data.spells import DiceUse, Spell, cost
from rules.elric.magic.casting_state import Cast, Casting
from rules.elric.magic.melnibonean import ANIMATED, check_target, spell_rule, why_not_ready
from rules.elric.magic.spell_failure import goes_off
from rules.elric.magic.wording import cast_text
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import MAX_JUDGEMENTS, CastingChaos, ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.effects.applying import check_room
from rules.shared.support.naming import named
from rules.shared.support.wording import counted


class DeclaredCast(NamedTuple):
    caster: ElricSheet
    target: ElricSheet | None
    spell: Spell
    level: int
    price: int
    chaos: int


def cast(scene: ElricScene, inputs: Cast) -> Outcome:
    """Cast a spell from the grimoire, for 1 magic point a level. At 0 magic points the caster faints.

    Under an effect that calls for them, a Concentration check and a d100 for spell failure come first.
    Dice: Demon's Awakening, 1d8 hours. Grome's Call, d100 for Luck and then 1d8 rounds. The Runesleep, the
    caster's d20 and then the victim's. A spell of the GM's, its own.
    """
    caster, target, spell, level, price, chaos = declare_cast(scene, inputs)
    if spell == spells.RUNESLEEP and not inputs.runes_drawn:
        raise Refusal("The Runesleep needs its runes drawn perfectly on the victim.", "runes_drawn")
    if spell in (spells.GROMES_CALL, spells.ZEPHYR) and len(scene.table.judgements) >= MAX_JUDGEMENTS:
        raise Refusal(f"{MAX_JUDGEMENTS} spells already wait for the GM to judge them.", "spell")
    if spell == spells.SPARK and target:
        check_room(target, ANIMATED, "target")
    casting = Casting(scene, inputs, spell, level, {target.id: target} if target else {}, scene.table)
    casting.put(caster.but(magic=caster.magic - price, alignment=caster.alignment.with_magic(chaos)))
    if goes_off(casting):
        effect = spell_rule(spell).effect(casting)
    else:
        effect = "The spell is lost."
        casting.result["success"] = False
    if caster.life == 0:  # a spell that brings its own caster to 0 was not cast while disabled
        casting.put(strained(casting.recorder, casting.caster))
    text = cast_text(caster, spell, target, note=inputs.note, price=price, chaos=chaos)
    text = f"{text} {effect}".strip() + fate_text(caster, casting.caster)
    struck = casting.target
    if target and struck and struck.life < target.life and target.id != caster.id:
        text += fate_text(target, struck)
        if struck.statblock and not struck.conscious:
            casting.put(struck.but(statblock=struck.statblock.but(felled_by=caster.id)))
    return Outcome(
        text=text,
        steps=casting.recorder.steps,
        gm_steps=casting.recorder.gm_steps,
        result=casting.result,
        sheets=list(casting.sheets.values()),
        table=casting.table,
        about=list(casting.sheets),
    )


def declare_cast(scene: ElricScene, inputs: Cast) -> DeclaredCast:
    caster = scene.sheet(inputs.character)
    known = named(caster.grimoire, inputs.spell)
    if known is None:
        raise Refusal(f"{inputs.spell} is not in {caster.name}'s grimoire.", "spell")
    spell = spell_of(known, scene.table)
    level = known.level if inputs.level is None else inputs.level
    if level != known.level and not (spell == spells.FORTRESS and 1 <= level < known.level):
        raise Refusal(f"{caster.name} knows {spell.name} at level {known.level}.", "level")
    if reason := why_not_cast(caster, spell, level):
        raise Refusal(reason, "spell")
    if inputs.target and "target" not in spell_rule(spell).inputs:
        raise Refusal(f"{spell.name} is not cast on a character.", "target")
    target = scene.sheet(inputs.target, "target") if inputs.target else None
    if target:
        check_target(caster, spell, target)
    elif spell.dice and spell.dice_use == DiceUse.HEALING:
        raise Refusal(f"Choose who {spell.name} heals.", "target")
    price = cost(level)
    if spell == spells.SPARK:
        price += target.magic_max if target else inputs.power
    if price > caster.magic:
        raise Refusal(f"{caster.name} has too few magic points for both the spell and this spirit.", "spell")
    return DeclaredCast(caster, target, spell, level, price, chaos_for_casting(scene.table, level))


def spell_of(known: KnownSpell, table: ElricTable) -> Spell:
    """A spell that the GM has since removed, or that came on a paper sheet, keeps its name and level."""
    return table.spell(known.name) or Spell(name=known.name, level=known.level)


def chaos_for_casting(table: ElricTable, level: int) -> int:
    rule = table.house.casting_chaos
    return {CastingChaos.ONE: 1, CastingChaos.NONE: 0, CastingChaos.ONE_A_LEVEL: cost(level)}[rule]


def why_not_cast(caster: ElricSheet, spell: Spell, level: int) -> str:
    if cost(level) > caster.magic:
        return (
            f"{spell.name} needs {counted(cost(level), 'magic point')}, and {caster.name} has {caster.magic}."
        )
    return why_not_ready(caster, spell)
