"""A spell played from its figures: touch attack, amounts, spell resistance, saves, and then what it does."""

from collections.abc import Sequence

from rules.core.harm import Harm, SavingThrow
from rules.core.outcome import Step, Term
from rules.dice.expression import Face
from rules.dice.notation import parse
from rules.dice.source import Dice, Hand
from rules.elric.combat.blow import Blow, BlowResolver, gather_swing
from rules.elric.combat.defense import Threat, as_known
from rules.elric.data.formulas import at_level, number_at
from rules.elric.data.levels import Save
from rules.elric.data.spell_parts import SPELL_ATTACK, Aim, Part, Willing
from rules.elric.data.spells import DiceUse, Spell
from rules.elric.magic.casters import can_affect, hit_dice, is_hostile, spell_resistance, touch_strike
from rules.elric.magic.casting_state import Casting, DueSpell, SpellTarget
from rules.elric.magic.figures import part_label
from rules.elric.magic.spell_effects import finish_on_caster, take_effect
from rules.elric.magic.wording import outcome_text
from rules.elric.sheet import ElricSheet
from rules.shared.effects.applying import used_up
from rules.shared.hazards.due_saves import with_secret_save
from rules.shared.hazards.harm import in_secret, roll_save, with_own_dice
from rules.shared.support.wording import listed

UNAFFECTED, MISSED, RESISTS, DISBELIEVES = "is unaffected", "is missed", "resists it", "disbelieves it"
AWAITED = "has yet to save"
POOL = "the Hit Dice that it affects"


def resolve(casting: Casting) -> str:
    """An arcane spell, or one of the GM's. Returns what the log says of it."""
    spell, scene = casting.spell, casting.scene
    scene.dice.gather(lambda hand: _gather(hand, casting))
    shown = _roll(casting, spell.dice, spell.name) if _shows_dice(spell) else None
    pool = _roll(casting, spell.hit_dice_in_all, POOL) if spell.hit_dice_in_all else None
    volleys = [_struck(casting, ids, number) for number, ids in enumerate(_volleys(casting), 1)]
    if any(_is_attacked(casting, id) for id in casting.target_ids):
        casting.put(used_up(casting.caster, SPELL_ATTACK))
    targets = [_target(casting, id, volleys) for id in dict.fromkeys(casting.target_ids)]
    _pass_over(casting, targets, pool)
    for target in targets:
        defend(casting, target)
    for target in targets:
        if not target.escape:
            take_effect(casting, target)
    seen = _record(casting, targets)
    finish_on_caster(casting, seen)
    rolled = [amounts for _, amounts in volleys if amounts]
    totals = {part: sum(amounts[part] for amounts in rolled) for part in next(iter(rolled), {})}
    if shown is not None or totals:
        casting.result["total"] = next(iter(totals.values())) if shown is None else shown
    affected = any(target.affected for target in seen)
    undecided = not (seen and casting.parts) or (not affected and "awaited" in casting.result)
    casting.result["success"] = None if undecided else affected
    return outcome_text(casting, seen, totals, shown)


def _is_attacked(casting: Casting, id: str) -> bool:
    """A hidden target doesn't count: the end of an Invisibility would tell of it."""
    spell, caster, target = casting.spell, casting.caster, casting.sheets[id]
    return is_hostile(spell) and not (target.hidden or id == caster.id or lets_it_work(spell, caster, target))


def _shows_dice(spell: Spell) -> bool:
    return bool(spell.dice) and spell.dice_use == DiceUse.SHOWN


def _volleys(casting: Casting) -> list[Sequence[str]]:
    """Those at whom each roll of the amounts is aimed: everyone at once, or one for each missile in turn."""
    ids, shots = casting.target_ids, casting.spell.shots
    if not shots:
        return [ids]
    count = max(1, number_at(shots, casting.caster_level))
    return [[ids[shot % len(ids)]] if ids else [] for shot in range(count)]


def _struck(casting: Casting, ids: Sequence[str], number: int) -> tuple[list[str], dict[Part, int]]:
    """Who is hit, and the amounts, which a miss leaves unrolled."""
    hit = [id for id in ids if _touches(casting, id, number)]
    if ids and not hit:
        return [], {}
    return hit, {
        part: _roll(casting, part.amount or "", _purpose(part, number)) for part in casting.shared_parts
    }


def _purpose(part: Part, number: int) -> str:
    return part_label(part) if number == 1 else f"{part_label(part)} (shot {number})"


def _dice(casting: Casting) -> Dice:
    return casting.scene.dice_of(casting.caster)


def _roll(casting: Casting, formula: str, purpose: str) -> int:
    total, steps = casting.roll(_dice(casting), formula, purpose)
    casting.recorder.steps += steps
    return total


def needs_attack(spell: Spell, caster: ElricSheet, target: ElricSheet) -> bool:
    return (
        spell.aim in (Aim.TOUCH, Aim.RANGED_TOUCH)
        and target.id != caster.id
        and not lets_it_work(spell, caster, target)
    )


def lets_it_work(spell: Spell, caster: ElricSheet, target: ElricSheet) -> bool:
    if spell.willing == Willing.ALLIES:
        return caster.monster == target.monster
    return spell.willing == Willing.EVERYONE or spell.aim == Aim.SELF


def _touches(casting: Casting, id: str, number: int) -> bool:
    caster, target = casting.caster, casting.sheets[id]
    if not needs_attack(casting.spell, caster, target):
        return True
    strike = touch_strike(caster, casting.spell)
    swing = BlowResolver(
        casting.scene, casting.recorder, caster, target, strike, strike.attack, number
    ).swing()
    casting.put(swing.defender)
    casting.put(Blow(swing.defender).spent(caster))
    return swing.hit


def _target(casting: Casting, id: str, volleys: Sequence[tuple[list[str], dict[Part, int]]]) -> SpellTarget:
    sheet = casting.sheets[id]
    scene = casting.scene if id == casting.caster.id else with_own_dice(casting.scene, sheet)
    hits = [amounts for struck, amounts in volleys if id in struck]
    return SpellTarget(scene, sheet, sheet, hits=hits, escape="" if hits else MISSED)


def _pass_over(casting: Casting, targets: Sequence[SpellTarget], pool: int | None) -> None:
    """Mark those whom the spell can't affect. Any Hit Dice that it has in all go to the weakest first."""
    left = float("inf") if pool is None else pool
    for target in sorted(targets, key=lambda target: hit_dice(target.sheet)):
        if target.escape:
            continue
        if can_affect(casting.spell, casting.parts, target.sheet) and hit_dice(target.sheet) <= left:
            left -= hit_dice(target.sheet)
        else:
            target.escape = UNAFFECTED


def defend(casting: Casting, target: SpellTarget) -> None:
    spell = casting.spell
    if target.escape or lets_it_work(spell, casting.caster, target.sheet):
        return
    if spell.resistance and target.sheet.id != casting.caster.id and not _beats_resistance(casting, target):
        target.escape = RESISTS
        return
    if target.sheet.id in casting.awaited:
        _leave_to_player(casting, target)
        return
    if spell.disbelief:
        roll_save(target, _harm(casting, Save.WILL))
        if target.saved:
            target.escape = DISBELIEVES
            return
    if spell.save:
        roll_save(target, _harm(casting, spell.save))


def _leave_to_player(casting: Casting, target: SpellTarget) -> None:
    spell = casting.spell
    due = DueSpell(
        spell=spell,
        caster=casting.caster.id,
        caster_name=casting.caster.name,
        caster_level=casting.caster_level,
        dc=casting.dc,
        option=casting.option,
        alignments=casting.alignments,
        first_target=casting.target_ids[0],
        hits=[[amounts[part] for part in casting.shared_parts] for amounts in target.hits],
    )
    saves = listed(save.label for save in spell_saves(spell))
    casting.table = with_secret_save(casting.scene, casting.table, target.sheet, spell.name, saves, due)
    target.escape = AWAITED


def spell_saves(spell: Spell) -> list[Save]:
    saves = [Save.WILL, spell.save] if spell.disbelief else [spell.save]
    return [save for save in saves if save]


def _harm(casting: Casting, save: Save) -> Harm:
    secret = casting.secret_dice is not None
    return Harm(save=SavingThrow(name=save.label, dc=casting.dc, against=casting.alignments, secret=secret))


def _resistance_purpose(target: ElricSheet) -> str:
    return f"the check against any spell resistance of {target.name}"


def _beats_resistance(casting: Casting, target: SpellTarget) -> bool:
    """A d20 plus caster level, at or above the spell resistance."""
    caster, sheet, needed = casting.caster, target.sheet, spell_resistance(target.sheet)
    if not needed:
        return True
    face = target.scene.dice_of(caster).roll(20, _resistance_purpose(sheet))
    success = face + casting.caster_level >= needed
    text = f"{caster.name} {'overcomes' if success else 'fails against'} {sheet.name}'s spell resistance."
    target.steps.append(Step(text=text, by=caster.id, faces=(Face(20, face),), success=success))
    terms = (Term("Caster level", casting.caster_level),)
    total = face + casting.caster_level
    target.gm_steps.append(Step(text=text, terms=terms, target=needed, total=total, success=success))
    return success


def _record(casting: Casting, targets: Sequence[SpellTarget]) -> list[SpellTarget]:
    """Returns those whom the entry tells of. A hidden monster gets an entry of its own."""
    caster = casting.caster
    seen = []
    for target in targets:
        if target.sheet.hidden and target.sheet.id != caster.id:
            del casting.sheets[target.sheet.id]
            casting.consequences.append(in_secret(target, f"{casting.spell.name}: {target.told}"))
            continue
        seen.append(target)
        casting.put(target.sheet)
        casting.recorder.steps += target.steps
        casting.recorder.gm_steps += target.gm_steps
    casting.result["targets"] = [target.result for target in seen if target.escape != AWAITED]
    if awaited := [target.sheet.id for target in seen if target.escape == AWAITED]:
        casting.result["awaited"] = awaited
    return seen


def _gather(hand: Hand, casting: Casting) -> None:
    """A player's own dice, as if each touch hit that could. The site draws those of any durations."""
    spell, caster = casting.spell, casting.caster

    def take(formula: str, purpose: str) -> None:
        parse(at_level(formula, casting.caster_level)).roll(hand, purpose)

    if _shows_dice(spell):
        take(spell.dice, spell.name)
    if spell.hit_dice_in_all:
        take(spell.hit_dice_in_all, POOL)
    threat = Threat(caster, touch_strike(caster, spell))
    struck: list[ElricSheet] = []
    for number, ids in enumerate(_volleys(casting), 1):
        hit = [
            target
            for target in (as_known(casting.scene, casting.sheets[id]) for id in ids)
            if not needs_attack(spell, caster, target) or gather_swing(hand, threat, target, number)
        ]
        struck += hit
        if hit or not ids:
            for part in casting.shared_parts:
                take(part.amount or "", _purpose(part, number))
    for target in {sheet.id: sheet for sheet in struck}.values():
        if lets_it_work(spell, caster, target):
            continue
        if spell.resistance and target.monster:
            hand.roll_spare(20, _resistance_purpose(target))
        if casting.scene.controls(target):
            for save in spell_saves(spell):
                hand.roll(20, f"{target.name}'s {save.label} save")
