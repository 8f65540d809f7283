"""The forms and previews of casting, feedback and the spellbook."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.sheet import Status
from rules.core.values import name_key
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
from rules.iridium.magic.spell_effects import as_written, possible_targets
from rules.iridium.magic.spell_names import spell_for, spell_named
from rules.iridium.magic.spellbook import SpellRating, effect_seen
from rules.iridium.magic.wording import feedback_figures, spell_figures
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumScene
from rules.shared.effects.forms import ENDS, condition_choices
from rules.shared.effects.writing import modifiable_on
from rules.shared.support.stale_edits import named_page_fields, page_fields, texts_of
from rules.shared.support.wording import percent

SELDOM_IN_AN_EFFECT = ("minutes", "hours", "days", "until", "next_roll", "each_round", "source")


def cast_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet, gm = able_caster(scene, known.get("character")), scene.actor.gm
    spells = known_spells(scene, sheet)
    if not (gm or spells):
        raise Refusal("No spell is rated yet. Describe a new one, and the GM sets its difficulty.")
    rated = [spell.name for spell in spells if spell.difficulty]
    first = sheet.last_spell if sheet.last_spell in rated else next(iter(rated), "")
    spell = spell_for(scene.table, sheet, str(known.get("spell") or first))
    if spell and known.get("damage"):
        spell = spell.but(damage=str(known["damage"]))
    choices = {"targets": _target_choices(scene, sheet, spell), "difficulty": rating_choices()}
    if not gm:
        choices["spell"] = [
            Choice(s.name, s.name, spell_figures(s), "" if s.difficulty else "It waits for the GM.")
            for s in spells
        ]
    hide = ["target"] if gm else ["target", "difficulty", "damage"]
    targets = None
    if not ((known.get("damage") or (spell and spell.takes_targets)) and choices["targets"]):
        hide.append("targets")
    elif likeliest := _likeliest_target(scene, sheet, spell):
        targets = [likeliest]
    more = ["modifier"]
    if spell and spell.difficulty:
        more += ["difficulty", "damage"]
    return Form(
        intro=f"{spell.name}: {spell_figures(spell)}.\n{spell.effect}".strip() if spell else "",
        submit="Cast",
        choices=choices,
        suggestions={"spell": [s.name for s in spells]},
        initial={"spell": first, "targets": targets},
        hide=hide,
        more=more,
    )


def _target_choices(scene: IridiumScene, sheet: IridiumSheet, spell: Spell | None) -> list[Choice]:
    others = target_choices(scene, sheet)
    if spell is None or spell.damage:
        return others
    return [*others, Choice(sheet.id, f"{sheet.name} (the caster)")]


def _likeliest_target(scene: IridiumScene, sheet: IridiumSheet, spell: Spell | None) -> str | None:
    if spell is None or spell.is_hostile:
        return usual_target(scene, sheet)
    if not spell.healing:
        return sheet.id
    side = scene.monsters() if sheet.monster else scene.party()
    living = [each for each in (sheet, *side) if each.status != Status.DEAD]
    return max(living, key=lambda each: (each.status != Status.OK, each.life_max - each.life)).id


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
    return Form(
        intro=f"Everything within {feedback.yards} yards of the caster takes {feedback_figures(feedback)}.",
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
    initial, hide = _rating_so_far(known, spell)
    things = modifiable_on(scene, possible_targets(scene))
    if spell and not spell.prepared:
        hide.append("offer")
    more = ["effect", "field"] if spell else []
    if not (spell and spell.leaves):
        more.append("leaves")
    return Form(
        intro=spell.effect if spell else "",
        submit="Rate the spell",
        choices={
            "difficulty": rating_choices(),
            "leaves.condition": condition_choices(scene),
            "leaves.until": ENDS,
            "leaves.next_roll": things,
            "leaves.bonuses.to": things,
            "leaves.restrictions": [Choice(each, each.capitalize()) for each in IridiumSheet.RESTRICTIONS],
            "leaves.each_round.save": scene.game.saves(),
        },
        suggestions={"field": list(FIELDS)},
        initial=initial,
        hide=[*hide, "was", "proposal", "leaves.each_round.dc"],
        more=[*more, *(f"leaves.{name}" for name in SELDOM_IN_AN_EFFECT)],
    )


def _rating_so_far(known: Mapping[str, Any], spell: Spell | None) -> tuple[dict[str, Any], list[str]]:
    if spell is None:
        return named_page_fields(known, Spell, None)
    texts = texts_of(spell.but(leaves=None), name_key(spell.name)) | {"leaves": effect_seen(spell.leaves)}
    initial, hide = page_fields(known, texts)
    initial |= {key: value for key, value in spell.tree().items() if key in SpellRating.model_fields}
    if spell.leaves:
        initial["leaves"] = as_written(spell.leaves)
    return initial, hide


def rating_choices() -> list[Choice]:
    return [
        Choice(d.value, d.label, f"{grade.spell_modifier:+} to cast, {grade.spell_experience} experience")
        for d, grade in DIFFICULTIES.items()
    ]
