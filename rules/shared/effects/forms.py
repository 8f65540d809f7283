"""The forms for damage, healing and conditions."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.sheet import Status
from rules.core.values import name_key
from rules.core.view import Choice, Form
from rules.shared.effects.conditions import COMMON_CONDITIONS, AddCondition, plan_condition
from rules.shared.effects.wording import doings_text, gain_text
from rules.shared.effects.writing import Until, modifiable_on
from rules.shared.support.scene import AnyScene

BONUS_TYPES = ("morale", "luck", "enhancement", "competence", "insight", "sacred", "dodge", "circumstance")
ENDS = (
    Choice(Until.ENCOUNTER, "With the encounter"),
    Choice(Until.REST, "After a night's rest"),
    Choice(Until.HURT, "On taking damage"),
)


def points_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(more=["dice", "reason"])


def condition_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    """A standard condition takes a chip and the button. All else is folded away."""
    everyone = [sheet for sheet in scene.everyone() if scene.controls(sheet)]
    own = [sheet for sheet in everyone if sheet.id == known.get("character")]
    others = [sheet for sheet in everyone if sheet not in own and sheet.status != Status.DEAD]
    things = modifiable_on(scene, own or everyone)
    hide = [] if scene.game.saves_have_dc else ["each_round.dc"]
    if not scene.actor.gm:
        hide.append("keep")
    if not any(sheet.monster for sheet in everyone):
        hide.append("unseen")
    if not others:
        hide.append("targets")
    return Form(
        submit="Add it",
        choices={
            "condition": condition_choices(scene),
            "targets": [Choice(sheet.id, sheet.name) for sheet in others],
            "until": ENDS,
            "next_roll": things,
            "bonuses.to": things,
            "restrictions": [Choice(each, each.capitalize()) for each in scene.game.sheet_type.RESTRICTIONS],
            "each_round.save": scene.game.saves(),
        },
        suggestions={"bonuses.type": BONUS_TYPES},
        hide=hide,
        more=[
            *("minutes", "hours", "days", "until", "next_roll", "restrictions"),
            *("each_round", "source", "unseen", "keep"),
        ],
    )


def condition_choices(scene: AnyScene) -> list[Choice]:
    """The GM's kept effects, then the game's standard conditions."""
    kept = scene.table.kept_effects if scene.actor.gm else {}
    standard = sorted({effect.name for effect in scene.game.sheet_type.CONDITIONS.values()})
    group = "Standard" if standard else "Reminders, which change no roll"
    return [
        *(Choice(effect.name, effect.name, group="Kept") for effect in kept.values()),
        *(
            Choice(name, name, group=group)
            for name in standard or COMMON_CONDITIONS
            if name_key(name) not in kept
        ),
    ]


def condition_preview(scene: AnyScene, inputs: AddCondition) -> Sequence[str]:
    if not (inputs.condition or inputs.name):
        return []
    targets, effect = plan_condition(scene, inputs)
    figures = doings_text(targets[0], effect)
    return [gain_text(targets, effect), f"It does this: {figures}." if figures else "It changes no roll."]


def extend_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    sheet = scene.sheet(str(known.get("character")))
    timed = [Choice(effect.name, effect.name) for effect in sheet.effects.values() if effect.rounds]
    return Form(submit="Extend", choices={"condition": timed}, more=["days"])
