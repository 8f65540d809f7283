"""The clock on the GM screen, and what a step of it will do."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.view import Button, Form, Row, Section
from rules.shared.effects.clock import NIGHT, AdvanceClock, endings_in, plan_step
from rules.shared.effects.durations import exact_time
from rules.shared.effects.ticks import ticking
from rules.shared.support.scene import AnyScene

USUAL_STEPS: Mapping[str, Mapping[str, Any]] = {
    "A minute": {"minutes": 1},
    "10 minutes": {"minutes": 10},
    "An hour passes": {"hours": 1},
    "A night's rest": {"hours": NIGHT, "rest": True},
}


def clock_section(scene: AnyScene, note: str = "", rows: Sequence[Row] = ()) -> Section:
    """A step that may end an effect opens its preview first. Any other is one tap."""
    at_stake = any(sheet.effects for sheet in scene.everyone())
    buttons = [Button(label, "advance-clock", inputs, ask=at_stake) for label, inputs in USUAL_STEPS.items()]
    buttons.append(Button("More time", "advance-clock", ask=True))
    return Section("clock", "The clock", [Row(scene.table.time, note=note), *rows], buttons=buttons)


def clock_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(intro=f"It is {scene.table.time}.", submit="Let the time pass")


def clock_preview(scene: AnyScene, inputs: AdvanceClock) -> list[str]:
    step = plan_step(scene, inputs)
    lines = [f"It will be {step.later.table.time}."]
    for sheet in step.living():
        passed = scene.game.time_passes(scene, sheet, step.passed_for(sheet))
        lines += [each.text for each in (*passed.steps, *passed.gm_steps)]
        for effect, _ in ticking(passed.sheet):
            lines.append(
                f"{effect.name} acts on {sheet.name} for up to {exact_time(step.rounds_in_force(effect))}."
            )
        lines += [each.text for each in endings_in(step, passed.sheet)]
    return lines
