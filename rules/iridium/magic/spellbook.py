"""The campaign's spells: a player describes one, and the GM rates it for every caster of its field."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.effects import Effect
from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.core.values import Frozen, Line, Paragraph, Reason, name_key
from rules.errors import Refusal
from rules.iridium.data.names import Difficulty
from rules.iridium.data.occupations import MAGIC_USE
from rules.iridium.magic.casters import best_skill, field_of, why_spell_is_closed
from rules.iridium.magic.spell_effects import spell_effect
from rules.iridium.magic.spell_names import find_spell, spell_key, spell_named, with_distinct_name
from rules.iridium.magic.wording import effect_figures, spell_figures
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell, TargetCount
from rules.iridium.table import MAX_SPELLS, IridiumScene, IridiumTable
from rules.shared.effects.writing import EffectInputs
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import without
from rules.shared.support.prepared import discreet
from rules.shared.support.stale_edits import FromPage, edited, revised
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
    difficulty: Difficulty | None = Field(default=None, title="Difficulty")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)
    healing: DiceText | None = Field(
        default=None, title="Healing dice", description="A spell that also deals damage heals its caster."
    )
    targets: TargetCount | None = Field(
        default=None, title="Most targets", description="With none, there is no limit."
    )
    leaves: EffectInputs | None = Field(default=None, title="An effect that it leaves")
    effect: Paragraph = Field(default="", title="What it does")
    field: Line = Field(default="", title="Field", description="With none, any caster can use it.")
    offer: bool = Field(
        default=False, title="Offer it to the players", description="Until you do, only GMs see it."
    )
    was: Line = Field(
        default="", description="The present name of the spell to change. `spell` may rename it."
    )


def propose_spell(scene: IridiumScene, inputs: Proposal) -> Outcome:
    """Describe a new `spell` in the caster's field, for the GM to rate."""
    sheet = scene.sheet(inputs.character)
    spell = new_spell(sheet, inputs.spell).but(effect=inputs.effect, damage=inputs.damage)
    if reason := why_spell_is_closed(sheet, spell):
        raise Refusal(reason)
    if taken := find_spell(scene.table, spell.name, spell.field):
        raise Refusal(f"This campaign already has a spell called {taken.name}.", "spell")
    spell = with_distinct_name(scene.table, spell)
    unrated = [s for s in scene.table.spells.values() if s.proposer == sheet.id and not s.difficulty]
    if len(unrated) >= MAX_UNRATED:
        raise Refusal(f"{sheet.name} already has {MAX_UNRATED} spells waiting for the GM.", "spell")
    text = sentence(f"{sheet.name} asks the GM to rate a new spell, {spell.name}", spell.effect)
    return Outcome(text=text, table=with_spell(scene.table, spell))


def rate_spell(scene: IridiumScene, inputs: SpellRating) -> Outcome:
    """Set a `spell`'s `difficulty`, adding it if its `field` has none of that name. What is left out stays.

    It may have `damage`, `healing`, an effect that it `leaves`, and a limit on its `targets`.
    To rename a spell or move it to another field, give its present name as `was`. One that no player
    proposed can be seen or cast by players only once it is sent with `offer`.
    """
    table = scene.table
    _check_waiting(table, inputs.proposal)
    old = _listed(table, inputs.was) if inputs.was else find_spell(table, inputs.spell, inputs.field)
    if old is None:
        given = inputs.model_dump(include=set(Spell.model_fields) - {"leaves"})
        spell = with_distinct_name(table, Spell(name=inputs.spell, prepared=True, **given))
    else:
        spell = validate(Spell, revised(inputs, inputs, old.but(leaves=None), name_key(old.name)))
    spell = spell.but(healing=spell.healing or None, leaves=_effect_left(scene, inputs, old))
    if spell.difficulty is None:
        raise Refusal(f"Choose how difficult {spell.name} is.", "difficulty")
    if inputs.offer:
        spell = spell.but(prepared=None)
    if old and inputs.was:
        spell = spell.but(name=inputs.spell)
    if old and spell_key(spell) != spell_key(old):
        table = table.but(spells=without(table.spells, spell_key(old)))
        if taken := find_spell(table, spell.name, spell.field):
            raise Refusal(f"This campaign already has a spell called {taken.name}.", "spell")
        spell = with_distinct_name(table, spell)
    renamed = f", formerly {old.name}," if old and old.name != spell.name and not old.prepared else ""
    outcome = Outcome(
        text=f"The spell {spell.name}{renamed} is rated {spell_figures(spell)}.",
        table=with_spell(table, spell),
        about=[id for id in scene.sheets if id == spell.proposer],
    )
    return discreet(scene, outcome)


def _effect_left(scene: IridiumScene, inputs: SpellRating, old: Spell | None) -> Effect | None:
    """An effect is replaced whole. A page that showed one sends none once it has been emptied."""
    present = old.leaves if old else None
    if "leaves" not in inputs.model_fields_set and not inputs.seen.get("leaves"):
        return present
    written = spell_effect(scene, inputs.leaves, inputs.spell) if inputs.leaves else None
    changed = edited(inputs, {"leaves": effect_seen(written)}, {"leaves": effect_seen(present)}, "")
    return written if changed else present


def effect_seen(effect: Effect | None) -> str:
    """What tells a stale page that the effect has changed."""
    return sentence(effect_figures(effect), effect.source) if effect else ""


def remove_spell(scene: IridiumScene, inputs: OneSpell) -> Outcome:
    """Decline a spell that waits to be rated, or take a rated one out of the campaign."""
    _check_waiting(scene.table, inputs.proposal)
    spell = _listed(scene.table, inputs.spell)
    outcome = Outcome(
        text=f"The spell {spell.name} is {'removed' if spell.difficulty else 'declined'}.",
        table=scene.table.but(spells=without(scene.table.spells, spell_key(spell))),
    )
    return discreet(scene, outcome)


def new_spell(sheet: IridiumSheet, name: str) -> Spell:
    """A spell in the caster's own field."""
    use = best_skill(sheet, MAGIC_USE)
    return Spell(name=name, field=field_of(use) if use else "", proposer=sheet.id)


def with_spell(table: IridiumTable, spell: Spell) -> IridiumTable:
    spells = {**table.spells, spell_key(spell): spell}
    if len(spells) > MAX_SPELLS:
        raise Refusal(f"A campaign holds at most {MAX_SPELLS} spells. The GM can remove some.", "spell")
    return table.but(spells=spells)


def _listed(table: IridiumTable, name: str) -> Spell:
    spell = spell_named(table, name)
    if spell is None:
        raise Refusal(f"This campaign has no spell called {name}.", "spell")
    return spell


def _check_waiting(table: IridiumTable, proposal: str) -> None:
    if proposal and proposal not in (key_from(spell.tree()) for spell in table.spells.values()):
        raise Refusal("That proposal has already been answered.")
