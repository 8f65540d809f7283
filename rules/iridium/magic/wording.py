"""A spell in a few words."""

from rules.iridium.table import Spell


def spell_figures(spell: Spell) -> str:
    rated = spell.difficulty.label if spell.difficulty else "Not yet rated"
    if spell.prepared:
        rated += ", known only to GMs"
    return f"{rated}, {spell.damage} damage" if spell.damage else rated
