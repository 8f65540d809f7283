"""How the log tells a check of many."""

from collections.abc import Sequence

from rules.core.checks import PlannedCheck
from rules.core.sheet import Sheet
from rules.shared.checks.rollers import Rollers
from rules.shared.support.wording import modifier_note, names, sentence


def group_text(
    rollers: Rollers, passed: Sequence[Sheet], failed: Sequence[Sheet], modifier: int, reason: str
) -> str:
    label = rollers.checks[0].label
    sentences = [sentence(f"{len(passed)} of {len(rollers.checks)} passed {label}", reason)]
    if passed:
        sentences.append(f"Passed: {names(passed)}.")
    if failed:
        sentences.append(f"Failed: {names(failed)}.")
    return " ".join([*sentences, *unable_sentences(rollers)]) + modifier_note(modifier)


def opposed_text(
    own: PlannedCheck, opponents: Rollers, beaten: Sequence[Sheet], unbeaten: Sequence[Sheet], reason: str
) -> str:
    name = own.sheet.name
    verdicts = []
    if beaten:
        verdicts.append(f"beats {names(beaten)}")
    if unbeaten:
        verdicts.append(f"loses to {names(unbeaten)}")
    contest = sentence(f"{name} tries {own.label} against {opponents.checks[0].label}", reason)
    return " ".join([contest, f"{name} {', but '.join(verdicts)}.", *unable_sentences(opponents)])


def unable_sentences(rollers: Rollers) -> list[str]:
    return [f"{names(rollers.unable)} can't make that roll."] if rollers.unable else []
