"""A game's sections as parts of the board."""

from collections.abc import Iterable

from campaigns.play.table.parts import Context, Drawer
from rules.core.view import Section


def shown_sections(drawer: Drawer, sections: Iterable[Section]) -> list[Section]:
    """Those that have anything to show."""
    return [each for each in sections if each.rows or each.empty or drawer.presenter.buttons(each.buttons)]


def section_part(drawer: Drawer, section: Section, prefix: str = "") -> str:
    return drawer.part(f"{prefix}section-{section.key}", "section.html", _section, section, prefix)


def _section(drawer: Drawer, section: Section, prefix: str) -> Context:
    top = section.tab == "top" and not prefix
    return {"drawn": drawer.presenter.section(section), "prefix": prefix, "top": top}
