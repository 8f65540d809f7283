"""What a printed sheet spells out, since paper can't be tapped."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.values import name_key
from rules.core.view import Row, Section
from rules.elric.afflictions.negative_levels import LOST_LEVELS, NEGATIVE_LEVELS, levels_in
from rules.elric.combat.temporary_hit_points import temporary_hit_points
from rules.elric.display.magic import grimoire_section
from rules.elric.magic.casters import caster_level, known_spells, save_dc
from rules.elric.magic.casting import spell_of
from rules.elric.magic.figures import figure_lines
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene


def printed_sections(scene: ElricScene, sheet: ElricSheet) -> Iterator[Section]:
    counts = {
        "Temporary hit points": temporary_hit_points(sheet),
        NEGATIVE_LEVELS: levels_in(sheet, NEGATIVE_LEVELS),
        LOST_LEVELS: levels_in(sheet, LOST_LEVELS),
    }
    rows = [Row(label, str(count), meter=(count, count)) for label, count in counts.items() if count]
    yield Section("tallies", "Tallies", rows, tab="top")
    yield _grimoire(scene, sheet)


def _grimoire(scene: ElricScene, sheet: ElricSheet) -> Section:
    """With each spell's dice, save and duration, worked out for this caster."""
    level = caster_level(sheet)
    figures = {}
    for known in known_spells(sheet, scene.table).values():
        spell = spell_of(known, scene.table)
        figures[name_key(spell.name)] = figure_lines(spell, level, save_dc(sheet, known.level))
    section = grimoire_section(scene, sheet)
    rows = [_with_lines(row, figures[name_key(row.label)]) for row in section.rows]
    return replace(section, title=f"{section.title}, at caster level {level}", rows=rows)


def _with_lines(row: Row, lines: list[str]) -> Row:
    """The note of a spell that a GM wrote may already have its dice."""
    return replace(row, note=" ".join([row.note, *(line for line in lines if line not in row.note)]))
