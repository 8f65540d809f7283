"""The forms and previews of learning and casting spells."""

from collections.abc import Sequence

from rules.core.alignment import Side
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.elric.checks.bonuses import save_terms, total
from rules.elric.checks.d20 import chance
from rules.elric.data import spells
from rules.elric.data.spell_parts import Aim
from rules.elric.data.spells import FORTRESS, Spell
from rules.elric.forms import Known, for_sheet, sheet_choices
from rules.elric.magic.aiming import may_catch_hidden, most_targets
from rules.elric.magic.casters import caster_level, is_hostile, known_spell, known_spells, save_dc
from rules.elric.magic.casting import DeclaredCast, declare_cast, may_wait_for_saves, spell_of, why_not_cast
from rules.elric.magic.casting_state import Cast
from rules.elric.magic.figures import figure_lines, left_text
from rules.elric.magic.grimoire import LearnSpell, Payment, learn, levels_to_pay, next_level, why_no_learning
from rules.elric.magic.melnibonean import (
    FORTRESS_HIT_POINTS,
    SPELL_RULES,
    luck_chance,
    runesleep_chance,
    spell_rule,
    stand_in,
)
from rules.elric.magic.resolving import lets_it_work
from rules.elric.magic.spell_failure import chance_to_go_off, hindrances
from rules.elric.magic.wording import funds_text, spell_hint
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, others_in_sight
from rules.errors import Refusal
from rules.shared.support.wording import counted, listed, percent


@for_sheet
def learn_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    least = (
        next_level(sheet, FORTRESS) if name_key(str(known.get("spell"))) == name_key(FORTRESS.name) else None
    )
    levels = [Choice(str(level), f"Level {level}") for level in range(least or 1, FORTRESS.level + 1)]
    hide = []
    if least is None:
        hide.append("level")
    if not sheet.alignment.benefits(Side.CHAOS):
        hide.append("pay")
    payments = [
        Choice(Payment.CHAOS_FIRST, "Chaos benefits, then skill points"),
        Choice(Payment.SKILL_POINTS, "Skill points only"),
    ]
    return Form(
        intro=why_no_learning(sheet) or f"A spell costs its level. You have {funds_text(sheet)}.",
        submit="Learn it",
        choices={"spell": learnable_choices(scene, sheet), "level": levels, "pay": payments},
        hide=hide,
    )


def learn_preview(scene: ElricScene, inputs: LearnSpell) -> list[str]:
    sheet, _, price, chaos = learn(scene, inputs)
    return [f"Costs {price}, which leaves {funds_text(sheet)}.", f"Adds {counted(chaos, 'Chaos point')}."]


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
def cast_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    entries = known_spells(sheet, scene.table)
    grimoire = {key: spell_of(entry, scene.table) for key, entry in entries.items()}
    if not grimoire:
        raise Refusal(f"{sheet.name} knows no spells yet.", "spell")
    key = name_key(str(known.get("spell")))
    key = key if key in grimoire else next(iter(grimoire))
    spell = grimoire[key]
    targets = _within_reach(scene, sheet, spell)
    several = most_targets(spell, caster_level(sheet)) > 1
    usual = None if several else _usual_target(sheet, spell, targets)
    target_choices = sheet_choices(targets)
    if usual and usual != sheet.id:
        target_choices.append(Choice("", "Someone with no sheet", group="Others"))
    hide = {"level", "power", "runes_drawn", "loose_ground"} - set(spell_rule(spell).inputs)
    if not (targets and several):
        hide.add("targets")
    if several or not targets:
        hide.add("target")
    if not spell.options:
        hide.add("option")
    players_roll = scene.table.house.real_dice and may_wait_for_saves(sheet, spell)
    if not players_roll:
        hide.add("players_roll")
    levels = range(1, entries[key].level + 1)
    if len(levels) == 1:
        hide.add("level")
    return Form(
        intro=spell_hint(spell),
        submit="Cast",
        choices={
            "spell": [
                Choice(s.name, s.name, closed=why_not_cast(sheet, s, s.lowest_level))
                for s in grimoire.values()
            ],
            "level": [Choice(str(n), f"Level {n}", f"+{FORTRESS_HIT_POINTS * n} hit points") for n in levels],
            "targets" if several else "target": target_choices,
            "option": [Choice(option, option.capitalize()) for option in spell.options],
        },
        initial={
            "spell": spell.name,
            "target": usual,
            "option": next(iter(spell.options), None),
            "players_roll": players_roll or None,
        },
        hide=hide,
        more=("note", "power") if targets else ("note",),
    )


def _within_reach(scene: ElricScene, caster: ElricSheet, spell: Spell) -> list[ElricSheet]:
    most = most_targets(spell, caster_level(caster))
    if spell.aim == Aim.SELF or not most:
        return []
    reach = others_in_sight(scene, caster)
    if spell.name not in SPELL_RULES:
        reach.append(caster)
    if most > 1 and may_catch_hidden(spell):
        lurking = [sheet for sheet in scene.monsters() if sheet.hidden and sheet.id != caster.id]
        reach += [sheet.but(name=f"{sheet.name} (hidden)") for sheet in lurking]
    return list(filter(spell_rule(spell).fits, reach))


def _usual_target(caster: ElricSheet, spell: Spell, targets: Sequence[ElricSheet]) -> str | None:
    """A spell sent off with no target costs as much, so one that is meant for somebody starts with one."""
    if spell in (spells.RUNESLEEP, spells.SPARK) or is_hostile(spell):
        return next((target.id for target in targets if target.monster != caster.monster), None)
    return caster.id if spell.willing and targets else None


def cast_preview(scene: ElricScene, inputs: Cast) -> list[str]:
    aimed = [scene.sheet(id, "target") for id in filter(None, (inputs.target, *inputs.targets))]
    known = known_spell(scene.sheet(inputs.character), scene.table, inputs.spell)
    if known and known.name == spells.SPARK.name and any(_is_secret(scene, spirit) for spirit in aimed):
        return [f"Costs {spells.SPARK.level} magic points, and as many more as the spirit has."]
    declared = declare_cast(scene, inputs)
    caster, targets, spell, level, price, chaos, _ = declared
    lines = [] if spell.name in SPELL_RULES else _figures(scene, declared)
    if price:
        costs = f"Costs {price} of {counted(caster.magic, 'magic point')}"
        lines.append(f"{costs}, and adds {chaos} Chaos." if chaos else f"{costs}.")
    if price and price == caster.magic:
        lines.append(f"At 0 magic points {caster.name} will be unconscious for an hour.")
    goes_off = chance_to_go_off(caster, scene.table, level)
    if names := hindrances(caster):
        lines.append(f"{listed(names)}: the spell goes off {percent(goes_off)} of the time.")
    if spell == spells.GROMES_CALL:
        lines.append(f"The Luck roll succeeds {percent(luck_chance(caster))} of the time.")
    target = next(iter(targets), None)
    if spell == spells.RUNESLEEP and not (target and _is_secret(scene, target)):
        odds = goes_off * runesleep_chance(caster, target or stand_in(inputs.power))
        victim = target.name if target else f"A victim of Power {inputs.power}"
        lines.append(f"{victim} sleeps {percent(odds)} of the time.")
    if spell == spells.RUNESLEEP:
        lines.append("Success costs 1 Power for good.")
    return lines


def _is_secret(scene: ElricScene, sheet: ElricSheet) -> bool:
    return sheet.monster and not scene.actor.gm


def _figures(scene: ElricScene, declared: DeclaredCast) -> list[str]:
    caster, spell = declared.caster, declared.spell
    level, dc = caster_level(caster), save_dc(caster, declared.level)
    lines = figure_lines(spell, level, dc, declared.option)
    if lines:
        lines[0] = f"At caster level {level}: {lines[0]}"
    if spell.save:
        odds = []
        for target in {target.id: target for target in declared.targets}.values():
            if not (_is_secret(scene, target) or lets_it_work(spell, caster, target)):
                bonus = total(save_terms(target, spell.save, caster.alignments))
                odds.append(f"{target.name} {percent(chance(bonus, dc, naturals=True))}")
        if odds:
            lines.append(f"Chance to save: {', '.join(odds)}.")
    if spell.all_parts and not declared.targets:
        lines.append("No target is chosen, so it will change no sheet.")
    return [*lines, left_text(spell)] if left_text(spell) else lines
