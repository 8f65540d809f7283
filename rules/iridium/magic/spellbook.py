"""The campaign's spells: a player describes one, and the GM rates it for every caster of its field."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Paragraph, Reason, name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.names import Difficulty
from rules.iridium.data.occupations import FIELDS, MAGIC_USE
from rules.iridium.magic.casters import best, beyond, field_of, no_magic
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_SPELLS, IridiumScene, IridiumTable, Spell
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import named, without
from rules.shared.support.prepared import discreet
from rules.shared.support.stale_edits import FromPage, named_page_fields, revised
from rules.shared.support.waiting import key_from
from rules.shared.support.wording import sentence

MAX_UNRATED = 10
DAMAGE_HELP = "Such as 2d6, if it does harm. A backfire rolls them too."


class Proposal(ForCharacter):
    spell: Reason = Field(title="Name of the spell", description="Such as Wall of fire.")
    effect: Paragraph = Field(default="", title="What it should do")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)


class OneSpell(Frozen):
    spell: Reason = Field(title="Spell")
    proposal: Line = Field(
        default="", description="From a waiting item's button, so that it is answered once."
    )


class SpellRating(FromPage, OneSpell):
    difficulty: Difficulty = Field(title="Difficulty")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)
    effect: Paragraph = Field(default="", title="What it does")
    field: Line = Field(default="", title="Field", description="With none, any caster can use it.")
    offer: bool = Field(
        default=False, title="Offer it to the players", description="Until you do, only GMs see it."
    )
    was: Line = Field(
        default="", description="The present name of the spell to change. `spell` may rename it."
    )


def figures(spell: Spell) -> str:
    rated = spell.difficulty.label if spell.difficulty else "Not yet rated"
    if spell.prepared:
        rated += ", known only to GMs"
    return f"{rated}, {spell.damage} damage" if spell.damage else rated


def new_spell(sheet: IridiumSheet, name: str) -> Spell:
    """A spell in the caster's own field."""
    use = best(sheet, MAGIC_USE)
    return Spell(name=name, field=field_of(use) if use else "", proposer=sheet.id)


def _of_field(name: str, field: str) -> str:
    return f"{name} ({field})"


def _shared(spell: Spell, field: str) -> bool:
    """Whether casters of this field have the spell. One of no field is everyone's."""
    return not (spell.field and field) or name_key(spell.field) == name_key(field)


def find_spell(table: IridiumTable, name: str, field: str) -> Spell | None:
    """What casters of a field mean by a name, if they have such a spell."""
    found = (named(table.spells, _of_field(name, field)), named(table.spells, name))
    return next((spell for spell in found if spell and _shared(spell, field)), None)


def spell_for(table: IridiumTable, sheet: IridiumSheet, name: str) -> Spell | None:
    """What a caster means by a name, in any of their fields. The spell of that very name comes first."""
    fields = (field_of(skill) for skill in sheet.skills.values() if skill.is_a(MAGIC_USE))
    found = [spell for field in fields if (spell := find_spell(table, name, field))]
    return min(found, key=lambda spell: len(spell.name), default=None)


def told_apart(table: IridiumTable, spell: Spell) -> Spell:
    """A new spell whose name another field has is listed with its own: "Shield (Hydromancy)"."""
    return spell.but(name=_of_field(spell.name, spell.field)) if named(table.spells, spell.name) else spell


def with_spell(table: IridiumTable, spell: Spell) -> IridiumTable:
    spells = {**table.spells, name_key(spell.name): spell}
    if len(spells) > MAX_SPELLS:
        raise Refusal(f"A campaign holds at most {MAX_SPELLS} spells. The GM can remove some.", "spell")
    return table.but(spells=spells)


def propose(scene: IridiumScene, inputs: Proposal) -> Outcome:
    """Describe a new `spell` in the caster's field, for the GM to rate."""
    sheet = scene.sheet(inputs.character)
    spell = new_spell(sheet, inputs.spell).but(effect=inputs.effect, damage=inputs.damage)
    if reason := beyond(sheet, spell):
        raise Refusal(reason)
    if taken := find_spell(scene.table, spell.name, spell.field):
        raise Refusal(f"This campaign already has a spell called {taken.name}.", "spell")
    spell = told_apart(scene.table, spell)
    unrated = [s for s in scene.table.spells.values() if s.proposer == sheet.id and not s.difficulty]
    if len(unrated) >= MAX_UNRATED:
        raise Refusal(f"{sheet.name} already has {MAX_UNRATED} spells waiting for the GM.", "spell")
    text = sentence(f"{sheet.name} asks the GM to rate a new spell, {spell.name}", spell.effect)
    return Outcome(text=text, table=with_spell(scene.table, spell))


def _propose_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    if reason := no_magic(scene.sheet(str(known.get("character")))):
        raise Refusal(reason)
    return Form(
        intro="A spell can do anything within your field. Once the GM has rated it, cast it at will.",
        submit="Send to the GM",
    )


def _listed(table: IridiumTable, name: str) -> Spell:
    spell = named(table.spells, name)
    if spell is None:
        raise Refusal(f"This campaign has no spell called {name}.", "spell")
    return spell


def _check_waiting(table: IridiumTable, proposal: str) -> None:
    if proposal and proposal not in (key_from(spell.tree()) for spell in table.spells.values()):
        raise Refusal("That proposal has already been answered.")


def rate(scene: IridiumScene, inputs: SpellRating) -> Outcome:
    """Set a `spell`'s `difficulty`, adding it if its `field` has none of that name. What is left out stays.

    To rename a spell or move it to another field, give its present name as `was`. One that no player
    proposed is listed for players only once it is sent with `offer`.
    """
    table = scene.table
    _check_waiting(table, inputs.proposal)
    old = _listed(table, inputs.was) if inputs.was else find_spell(table, inputs.spell, inputs.field)
    if old is None:
        given = inputs.model_dump(include=set(Spell.model_fields))
        spell = told_apart(table, Spell(name=inputs.spell, prepared=True, **given))
    else:
        spell = validate(Spell, revised(inputs, inputs, old, name_key(old.name)))
    if inputs.offer:
        spell = spell.but(prepared=None)
    if old and inputs.was and inputs.spell != old.name:
        table = table.but(spells=without(table.spells, name_key(old.name)))
        if taken := find_spell(table, inputs.spell, spell.field):
            raise Refusal(f"This campaign already has a spell called {taken.name}.", "spell")
        spell = told_apart(table, spell.but(name=inputs.spell))
    renamed = f", formerly {old.name}," if old and old.name != spell.name else ""
    outcome = Outcome(
        text=f"The spell {spell.name}{renamed} is rated {figures(spell)}.",
        table=with_spell(table, spell),
        about=[id for id in scene.sheets if id == spell.proposer],
    )
    return discreet(scene, outcome)


def rating_choices() -> list[Choice]:
    return [
        Choice(d.value, d.label, f"{grade.spell_modifier:+} to cast, {grade.spell_experience} experience")
        for d, grade in DIFFICULTIES.items()
    ]


def _rate_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    spell = named(scene.table.spells, str(known.get("was") or known.get("spell")))
    initial, hide = named_page_fields(known, Spell, spell)
    if spell:
        initial |= {key: value for key, value in spell.tree().items() if key in SpellRating.model_fields}
    if spell and not spell.prepared:
        hide.append("offer")
    return Form(
        intro=spell.effect if spell else "",
        submit="Rate the spell",
        choices={"difficulty": rating_choices()},
        suggestions={"field": list(FIELDS)},
        initial=initial,
        hide=[*hide, "was", "proposal"],
        more=["effect", "field"] if spell else (),
    )


def remove(scene: IridiumScene, inputs: OneSpell) -> Outcome:
    """Decline a spell that waits to be rated, or take a rated one out of the campaign."""
    _check_waiting(scene.table, inputs.proposal)
    spell = _listed(scene.table, inputs.spell)
    outcome = Outcome(
        text=f"The spell {spell.name} is {'removed' if spell.difficulty else 'declined'}.",
        table=scene.table.but(spells=without(scene.table.spells, name_key(spell.name))),
    )
    return discreet(scene, outcome)


ACTIONS: list[Action[Any]] = [
    Action(
        name="propose-spell",
        title="Describe a new spell",
        inputs=Proposal,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=propose,
        form=_propose_form,
    ),
    Action(
        name="rate-spell", title="Rate a spell", inputs=SpellRating, who=Who.GM, run=rate, form=_rate_form
    ),
    Action(name="remove-spell", title="Remove a spell", inputs=OneSpell, who=Who.GM, run=remove),
]
