"""Spells, castings and passing time in words."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.alignment import Side
from rules.core.sheet import Status
from rules.elric.data.spell_parts import HURTING, AfterSave, Does, Part
from rules.elric.data.spells import DiceUse, Spell
from rules.elric.magic.casting_state import Casting, SpellTarget
from rules.elric.magic.figures import left_text, part_label
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import counted, listed, sentence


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
    caster: ElricSheet, spell: Spell, targets: Sequence[ElricSheet], *, note: str, price: int, chaos: int
) -> str:
    text = f"{caster.name} casts {spell.name}"
    if targets:
        text += f" on {listed(dict.fromkeys(target.name for target in targets))}"
    if note:
        text += f" ({note})"
    if caster.monster:
        return f"{text}."
    if price:
        text += f" for {counted(price, 'magic point')}"
    if chaos:
        text += f" and gains {chaos} Chaos"
    return f"{text}."


def outcome_text(
    casting: Casting, targets: Sequence[SpellTarget], totals: Mapping[Part, int], shown: int | None
) -> str:
    """What was rolled, what became of each target, and whatever is left to the GM."""
    spell, sentences = casting.spell, []
    if not spell.resolves_fully and spell.note:
        sentences.append(sentence(spell.note))
    if shown is not None:
        sentences.append(f"Its dice come to {shown}.")
    rolled = [(part, max(0, total)) for part, total in totals.items() if part.after_save != AfterSave.ONLY]
    if damage := [f"{total} {part_label(part)}" for part, total in rolled if part.does in HURTING]:
        sentences.append(f"It deals {listed(damage)}.")
    if healing := sum(total for part, total in rolled if part.does == Does.HEALING):
        sentences.append(f"It heals {healing}.")
    if spell.save and spell.willing is None and not casting.caster.monster:
        sentences.append(f"{spell.save.label} DC {casting.dc}.")
    sentences += [target.told for target in targets]
    if spell.left:
        sentences.append(left_text(spell))
    return " ".join(filter(None, sentences))
