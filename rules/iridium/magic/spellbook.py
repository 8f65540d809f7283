"""The campaign's spells: a player describes one, and the GM rates it for every caster of its field."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.values import Frozen, Line, Paragraph, Reason, name_key
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.difficulties import GRADES
from rules.iridium.magic.casters import best, beyond, field_of, no_magic
from rules.iridium.occupations import FIELDS, MAGIC_USE
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_SPELLS, IridiumScene, IridiumTable, Spell
from rules.iridium.words import Difficulty
from rules.shared.common import sentence
from rules.shared.dice_text import DiceText
from rules.shared.naming import named, without

MAX_UNRATED = 10
DAMAGE_HELP = "Such as 2d6, if it does harm. A backfire rolls them too."


class Proposal(ForCharacter):
    spell: Reason = Field(title="Name of the spell", description="Such as Wall of fire.")
    effect: Paragraph = Field(default="", title="What it should do")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)


class OneSpell(Frozen):
    spell: Reason = Field(title="Spell")


class SpellRating(OneSpell):
    difficulty: Difficulty = Field(title="Difficulty")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)
    effect: Paragraph = Field(default="", title="What it does")
    field: Line = Field(default="", title="Field", description="With none, any caster can use it.")


def figures(spell: Spell) -> str:
    rated = spell.difficulty.label if spell.difficulty else "Not yet rated"
    return f"{rated}, {spell.damage} damage" if spell.damage else rated


def new_spell(sheet: IridiumSheet, name: str) -> Spell:
    """A spell in the caster's own field."""
    use = best(sheet, MAGIC_USE)
    return Spell(name=name, field=field_of(use) if use else "", proposer=sheet.id)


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
    if taken := named(scene.table.spells, spell.name):
        raise Refusal(f"This campaign already has a spell called {taken.name}.", "spell")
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


def rate(scene: IridiumScene, inputs: SpellRating) -> Outcome:
    """Set a `spell`'s `difficulty`, adding it if it is new. What is left out stays as it was."""
    spell = named(scene.table.spells, inputs.spell) or Spell(name=inputs.spell)
    spell = spell.but(**{name: getattr(inputs, name) for name in inputs.model_fields_set - {"spell"}})
    return Outcome(
        text=f"The spell {spell.name} is rated {figures(spell)}.",
        table=with_spell(scene.table, spell),
        about=[id for id in scene.sheets if id == spell.proposer],
    )


def rating_choices() -> list[Choice]:
    return [
        Choice(d.value, d.label, f"{grade.spell_modifier:+} to cast, {grade.spell_experience} experience")
        for d, grade in GRADES.items()
    ]


def _rate_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    spell = named(scene.table.spells, str(known.get("spell")))
    return Form(
        intro=spell.effect if spell else "",
        submit="Rate the spell",
        choices={"difficulty": rating_choices()},
        suggestions={"field": list(FIELDS)},
        initial={key: value for key, value in spell.tree().items() if key in SpellRating.model_fields}
        if spell
        else {},
        more=["effect", "field"] if spell else (),
    )


def remove(scene: IridiumScene, inputs: OneSpell) -> Outcome:
    """Decline a spell that waits to be rated, or take a rated one out of the campaign."""
    spell = named(scene.table.spells, inputs.spell)
    if spell is None:
        raise Refusal(f"This campaign has no spell called {inputs.spell}.", "spell")
    return Outcome(
        text=f"The spell {spell.name} is {'removed' if spell.difficulty else 'declined'}.",
        table=scene.table.but(spells=without(scene.table.spells, name_key(spell.name))),
    )


ACTIONS: list[Action[Any]] = [
    Action(
        name="propose-spell",
        title="Describe a new spell",
        inputs=Proposal,
        who=Who.OWNER,
        run=propose,
        form=_propose_form,
    ),
    Action(
        name="rate-spell", title="Rate a spell", inputs=SpellRating, who=Who.GM, run=rate, form=_rate_form
    ),
    Action(name="remove-spell", title="Remove a spell", inputs=OneSpell, who=Who.GM, run=remove),
]
