"""The rules pages. Their tables are drawn from those that the code uses."""

from rules.core.view import Chapter
from rules.elric.display.chapters.characters import CHARACTERS, LEVELS
from rules.elric.display.chapters.conditions import CONDITIONS
from rules.elric.display.chapters.creatures import CREATURES
from rules.elric.display.chapters.fighting import COMBAT, gear_chapter
from rules.elric.display.chapters.magic import magic_chapter
from rules.elric.display.chapters.playing import skills_chapter
from rules.elric.display.chapters.tactics import TACTICS
from rules.elric.table import ElricTable


def chapters(table: ElricTable) -> list[Chapter]:
    return [
        CHARACTERS,
        LEVELS,
        skills_chapter(table),
        COMBAT,
        TACTICS,
        CONDITIONS,
        CREATURES,
        gear_chapter(table),
        magic_chapter(table),
    ]
