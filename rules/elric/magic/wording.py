"""Spells, castings and passing time in words."""

from collections.abc import Iterator

from rules.core.sheet import Side, Status
from rules.elric.data.spells import DiceUse, Spell
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import counted, listed


def spell_hint(spell: Spell) -> str:
    dice = spell.dice if spell.dice_use == DiceUse.SHOWN else spell.dice and f"{spell.dice} {spell.dice_use}"
    facts = ", ".join(filter(None, (f"Level {spell.levels}", spell.kind, spell.range, dice)))
    return f"{facts}. {spell.note}".strip()


def funds_text(sheet: ElricSheet) -> str:
    benefits = counted(sheet.alignment.benefits(Side.CHAOS), "Chaos benefit")
    return f"{benefits} and {counted(sheet.skill_points, 'skill point')}"


def clock_news(before: ElricSheet, after: ElricSheet) -> Iterator[str]:
    gains = ((after.life - before.life, "hit point"), (after.magic - before.magic, "magic point"))
    regained = [counted(points, what) for points, what in gains if points and not after.monster]
    if regained:
        yield f"{after.name} regains {listed(regained)}."
    if after.status == Status.DEAD and not after.hidden:
        yield f"{after.name} dies of its wounds."
    if before.conscious != after.conscious and not after.hidden:
        yield f"{after.name} {'wakes' if after.conscious else 'sinks back into sleep'}."


def cast_text(
    caster: ElricSheet, spell: Spell, target: ElricSheet | None, *, note: str, price: int, chaos: int
) -> str:
    text = f"{caster.name} casts {spell.name}"
    if target:
        text += f" on {target.name}"
    if note:
        text += f" ({note})"
    text += f" for {counted(price, 'magic point')}"
    if chaos:
        text += f" and gains {chaos} Chaos"
    return f"{text}."
