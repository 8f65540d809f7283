"""The forms and previews of casting, feedback and the spellbook."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.sheet import Status
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.percentile import chance_of_all
from rules.iridium.combat.foes import usual_target
from rules.iridium.combat.forms import target_choices
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.occupations import FIELDS
from rules.iridium.magic.casters import known_spells, mishap_chances, why_no_magic
from rules.iridium.magic.casting import CastInputs, able_caster, plan_cast
from rules.iridium.magic.feedback import waiting_feedback
from rules.iridium.magic.spell_names import spell_for, spell_named
from rules.iridium.magic.spellbook import SpellRating
from rules.iridium.magic.wording import spell_figures
from rules.iridium.table import IridiumScene, Spell
from rules.shared.support.stale_edits import named_page_fields
from rules.shared.support.wording import percent


def cast_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, gm = able_caster(scene, known.get("character")), scene.actor.gm
    spells = known_spells(scene, sheet)
    if not (gm or spells):
        raise Refusal("No spell is rated yet. Describe a new one, and the GM sets its difficulty.")
    rated = [spell.name for spell in spells if spell.difficulty]
    first = sheet.last_spell if sheet.last_spell in rated else next(iter(rated), "")
    spell = spell_for(scene.table, sheet, str(known.get("spell") or first))
    choices = {"targets": target_choices(scene, sheet), "difficulty": rating_choices()}
    if not gm:
        choices["spell"] = [
            Choice(s.name, s.name, spell_figures(s), "" if s.difficulty else "It waits for the GM.")
            for s in spells
        ]
    has_damage = known.get("damage") or (spell and spell.damage)
    hide = [] if gm else ["difficulty", "damage"]
    targets = None
    if not (has_damage and choices["targets"]):
        hide.append("targets")
    elif foe := usual_target(scene, sheet):
        targets = [foe]
    more = ["modifier"]
    if spell and spell.difficulty:
        more += ["difficulty", "damage"]
    return Form(
        submit="Cast",
        choices=choices,
        suggestions={"spell": [s.name for s in spells]},
        initial={"spell": first, "targets": targets},
        hide=hide,
        more=more,
    )


def cast_preview(scene: IridiumScene, inputs: CastInputs) -> Sequence[str]:
    plan = plan_cast(scene, inputs)
    tap, cast = plan.tap, plan.cast
    success = chance_of_all([tap, cast])
    backfire, feedback = mishap_chances(tap, cast)
    return [
        f"Tap against {tap.number}, then cast against {cast.number}: {percent(success)} in all.",
        f"Risks: {percent(backfire)} of a backfire, {percent(feedback)} of feedback.",
    ]


def feedback_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    feedback = waiting_feedback(scene, known.get("feedback"))
    near = [
        s for s in (*scene.party(), *scene.monsters()) if s.id != feedback.caster and s.status != Status.DEAD
    ]
    takes = f"{feedback.damage} damage" if feedback.damage else "four times the spell's effect"
    return Form(
        intro=f"Everything within {feedback.yards} yards of the caster takes {takes}.",
        submit="Deal the damage" if feedback.damage else "Tell the table",
        choices={"characters": [Choice(s.id, s.name) for s in near]},
        hide=["feedback"],
    )


def propose_spell_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    if reason := why_no_magic(scene.sheet(str(known.get("character")))):
        raise Refusal(reason)
    return Form(
        intro="A spell can do anything within your field. Once the GM has rated it, cast it at will.",
        submit="Send to the GM",
    )


def rate_spell_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    spell = spell_named(scene.table, str(known.get("was") or known.get("spell")))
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


def rating_choices() -> list[Choice]:
    return [
        Choice(d.value, d.label, f"{grade.spell_modifier:+} to cast, {grade.spell_experience} experience")
        for d, grade in DIFFICULTIES.items()
    ]
