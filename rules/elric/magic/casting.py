"""Casting a spell: its cost in magic points, and the Chaos that it brings."""

from typing import Any, NamedTuple

from rules.core.action import Action, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.combat.wounds import fate, strained
from rules.elric.data import spells
from rules.elric.data.levels import Ability
from rules.elric.data.spells import DiceUse, Spell, cost
from rules.elric.forms import Known, for_sheet, others_in_sight, sheet_choices
from rules.elric.magic import melnibonean as sorcery
from rules.elric.magic.casting_state import Cast, Casting
from rules.elric.magic.grimoire import spell_hint
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import KnownSpell
from rules.elric.table import MAX_JUDGEMENTS, CastingChaos, ElricTable
from rules.errors import Refusal
from rules.shared.support.naming import named
from rules.shared.support.wording import counted, percent


class Intent(NamedTuple):
    caster: ElricSheet
    target: ElricSheet | None
    spell: Spell
    level: int
    price: int
    chaos: int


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
    return sorcery.why_not_ready(caster, spell)


def intent(scene: ElricScene, inputs: Cast) -> Intent:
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
    if inputs.target and "target" not in sorcery.working(spell).inputs:
        raise Refusal(f"{spell.name} is not cast on a character.", "target")
    target = scene.sheet(inputs.target, "target") if inputs.target else None
    if target:
        sorcery.check_target(caster, spell, target)
    elif spell.dice and spell.dice_use == DiceUse.HEALING:
        raise Refusal(f"Choose who {spell.name} heals.", "target")
    price = cost(level)
    if spell == spells.SPARK:
        price += target.magic_max if target else inputs.power
    if price > caster.magic:
        raise Refusal(f"{caster.name} has too few magic points for both the spell and this spirit.", "spell")
    return Intent(caster, target, spell, level, price, chaos_for_casting(scene.table, level))


def cast(scene: ElricScene, inputs: Cast) -> Outcome:
    """Cast a spell from the grimoire, for 1 magic point a level. At 0 magic points the caster faints.

    Dice: Demon's Awakening, 1d8 hours. Grome's Call, d100 for Luck and then 1d8 rounds. The Runesleep, the
    caster's d20 and then the victim's. A spell of the GM's, its own.
    """
    caster, target, spell, level, price, chaos = intent(scene, inputs)
    if spell == spells.RUNESLEEP and not inputs.runes_drawn:
        raise Refusal("The Runesleep needs its runes drawn perfectly on the victim.", "runes_drawn")
    if spell in (spells.GROMES_CALL, spells.ZEPHYR) and len(scene.table.judgements) >= MAX_JUDGEMENTS:
        raise Refusal(f"{MAX_JUDGEMENTS} spells already wait for the GM to judge them.", "spell")
    casting = Casting(scene, inputs, spell, level, {target.id: target} if target else {}, scene.table)
    casting.put(caster.but(magic=caster.magic - price, alignment=caster.alignment.with_magic(chaos)))
    effect = sorcery.working(spell).effect(casting)
    if caster.life == 0:  # a spell that brings its own caster to 0 was not cast while disabled
        casting.put(strained(casting.telling, casting.caster))
    text = f"{caster.name} casts {spell.name}"
    text += f" on {target.name}" if target else ""
    text += f" ({inputs.note})" if inputs.note else ""
    text += f" for {counted(price, 'magic point')}{f' and gains {chaos} Chaos' if chaos else ''}. {effect}"
    text = text.strip() + fate(caster, casting.caster)
    if target and (struck := casting.target) and struck.life < target.life and target.id != caster.id:
        text += fate(target, struck)
        if struck.statblock and not struck.conscious:
            casting.put(struck.but(statblock=struck.statblock.but(felled_by=caster.id)))
    return Outcome(
        text=text,
        steps=casting.telling.steps,
        gm_steps=casting.telling.gm_steps,
        result=casting.result,
        sheets=list(casting.sheets.values()),
        table=casting.table,
        about=list(casting.sheets),
    )


def cast_preview(scene: ElricScene, inputs: Cast) -> list[str]:
    spirit = scene.sheet(inputs.target, "target") if inputs.target else None
    known = named(scene.sheet(inputs.character).grimoire, inputs.spell)
    if spirit and spirit.monster and not scene.actor.gm and known and known.name == spells.SPARK.name:
        return [f"Costs {spells.SPARK.level} magic points, and as many more as the spirit has."]
    caster, target, spell, _, price, chaos = intent(scene, inputs)
    lines = [
        f"Costs {price} of {counted(caster.magic, 'magic point')}{f', and adds {chaos} Chaos' * bool(chaos)}."
    ]
    if price == caster.magic:
        lines.append(f"At 0 magic points {caster.name} will be unconscious for an hour.")
    if spell == spells.GROMES_CALL:
        lines.append(f"The Luck roll succeeds {percent(sorcery.luck_chance(caster))} of the time.")
    if spell == spells.RUNESLEEP and (scene.actor.gm or not (target and target.monster)):
        odds = sorcery.runesleep_chance(caster, target.scores[Ability.POWER] if target else inputs.power)
        victim = target.name if target else f"A victim of Power {inputs.power}"
        lines.append(f"{victim} sleeps {percent(odds)} of the time.")
    if spell == spells.RUNESLEEP:
        lines.append("Success costs 1 Power for good.")
    return lines


def needs_choices(spell: Spell, known: KnownSpell) -> bool:
    """Whether casting takes a form, or only a tap."""
    if spell == spells.FORTRESS:
        return known.level > 1
    if spell.name in sorcery.WORKINGS:
        return bool(sorcery.WORKINGS[spell.name].inputs)
    return bool(spell.dice) and spell.dice_use != DiceUse.SHOWN


@for_sheet
def cast_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    grimoire = {key: spell_of(entry, scene.table) for key, entry in sheet.grimoire.items()}
    if not grimoire:
        raise Refusal(f"{sheet.name} knows no spells yet.", "spell")
    key = name_key(str(known.get("spell")))
    key = key if key in grimoire else next(iter(grimoire))
    spell, working = grimoire[key], sorcery.working(grimoire[key])
    reach = others_in_sight(scene, sheet) + ([] if spell.name in sorcery.WORKINGS else [sheet])
    targets = list(filter(working.fits, reach))
    # A spell sent off with no target costs as much, so those that are meant for a foe start with one.
    hostile = spell in (spells.RUNESLEEP, spells.SPARK) or spell.dice_use == DiceUse.DAMAGE
    foe = next((target.id for target in targets if target.monster and hostile), None)
    levels = range(1, sheet.grimoire[key].level + 1)
    unused = {"level", "target", "power", "runes_drawn", "loose_ground"} - set(working.inputs)
    return Form(
        intro=spell_hint(spell) if known.get("spell") else "",
        submit="Cast",
        choices={
            "spell": [
                Choice(s.name, s.name, closed=why_not_cast(sheet, s, s.lowest_level))
                for s in grimoire.values()
            ],
            "level": [
                Choice(str(n), f"Level {n}", f"+{sorcery.FORTRESS_HIT_POINTS * n} hit points") for n in levels
            ],
            "target": [
                *sheet_choices(targets),
                *[Choice("", "Someone with no sheet", group="Others")] * bool(foe),
            ],
        },
        initial={"spell": spell.name, "target": foe},
        hide=unused if targets else {*unused, "target"},
        more=("note", "power") if targets else ("note",),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="cast",
        title="Cast a spell",
        inputs=Cast,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=cast,
        form=cast_form,
        preview=cast_preview,
        rolls=True,
    )
]
