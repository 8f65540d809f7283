"""Every spell, to be looked up."""

from rules.core.values import name_key
from rules.core.view import ListedSpell
from rules.elric.data.spells import MELNIBONEAN, Spell, arcane, arcane_rows, cost
from rules.elric.magic.figures import figure_lines, left_text
from rules.elric.table import ElricTable
from rules.shared.support.wording import counted

PRINTED = {
    "printed_casting_time": "Casting time",
    "printed_targets": "Targets or area",
    "printed_duration": "Duration",
    "printed_save": "Save",
    "printed_resistance": "Spell resistance",
    "printed_figures": "Figures",
}


def listed_spells(table: ElricTable) -> list[ListedSpell]:
    """By level and name. The GM's own stands in for an arcane namesake."""
    spells: dict[str, Spell] = {**arcane(), **table.spells, **MELNIBONEAN}
    ordered = sorted(spells.values(), key=lambda spell: (spell.lowest_level, name_key(spell.name)))
    return [_listed(table, spell) for spell in ordered]


def _listed(table: ElricTable, spell: Spell) -> ListedSpell:
    key = name_key(spell.name)
    printed = {} if key in table.spells else arcane_rows().get(key, {})
    price = counted(cost(spell.level), "magic point")
    facts = {
        "Cost": price if spell.lowest_level == spell.level else f"up to {price}",
        "Descriptors": spell.descriptors,
        "Range": spell.range,
        **{label: printed.get(column) for column, label in PRINTED.items()},
    }
    if key not in MELNIBONEAN:
        facts["When it is cast"] = " ".join([*figure_lines(spell, None), left_text(spell)]).strip()
    return ListedSpell(
        name=spell.name,
        level=spell.lowest_level,
        school=spell.kind,
        description=spell.note,
        facts={label: text for label, text in facts.items() if text},
        resolves=spell.resolves_fully or key in MELNIBONEAN,
        learnable=key in table.spells or key in table.chosen_spells,
    )
