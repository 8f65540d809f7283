"""A sheet's sections as paper has them."""

from dataclasses import replace
from typing import Any

from characters.visibility import filled_sections, veiled
from rules.core.scene import Scene
from rules.core.sheet import Sheet
from rules.core.view import Row, Section
from rules.shared.effects.display import printed_effects_section

USUALLY = "usually"


def paper_sections(scene: Scene[Any, Any], sheet: Sheet, *, secrets: bool) -> list[Section]:
    """What changes during a night comes first."""
    sections = {section.key: section for section in _with_usual_figures(scene, sheet, secrets)}
    shown = sheet if secrets else veiled(sheet)
    for section in (*scene.game.printed_sections(scene, shown), printed_effects_section(scene, shown)):
        sections[section.key] = section
    # On a screen the effects are chips beside the life.
    sections["life"] = replace(
        sections["life"], rows=[row for row in sections["life"].rows if not row.folded]
    )
    return sorted((each for each in sections.values() if each.rows), key=lambda each: each.tab != "top")


def _with_usual_figures(scene: Scene[Any, Any], sheet: Sheet, secrets: bool) -> list[Section]:
    """Paper outlasts an effect, so a figure that one has moved also says what it will go back to."""
    unaffected = filled_sections(scene, sheet.but(effects={}), secrets=secrets)
    usual = {(section.key, row.label): row.value for section in unaffected for row in section.rows}
    return [
        replace(section, rows=[_noted(row, usual.get((section.key, row.label))) for row in section.rows])
        for section in filled_sections(scene, sheet, secrets=secrets)
    ]


def _noted(row: Row, usual: str | None) -> Row:
    if usual is None or usual == row.value or USUALLY in row.note:
        return row
    return replace(row, note=" · ".join(filter(None, (row.note, f"{USUALLY} {usual}"))))
