"""A spell in a few words."""

from rules.core.effects import Effect
from rules.iridium.spell import Spell
from rules.iridium.table import Feedback
from rules.shared.effects.wording import ends_text, figures_text
from rules.shared.support.wording import counted, listed


def spell_figures(spell: Spell) -> str:
    parts = [spell.difficulty.label if spell.difficulty else "Not yet rated"]
    if spell.prepared:
        parts.append("known only to GMs")
    if spell.targets:
        parts.append("1 target" if spell.targets == 1 else f"up to {counted(spell.targets, 'target')}")
    if spell.damage:
        parts.append(f"{spell.damage} damage")
    if spell.healing:
        parts.append(f"heals the caster {spell.healing}" if spell.damage else f"heals {spell.healing}")
    if spell.leaves:
        parts.append(f"leaves {effect_figures(spell.leaves)}")
    return ", ".join(parts)


def effect_figures(effect: Effect) -> str:
    """Such as "Stoneskin (armor +5) for 3 rounds"."""
    figures = figures_text(effect)
    name = f"{effect.name} ({figures})" if figures else effect.name
    return f"{name} {ends_text(effect)}".strip()


def feedback_figures(feedback: Feedback) -> str:
    """What each whom it catches takes."""
    parts = []
    if feedback.damage:
        parts.append(f"{feedback.damage} damage")
    if feedback.healing:
        parts.append(f"{feedback.healing} healing")
    if feedback.leaves:
        parts.append(feedback.leaves.name)
    return listed(parts) or "four times the spell's effect"
