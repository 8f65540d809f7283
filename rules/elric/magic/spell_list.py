"""The GM's choice of the campaign's spells."""

from enum import auto
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, Who
from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Name, Word, name_key
from rules.core.view import Choice, Form
from rules.elric.checks.d20 import ElricScene
from rules.elric.data.spells import ARCANE, MELNIBONEAN, PUBLISHED, Spell
from rules.elric.forms import Known
from rules.elric.sheet import ElricSheet
from rules.elric.table import OwnSpell
from rules.errors import Refusal
from rules.shared.support.naming import without
from rules.shared.support.prepared import discreet, is_prepared
from rules.shared.support.stale_edits import FromPage, named_page_fields, page_fields, revised
from rules.shared.support.wording import counted


class Selection(Word):
    MELNIBONEAN = auto()
    ARCANE = auto()
    ALL = auto()
    PICKED = auto()


SELECTIONS = {
    Selection.MELNIBONEAN: "The six Melnibonéan spells",
    Selection.ARCANE: f"The {len(ARCANE)} arcane spells of d20 3.5",
    Selection.ALL: "Both lists",
    Selection.PICKED: "Pick them one by one",
}


class ChooseSpells(FromPage):
    selection: Selection = Field(default=Selection.PICKED, title="Spells that can be learned")
    spells: Annotated[list[Name], Field(max_length=400)] = Field(default=[], title="Picked spells")


def choose_spells(scene: ElricScene, inputs: ChooseSpells) -> Outcome:
    """Choose which published spells can be learned. The GM's own stay, and known ones stay known."""
    picked = {name_key(name): name for name in inputs.spells}
    if unknown := next((name for key, name in picked.items() if key not in PUBLISHED), None):
        raise Refusal(f"{unknown} is in neither list. You can write it as a spell of your own.", "spells")
    ticked = set(picked)
    if "spells" in inputs.seen:
        # Only the boxes that were changed count, so that another screen's choices stand.
        seen = set(inputs.seen["spells"].splitlines())
        ticked = (set(scene.table.chosen_spells) - (seen - ticked)) | (ticked - seen)
    lists = {Selection.MELNIBONEAN: MELNIBONEAN, Selection.ARCANE: ARCANE, Selection.ALL: PUBLISHED}
    chosen = tuple(key for key in PUBLISHED if key in lists.get(inputs.selection, ticked))
    table = scene.table.but(chosen_spells=chosen)
    offered = table.as_players_know(scene.sheets.values()).learnable()
    return Outcome(text=f"This campaign now has {counted(len(offered), 'spell')} to learn.", table=table)


def choose_form(scene: ElricScene, known: Known) -> Form:
    spells = [
        Choice(
            spell.name,
            spell.name,
            spell.kind,
            group="Melnibonéan" if key in MELNIBONEAN else f"Level {spell.level}",
        )
        for key, spell in PUBLISHED.items()
    ]
    seen, _ = page_fields(known, {"spells": "\n".join(scene.table.chosen_spells)})
    picking = known.get("selection", Selection.PICKED) == Selection.PICKED
    return Form(
        intro="Your own spells are not affected, and nobody forgets a spell that you take off the list.",
        submit="Save",
        choices={"selection": [Choice(*option) for option in SELECTIONS.items()], "spells": spells},
        initial={
            **seen,
            "spells": [PUBLISHED[key].name for key in scene.table.chosen_spells if key in PUBLISHED],
        },
        hide=["seen", "overwrite"] if picking else ["seen", "overwrite", "spells"],
    )


class WriteSpell(FromPage, Spell):
    was: Line = Field(
        default="", description="The present name of the spell to change. `name` may rename it."
    )
    offer: bool = Field(
        default=False,
        title="Offer it to the players",
        description="Until you do, or teach it to a character, only GMs see it.",
    )


def _offered(scene: ElricScene, key: str) -> bool:
    return key in scene.table.learnable() and not is_prepared(scene, "spells", key)


def _renamed(sheet: ElricSheet, old: str, name: str) -> ElricSheet:
    if name_key(name) != old and name_key(name) in sheet.grimoire:
        raise Refusal(f"{sheet.name} already knows another spell called {name}.", "name")
    known = sheet.grimoire[old].but(name=name)
    return sheet.but(grimoire={**without(sheet.grimoire, old), name_key(name): known})


def write_spell(scene: ElricScene, inputs: WriteSpell) -> Outcome:
    """Add a spell of the GM's own, or change the fields given. An arcane spell can so be given dice.

    To rename one, give its present name as `was`.
    A new spell is listed for players only once it is sent with `offer`, or a character has learned it.
    """
    if name_key(inputs.name) in MELNIBONEAN:
        raise Refusal(f"{inputs.name} is built in. Choose another name.", "name")
    key, old = name_key(inputs.name), name_key(inputs.was or inputs.name)
    if inputs.was and old not in scene.table.spells:
        raise Refusal(f"You have written no spell called {inputs.was}.", "name")
    if old != key and key in scene.table.spells:
        raise Refusal(f"You have already written a spell called {inputs.name}.", "name")
    present = _written(scene, old)
    data = (
        revised(inputs, inputs, present, old) if present else inputs.model_dump(exclude={"overwrite", "was"})
    )
    offered = inputs.offer or _offered(scene, old)
    spell = validate(OwnSpell, without(data, "offer") | {"prepared": None if offered else True})
    state = "is among this campaign's spells" if offered else "is prepared, and the players don't know of it"
    table = scene.table.but(spells={**without(scene.table.spells, old), key: spell})
    sheets = [_renamed(s, old, spell.name) for s in scene.sheets.values() if inputs.was and old in s.grimoire]
    return discreet(
        scene, Outcome(text=f"{spell.name} (level {spell.level}) {state}.", sheets=sheets, table=table)
    )


def _written(scene: ElricScene, name: str) -> Spell | None:
    return scene.table.spells.get(name_key(name)) or ARCANE.get(name_key(name))


def write_form(scene: ElricScene, known: Known) -> Form:
    spell = _written(scene, str(known.get("was") or known.get("name")))
    initial, hide = named_page_fields(known, Spell, spell)
    uses = [
        Choice("shown", "Only shown"),
        Choice("damage", "Damage to a target", "No armor stops it."),
        Choice("healing", "Healing for a target"),
    ]
    return Form(
        intro="To give an arcane spell dice, write it here under its own name.",
        submit="Save the spell",
        choices={"dice_use": uses},
        initial=initial | (spell.model_dump(mode="json", exclude={"name", "prepared"}) if spell else {}),
        hide=[*hide, "was", "offer"] if spell and _offered(scene, name_key(spell.name)) else [*hide, "was"],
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


ACTIONS: list[Action[Any]] = [
    Action(
        name="choose-spells",
        title="Choose the campaign's spells",
        inputs=ChooseSpells,
        who=Who.GM,
        run=choose_spells,
        form=choose_form,
    ),
    Action(
        name="write-spell",
        title="Write a spell",
        inputs=WriteSpell,
        who=Who.GM,
        run=write_spell,
        form=write_form,
    ),
    Action(name="remove-spell", title="Remove a spell", inputs=RemoveSpell, who=Who.GM, run=remove_spell),
]
