"""What a typed or imported sheet holds that the rules forbid, or that will have no effect."""

from collections.abc import Iterator

from rules.core.values import name_key
from rules.iridium.data.equipment import WareType
from rules.iridium.data.names import Morality, Race, with_article
from rules.iridium.data.occupations import (
    MAGIC_USE,
    OCCUPATIONS,
    forced_morality,
    missed_minimums,
    why_race_is_barred,
)
from rules.iridium.data.races import is_dwarf
from rules.iridium.magic.casters import best_skill
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumTable

BEST_GAIN = 20  # what a weapon's level can add to its bonus


def doubts(sheet: IridiumSheet, table: IridiumTable) -> Iterator[str]:
    if sheet.known_race and sheet.occupation:
        if reason := why_race_is_barred(sheet.occupation, sheet.known_race):
            yield reason
        if missed := missed_minimums(sheet.occupation, sheet.scores):
            yield f"{sheet.occupation.label}: {missed}"
        if OCCUPATIONS[sheet.occupation].field and not best_skill(sheet, MAGIC_USE):
            yield f"With no {MAGIC_USE} skill, {with_article(sheet.occupation.label)} can't cast."
    good = sheet.morality == Morality.GOOD
    forced = forced_morality(sheet.race, sheet.occupation, sheet.suboccupation, won_good=good)
    if forced and forced != sheet.morality:
        yield (
            "A Dark Elf is always Evil."
            if sheet.race == Race.DARK_ELF
            else "A Regular Necromancer can't be Neutral."
        )
    if is_dwarf(sheet.race) and best_skill(sheet, MAGIC_USE):
        yield "Dwarves can never use magic."
    for record in sheet.weapons.values():
        ware, gains = table.catalog.get(name_key(record.weapon)), record.level - 1
        if ware is None or ware.use != WareType.WEAPON:
            yield f"The shop has no weapon called {record.weapon}, so its experience will have no effect."
        elif not gains <= record.bonus <= gains * BEST_GAIN:
            yield f"{record.weapon} at level {record.level} can't have a bonus of {record.bonus}."
