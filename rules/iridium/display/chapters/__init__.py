"""The rules pages, drawn from the tables that the code plays by."""

from rules.core.view import Chapter
from rules.iridium.display.chapters import characters, effects, fighting, magic, playing
from rules.iridium.table import IridiumTable


def own_chapters(table: IridiumTable) -> list[Chapter]:
    return [
        playing.CHECKS,
        characters.CREATION,
        characters.RACE_CHAPTER,
        characters.OCCUPATION_CHAPTER,
        playing.EXPERIENCE,
        fighting.COMBAT,
        magic.MAGIC,
        effects.EFFECTS,
        fighting.equipment(table),
        fighting.MONSTERS,
    ]
