"""Casting a spell: tap, cast, and whatever comes of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Need
from rules.core.values import Line
from rules.core.view import Choice, Form
from rules.errors import Forbidden, Refusal
from rules.iridium.checks.percentile import chance_of_all, roll_under
from rules.iridium.checks.rolls import SituationalModifier
from rules.iridium.checks.step_log import StepLog
from rules.iridium.combat.foes import usual_target
from rules.iridium.combat.forms import target_choices
from rules.iridium.data.names import Difficulty
from rules.iridium.magic import casters
from rules.iridium.magic.casters import beyond, hindrance, no_magic
from rules.iridium.magic.harm import Victims, victims
from rules.iridium.magic.results import Casting, Effect, fail, succeed
from rules.iridium.magic.spellbook import (
    DAMAGE_HELP,
    figures,
    new_spell,
    rating_choices,
    spell_for,
    told_apart,
    with_spell,
)
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import MAX_REMINDERS, IridiumScene, Spell
from rules.shared.support.dice_text import DiceText
from rules.shared.support.naming import named
from rules.shared.support.wording import modifier_note, percent

UNNAMED = "a spell"


class CastInputs(ForCharacter):
    spell: Line = Field(default="", title="Spell")
    targets: Victims = Field(default=[], title="Who takes its damage")
    difficulty: Difficulty | None = Field(default=None, title="Difficulty", description="Only a GM sets it.")
    damage: DiceText = Field(default="", title="Damage dice", description=DAMAGE_HELP)
    modifier: SituationalModifier = 0


def _caster(scene: IridiumScene, id: object) -> IridiumSheet:
    sheet = scene.sheet(str(id))
    if reason := no_magic(sheet) or hindrance(scene, sheet):
        raise Refusal(reason, "character")
    return sheet


def _prepare(scene: IridiumScene, inputs: CastInputs) -> Casting:
    sheet = _caster(scene, inputs.character)
    if (inputs.difficulty or inputs.damage) and not scene.actor.gm:
        raise Forbidden("Only a GM can set a spell's difficulty or damage.", "difficulty")
    listed = spell_for(scene.table, sheet, inputs.spell)
    if not (listed or inputs.difficulty):
        listed = named(scene.table.spells, inputs.spell)  # another field's, so that the refusal can say so
    spell = listed or told_apart(scene.table, new_spell(sheet, inputs.spell or UNNAMED))
    difficulty = inputs.difficulty or spell.difficulty
    if difficulty is None:
        raise Refusal(f"The GM has yet to rate {spell.name}." if inputs.spell else "Choose a spell.", "spell")
    spell = spell.but(difficulty=difficulty, damage=inputs.damage or spell.damage)
    if reason := beyond(sheet, spell):
        raise Refusal(reason, "spell")
    if inputs.targets and not spell.damage:
        raise Refusal("This spell has no damage dice, so it needs no target.", "targets")
    if len(scene.table.feedbacks) >= MAX_REMINDERS:
        raise Refusal(f"{MAX_REMINDERS} feedbacks already wait for the GM to settle them.", "spell")
    # A GM's first figures for a spell are kept. Later ones hold for this casting only.
    rated_now = inputs.spell and not (listed and listed.difficulty)
    table = with_spell(scene.table, spell) if rated_now else scene.table
    tap, cast = casters.spell_targets(scene, sheet, spell.field, difficulty, inputs.modifier)
    if sheet.id in inputs.targets:
        raise Refusal("Choose someone other than the caster.", "targets")
    targets = victims(scene, inputs.targets, "targets")
    return Casting(
        sheet.but(last_spell=spell.name if inputs.spell else ""), spell, difficulty, tap, cast, targets, table
    )


def cast(scene: IridiumScene, inputs: CastInputs) -> Outcome:
    """Cast a `spell` that the GM has rated. A GM may send its `difficulty`, and its `damage` dice, instead.

    Dice: tap, cast, a feedback's yards, damage. The result has `success`, the `target` of the casting roll,
    `damage`, and `outcome`: `untapped`, `cast`, `fades`, `backfire` or `feedback`.
    """
    casting, log = _prepare(scene, inputs), StepLog()
    sheet, table = casting.sheet, casting.table
    if log.roll(
        roll_under(scene, sheet, casting.tap, "tapping the energy"),
        "Tap: the energy comes",
        "Tap: nothing comes",
    ):
        roll = roll_under(scene, sheet, casting.cast, "casting the spell")
        if log.roll(roll, "Cast: the spell works", "Cast: the spell fails"):
            effect = succeed(scene, casting, log)
        else:
            effect = fail(scene, casting, log, roll.face - casting.cast.number)
    else:
        words = f"{sheet.name} fails to tap the energy for {casting.spell.name}, and nothing happens."
        effect = Effect("untapped", [words], [sheet])
    if effect.feedback:
        table = table.but(feedbacks={**table.feedbacks, scene.outside.new_id(): effect.feedback})
    return Outcome(
        text=" ".join(effect.words) + modifier_note(inputs.modifier),
        steps=log.steps,
        gm_steps=log.gm_steps,
        result={
            "success": effect.outcome == "cast",
            "target": casting.cast.number,
            "outcome": effect.outcome,
            "damage": effect.damage,
        },
        sheets=effect.sheets,
        table=table,
        about=[target.id for target in casting.targets if not target.hidden],
    )


def _preview(scene: IridiumScene, inputs: CastInputs) -> Sequence[str]:
    casting = _prepare(scene, inputs)
    tap, cast = casting.tap, casting.cast
    success = chance_of_all([tap, cast])
    backfire, feedback = casters.mishap_chances(tap, cast)
    return [
        f"Tap against {tap.number}, then cast against {cast.number}: {percent(success)} in all.",
        f"Risks: {percent(backfire)} of a backfire, {percent(feedback)} of feedback.",
    ]


def known_spells(scene: IridiumScene, sheet: IridiumSheet) -> list[Spell]:
    """The rated spells that this caster can use, and their own that wait."""
    spells = scene.table.spells.values()
    return [s for s in spells if not beyond(sheet, s) and (s.difficulty or s.proposer == sheet.id)]


def _form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, gm = _caster(scene, known.get("character")), scene.actor.gm
    spells = known_spells(scene, sheet)
    if not (gm or spells):
        raise Refusal("No spell is rated yet. Describe a new one, and the GM sets its difficulty.")
    rated = [spell.name for spell in spells if spell.difficulty]
    first = sheet.last_spell if sheet.last_spell in rated else next(iter(rated), "")
    spell = spell_for(scene.table, sheet, str(known.get("spell") or first))
    choices = {"targets": target_choices(scene, sheet), "difficulty": rating_choices()}
    if not gm:
        choices["spell"] = [
            Choice(s.name, s.name, figures(s), "" if s.difficulty else "It waits for the GM.") for s in spells
        ]
    foe = usual_target(scene, sheet)
    harmful = (known.get("damage") or (spell and spell.damage)) and choices["targets"]
    return Form(
        submit="Cast",
        choices=choices,
        suggestions={"spell": [s.name for s in spells]},
        initial={"spell": first, "targets": [foe] if harmful and foe else None},
        hide=[*([] if gm else ["difficulty", "damage"]), *([] if harmful else ["targets"])],
        more=["modifier", *(["difficulty", "damage"] if spell and spell.difficulty else [])],
    )


CAST = Action(
    name="cast",
    title="Cast a spell",
    inputs=CastInputs,
    who=Who.OWNER,
    needs=Need.CONSCIOUS,
    run=cast,
    form=_form,
    preview=_preview,
    rolls=True,
)
