"""Casting a spell: its cost in magic points, and the Chaos that it brings."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.harm import Harm, SavingThrow
from rules.core.outcome import Outcome
from rules.core.sheet import Status
from rules.elric.combat.wording import fate_text
from rules.elric.combat.wounds import strained
from rules.elric.data import spells
from rules.elric.data.spell_parts import Aim, Does
from rules.elric.data.spells import Spell, cost
from rules.elric.magic.aiming import chosen_option, chosen_targets
from rules.elric.magic.casters import caster_level, known_spell, save_dc
from rules.elric.magic.casting_state import Cast, Casting
from rules.elric.magic.melnibonean import ANIMATED, spell_rule, why_not_ready
from rules.elric.magic.spell_failure import goes_off
from rules.elric.magic.wording import cast_text
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import MAX_JUDGEMENTS, CastingChaos, ElricScene, ElricTable
from rules.errors import Refusal
from rules.shared.effects.applying import check_room
from rules.shared.encounter.combatants import show
from rules.shared.hazards.harm import left_to_players
from rules.shared.support.wording import counted


class DeclaredCast(NamedTuple):
    caster: ElricSheet
    targets: list[ElricSheet]
    spell: Spell
    level: int
    price: int
    chaos: int
    option: str | None


def cast(scene: ElricScene, inputs: Cast) -> Outcome:
    """Cast a known spell on any `targets`, for 1 magic point a level. At 0 magic points the caster faints.

    Under an effect that calls for them, a Concentration check and a d100 for spell failure come first.
    Dice: for a touch spell, parry and attack; damage or other amounts; for each target any spell resistance
    and its save; then any durations. Each missile or ray has its own attack and damage, and they go to the
    `targets` in turn. `success` is null where the spell has no figures or no target.

    Only GMs read the DC and dice of a creature's spell. For it, `players_roll` is as for a `hazard`.

    Demon's Awakening rolls 1d8 hours. Grome's Call, d100 for Luck and then 1d8 rounds. The Runesleep, the
    caster's d20 and then the victim's.
    """
    declared = declare_cast(scene, inputs)
    shown: Sequence[ElricSheet] = []
    if declared.caster.hidden and any(not target.hidden for target in declared.targets):
        shown = [sheet for sheet in show(scene, inputs).sheets if isinstance(sheet, ElricSheet)]
        scene = scene.with_sheets(shown)
        declared = declare_cast(scene, inputs)
    _check_melnibonean(scene, inputs, declared)
    caster, targets, spell, _, price, chaos, _ = declared
    casting = _begin(scene, inputs, declared)
    if goes_off(casting):
        effect = spell_rule(spell).effect(casting)
    else:
        effect = "The spell is lost."
        casting.result["success"] = False
    after_spell = casting.caster
    if caster.life == 0:  # a spell that brings its own caster to 0 was not cast while disabled
        casting.put(strained(casting.recorder, casting.caster))
    named = [target for target in targets if not target.hidden and spell.aim != Aim.SELF]
    text = cast_text(caster, spell, named, note=inputs.note, price=price, chaos=chaos)
    own_fate = fate_text(caster, casting.caster)
    if casting.caster == after_spell and effect.endswith(own_fate):
        own_fate = ""  # already told of the caster as a target
    concerned = [sheet for sheet in casting.sheets.values() if not sheet.hidden or sheet.id == caster.id]
    return Outcome(
        text=f"{text} {effect}".strip() + own_fate,
        steps=casting.recorder.steps,
        gm_steps=casting.recorder.gm_steps,
        result=casting.result,
        sheets=[*(sheet for sheet in shown if sheet.hidden), *concerned],
        table=casting.table,
        about=[sheet.id for sheet in concerned],
        consequences=[*casting.consequences, *casting.behind_the_screen(casting.caster)],
    )


def declare_cast(scene: ElricScene, inputs: Cast) -> DeclaredCast:
    """A creature spends no magic points, and gains no Chaos."""
    caster = scene.sheet(inputs.character)
    known = known_spell(caster, scene.table, inputs.spell)
    if known is None:
        where = f"among {caster.name}'s spells" if caster.is_creature else f"in {caster.name}'s grimoire"
        raise Refusal(f"{inputs.spell} is not {where}.", "spell")
    spell = spell_of(known, scene.table)
    level = known.level if inputs.level is None else inputs.level
    if level != known.level and not (spell == spells.FORTRESS and 1 <= level < known.level):
        raise Refusal(f"{caster.name} knows {spell.name} at level {known.level}.", "level")
    if reason := why_not_cast(caster, spell, level):
        raise Refusal(reason, "spell")
    targets, option = chosen_targets(scene, caster, spell, inputs), chosen_option(spell, inputs)
    if caster.is_creature:
        return DeclaredCast(caster, targets, spell, level, 0, 0, option)
    price = cost(level)
    if spell == spells.SPARK:
        price += targets[0].magic_max if targets else inputs.power
    if price > caster.magic:
        raise Refusal(f"{caster.name} has too few magic points for both the spell and this spirit.", "spell")
    return DeclaredCast(caster, targets, spell, level, price, chaos_for_casting(scene.table, level), option)


def _check_melnibonean(scene: ElricScene, inputs: Cast, declared: DeclaredCast) -> None:
    spell = declared.spell
    if spell == spells.RUNESLEEP and not inputs.runes_drawn:
        raise Refusal("The Runesleep needs its runes drawn perfectly on the victim.", "runes_drawn")
    if spell in (spells.GROMES_CALL, spells.ZEPHYR) and len(scene.table.judgements) >= MAX_JUDGEMENTS:
        raise Refusal(f"{MAX_JUDGEMENTS} spells already wait for the GM to judge them.", "spell")
    if spell == spells.SPARK and declared.targets:
        check_room(declared.targets[0], ANIMATED, "target")


def _begin(scene: ElricScene, inputs: Cast, declared: DeclaredCast) -> Casting:
    """With the cost paid."""
    caster, targets, spell, level, price, chaos, option = declared
    paid = caster.but(magic=caster.magic - price, alignment=caster.alignment.with_magic(chaos))
    return Casting(
        scene=scene,
        inputs=inputs,
        spell=spell,
        level=level,
        sheets={**{target.id: target for target in targets}, caster.id: paid},
        table=scene.table,
        target_ids=[target.id for target in targets],
        caster_level=caster_level(caster),
        dc=save_dc(caster, level),
        alignments=caster.alignments,
        option=option,
        secret_dice=scene.dice.apart(scene.outside.new_key()) if caster.monster else None,
        awaited=_awaited(scene, inputs, declared),
    )


def may_wait_for_saves(caster: ElricSheet, spell: Spell) -> bool:
    """Not if what the caster gains depends on them."""
    drains = any(part.does == Does.LIFE_DRAIN for part in spell.all_parts)
    return caster.monster and spell.save is not None and not drains


def _awaited(scene: ElricScene, inputs: Cast, declared: DeclaredCast) -> list[str]:
    caster, spell = declared.caster, declared.spell
    if inputs.players_roll and not caster.monster:
        raise Refusal("Only the saves against a creature's spell can be left to players.", "players_roll")
    if not (spell.save and may_wait_for_saves(caster, spell)):
        return []
    harm = Harm(save=SavingThrow(name=spell.save.label, dc=save_dc(caster, declared.level)))
    targets = [target for target in declared.targets if target.status != Status.DEAD]
    return [sheet.id for sheet in left_to_players(scene, targets, harm, inputs.players_roll)]


def spell_of(known: KnownSpell, table: ElricTable) -> Spell:
    """A spell that the GM has since removed, or that came on a paper sheet, keeps its name and level."""
    return table.spell(known.name) or Spell(name=known.name, level=known.level)


def chaos_for_casting(table: ElricTable, level: int) -> int:
    rule = table.house.casting_chaos
    return {CastingChaos.ONE: 1, CastingChaos.NONE: 0, CastingChaos.ONE_A_LEVEL: cost(level)}[rule]


def why_not_cast(caster: ElricSheet, spell: Spell, level: int) -> str:
    if cost(level) > caster.magic and not caster.is_creature:
        return (
            f"{spell.name} needs {counted(cost(level), 'magic point')}, and {caster.name} has {caster.magic}."
        )
    return why_not_ready(caster, spell)
