"""Spells on the sheet and in the tracker."""

from rules.core.view import Button, Row, Section
from rules.iridium.checks.percentile import chance_of_all
from rules.iridium.magic.casters import known_spells, metal_in_the_way, spell_targets, why_no_magic
from rules.iridium.magic.wording import spell_figures
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import sentence

MOST_SPELL_BUTTONS = 3


def spell_buttons(scene: IridiumScene, sheet: IridiumSheet) -> list[Button]:
    """For the tracker: the last spell cast, then the newest."""
    if why_no_magic(sheet):
        return []
    spells = sorted(known_spells(scene, sheet), key=lambda spell: spell.name == sheet.last_spell)[::-1]
    buttons = [
        button for spell in spells for button in _cast_button(scene, sheet, spell, f"Cast {spell.name}")
    ]
    return [*buttons[:MOST_SPELL_BUTTONS], _new_spell(scene, sheet)]


def magic_sections(scene: IridiumScene, sheet: IridiumSheet) -> list[Section]:
    if why_no_magic(sheet):
        return []
    spells = known_spells(scene, sheet)
    rows = [
        Row(s.name, note=sentence(spell_figures(s), s.effect), buttons=_cast_button(scene, sheet, s, "Cast"))
        for s in spells
    ]
    empty = "No spells yet. Describe what one should do, and the GM sets its difficulty."
    return [Section("spells", "Spells", rows, tab="magic", buttons=[_new_spell(scene, sheet)], empty=empty)]


def _cast_button(scene: IridiumScene, sheet: IridiumSheet, spell: Spell, label: str) -> list[Button]:
    """It opens the form, which says what the spell does and risks."""
    if spell.difficulty is None:
        return []
    odds = chance_of_all(spell_targets(scene, sheet, spell.field, spell.difficulty))
    inputs = {"character": sheet.id, "spell": spell.name}
    return [Button(label, "cast", inputs, ask=True, odds=odds, closed=metal_in_the_way(scene, sheet))]


def _new_spell(scene: IridiumScene, sheet: IridiumSheet) -> Button:
    """A GM has nobody to ask, and rates a spell while casting it."""
    if scene.actor.gm:
        return Button(
            "Cast a spell", "cast", {"character": sheet.id}, ask=True, closed=metal_in_the_way(scene, sheet)
        )
    return Button("New spell", "propose-spell", {"character": sheet.id}, ask=True)
