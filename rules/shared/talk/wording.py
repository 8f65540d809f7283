"""The words for a free roll, and for who reads a whisper."""

from collections.abc import Sequence

from rules.core.outcome import Step
from rules.core.scene import Actor
from rules.dice.line import Wanted
from rules.shared.support.wording import listed


def _total_and_verdict(step: Step) -> str:
    if step.success is None:
        return str(step.total)
    return f"{step.total} (success)" if step.success else f"{step.total} (failure)"


def roll_text(wanted: Wanted, steps: Sequence[Step]) -> str:
    """One roll, and what it came to each time."""
    expression = wanted.expression
    label = f" for {expression.label}" if expression.label else ""
    against = "" if wanted.against is None else f" against {wanted.against}"
    totals = ", ".join(_total_and_verdict(step) for step in steps)
    times = f" {len(steps)} times" if len(steps) > 1 else ""
    return f"{expression.text}{times}{label}{against}: {totals}"


def read_by_text(readers: Sequence[Actor]) -> str:
    names = {reader.id: reader.name for reader in readers if not reader.gm}
    return f"Only {listed([*names.values(), 'the GMs'])} read this."
