"""The forms and previews of learning and casting spells."""

from rules.core.sheet import Side
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.elric.data import spells
from rules.elric.data.spells import FORTRESS, DiceUse, Spell
from rules.elric.display.controls import Known, for_sheet, sheet_choices
from rules.elric.magic.casting import declare_cast, spell_of, why_not_cast
from rules.elric.magic.casting_state import Cast
from rules.elric.magic.grimoire import LearnSpell, Payment, learn, levels_to_pay, next_level, why_no_learning
from rules.elric.magic.melnibonean import (
    FORTRESS_HIT_POINTS,
    SPELL_RULES,
    luck_chance,
    runesleep_chance,
    spell_rule,
    stand_in,
)
from rules.elric.magic.spell_failure import chance_to_go_off, hindrances
from rules.elric.magic.wording import funds_text, spell_hint
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import ElricScene, others_in_sight
from rules.errors import Refusal
from rules.shared.support.naming import named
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
    grimoire = {key: spell_of(entry, scene.table) for key, entry in sheet.grimoire.items()}
    if not grimoire:
        raise Refusal(f"{sheet.name} knows no spells yet.", "spell")
    key = name_key(str(known.get("spell")))
    key = key if key in grimoire else next(iter(grimoire))
    spell, rule = grimoire[key], spell_rule(grimoire[key])
    reach = others_in_sight(scene, sheet) + ([] if spell.name in SPELL_RULES else [sheet])
    targets = list(filter(rule.fits, reach))
    # A spell sent off with no target costs as much, so those that are meant for a foe start with one.
    hostile = spell in (spells.RUNESLEEP, spells.SPARK) or spell.dice_use == DiceUse.DAMAGE
    foe = next((target.id for target in targets if target.monster and hostile), None)
    levels = range(1, sheet.grimoire[key].level + 1)
    target_choices = sheet_choices(targets)
    if foe:
        target_choices.append(Choice("", "Someone with no sheet", group="Others"))
    unused = {"level", "target", "power", "runes_drawn", "loose_ground"} - set(rule.inputs)
    return Form(
        intro=spell_hint(spell) if known.get("spell") else "",
        submit="Cast",
        choices={
            "spell": [
                Choice(s.name, s.name, closed=why_not_cast(sheet, s, s.lowest_level))
                for s in grimoire.values()
            ],
            "level": [Choice(str(n), f"Level {n}", f"+{FORTRESS_HIT_POINTS * n} hit points") for n in levels],
            "target": target_choices,
        },
        initial={"spell": spell.name, "target": foe},
        hide=unused if targets else {*unused, "target"},
        more=("note", "power") if targets else ("note",),
    )


def cast_preview(scene: ElricScene, inputs: Cast) -> list[str]:
    spirit = scene.sheet(inputs.target, "target") if inputs.target else None
    known = named(scene.sheet(inputs.character).grimoire, inputs.spell)
    if spirit and spirit.monster and not scene.actor.gm and known and known.name == spells.SPARK.name:
        return [f"Costs {spells.SPARK.level} magic points, and as many more as the spirit has."]
    caster, target, spell, level, price, chaos = declare_cast(scene, inputs)
    costs = f"Costs {price} of {counted(caster.magic, 'magic point')}"
    if chaos:
        costs += f", and adds {chaos} Chaos"
    lines = [f"{costs}."]
    if price == caster.magic:
        lines.append(f"At 0 magic points {caster.name} will be unconscious for an hour.")
    goes_off = chance_to_go_off(caster, scene.table, level)
    if names := hindrances(caster):
        lines.append(f"{listed(names)}: the spell goes off {percent(goes_off)} of the time.")
    if spell == spells.GROMES_CALL:
        lines.append(f"The Luck roll succeeds {percent(luck_chance(caster))} of the time.")
    if spell == spells.RUNESLEEP and (scene.actor.gm or not (target and target.monster)):
        odds = goes_off * runesleep_chance(caster, target or stand_in(inputs.power))
        victim = target.name if target else f"A victim of Power {inputs.power}"
        lines.append(f"{victim} sleeps {percent(odds)} of the time.")
    if spell == spells.RUNESLEEP:
        lines.append("Success costs 1 Power for good.")
    return lines


def needs_choices(spell: Spell, known: KnownSpell) -> bool:
    """Whether casting takes a form, or only a tap."""
    if spell == spells.FORTRESS:
        return known.level > 1
    if spell.name in SPELL_RULES:
        return bool(SPELL_RULES[spell.name].inputs)
    return bool(spell.dice) and spell.dice_use != DiceUse.SHOWN
