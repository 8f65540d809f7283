"""How the log tells a check."""

from rules.core.effects import Effect
from rules.core.outcome import Step
from rules.elric.sheet import ElricSheet
from rules.shared.support.wording import modifier_note


def check_text(sheet: ElricSheet, name: str, step: Step, modifier: int, fails_by: Effect | None) -> str:
    verb = "passes" if step.success else "fails"
    if sheet.monster:
        return f"{sheet.name} {verb} the {name} against DC {step.target}."
    if fails_by:
        return f"{sheet.name} fails the {name}: {fails_by.name}."
    return f"{sheet.name} {verb} the {name}: {step.total} against DC {step.target}.{modifier_note(modifier)}"


def taking_note(take: int | None) -> str:
    """A sentence to append."""
    if take == 20:
        return " That was taking 20, twenty times as slowly."
    return " That was taking 10." if take else ""


def initiative_text(sheet: ElricSheet, result: int) -> str:
    if sheet.monster:
        return f"{sheet.name} rolls initiative."
    return f"{sheet.name} rolls {result} for initiative."
