"""The GM's choice of the campaign's spells."""

from enum import auto
from typing import Annotated

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Name, Word, name_key
from rules.elric.data.spells import MELNIBONEAN, Spell, arcane, published
from rules.elric.magic.written_figures import check_figures
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, OwnSpell
from rules.errors import Refusal
from rules.shared.support.naming import without
from rules.shared.support.prepared import discreet, is_prepared
from rules.shared.support.stale_edits import FromPage, revised
from rules.shared.support.wording import counted


class Selection(Word):
    MELNIBONEAN = auto()
    ARCANE = auto()
    ALL = auto()
    PICKED = auto()


class ChooseSpells(FromPage):
    selection: Selection = Field(default=Selection.PICKED, title="Spells that can be learned")
    spells: Annotated[list[Name], Field(max_length=400)] = Field(default=[], title="Picked spells")


def choose_spells(scene: ElricScene, inputs: ChooseSpells) -> Outcome:
    """Choose which published spells can be learned. The GM's own stay, and known ones stay known."""
    spells = published()
    picked = {name_key(name): name for name in inputs.spells}
    unknown = next((name for key, name in picked.items() if key not in spells), None)
    if unknown:
        raise Refusal(f"{unknown} is in neither list. You can write it as a spell of your own.", "spells")
    ticked = set(picked)
    if "spells" in inputs.seen:
        # Only the boxes that were changed count, so that another screen's choices stand.
        seen = set(inputs.seen["spells"].splitlines())
        ticked = (set(scene.table.chosen_spells) - (seen - ticked)) | (ticked - seen)
    lists = {Selection.MELNIBONEAN: MELNIBONEAN, Selection.ARCANE: arcane(), Selection.ALL: spells}
    chosen = tuple(key for key in spells if key in lists.get(inputs.selection, ticked))
    table = scene.table.but(chosen_spells=chosen)
    offered = table.as_players_know().learnable()
    return Outcome(text=f"This campaign now has {counted(len(offered), 'spell')} to learn.", table=table)


class WriteSpell(FromPage, Spell):
    was: Line = Field(
        default="", description="The present name of the spell to change. `name` may rename it."
    )
    offer: bool = Field(
        default=False,
        title="Offer it to the players",
        description="Until you do, or teach it to a character, only GMs see it.",
    )


def write_spell(scene: ElricScene, inputs: WriteSpell) -> Outcome:
    """Add a spell of the GM's own, or change the fields given. So an arcane spell can be rewritten.

    To rename one, give its present name as `was`.
    A new spell is listed for players only once it is sent with `offer`, or a GM has taught it to a character.
    """
    if name_key(inputs.name) in MELNIBONEAN:
        raise Refusal(f"{inputs.name} is built in. Choose another name.", "name")
    key, old = name_key(inputs.name), name_key(inputs.was or inputs.name)
    if inputs.was and old not in scene.table.spells:
        raise Refusal(f"You have written no spell called {inputs.was}.", "name")
    if old != key and key in scene.table.spells:
        raise Refusal(f"You have already written a spell called {inputs.name}.", "name")
    present = spell_to_change(scene, old)
    if present and old not in scene.table.spells and inputs.dice and "parts" not in inputs.model_fields_set:
        # The dice stand in for the arcane spell's figures, instead of adding to them.
        present = Spell(name=present.name, level=present.level, kind=present.kind)
    data = (
        revised(inputs, inputs, present, old) if present else inputs.model_dump(exclude={"overwrite", "was"})
    )
    offered = inputs.offer or is_offered(scene, old)
    spell = validate(OwnSpell, without(data, "offer") | {"prepared": None if offered else True})
    check_figures(scene, spell)
    state = "is among this campaign's spells" if offered else "is prepared, and the players don't know of it"
    table = scene.table.but(spells={**without(scene.table.spells, old), key: spell})
    known_renamed = inputs.was and not is_prepared(scene, "spells", old)
    sheets = [
        _renamed(s, old, spell.name) for s in scene.sheets.values() if known_renamed and old in s.grimoire
    ]
    return discreet(
        scene, Outcome(text=f"{spell.name} (level {spell.level}) {state}.", sheets=sheets, table=table)
    )


class RemoveSpell(Frozen):
    spell: Name = Field(title="Spell")


def remove_spell(scene: ElricScene, inputs: RemoveSpell) -> Outcome:
    """Take one of the GM's own spells off the list. Whoever knows it can still cast it, without dice."""
    spells = dict(scene.table.spells)
    spell = spells.pop(name_key(inputs.spell), None)
    if spell is None:
        raise Refusal(f"You have written no spell called {inputs.spell}.", "spell")
    table = scene.table.but(spells=spells)
    return discreet(scene, Outcome(text=f"{spell.name} is taken off the list.", table=table))


def is_offered(scene: ElricScene, key: str) -> bool:
    return key in scene.table.learnable() and not is_prepared(scene, "spells", key)


def _renamed(sheet: ElricSheet, old: str, name: str) -> ElricSheet:
    if name_key(name) != old and name_key(name) in sheet.grimoire:
        raise Refusal(f"{sheet.name} already knows another spell called {name}.", "name")
    known = sheet.grimoire[old].but(name=name)
    return sheet.but(grimoire={**without(sheet.grimoire, old), name_key(name): known})


def spell_to_change(scene: ElricScene, name: str) -> Spell | None:
    return scene.table.spells.get(name_key(name)) or arcane().get(name_key(name))
