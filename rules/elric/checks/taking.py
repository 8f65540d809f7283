"""Taking 10 and taking 20: a check with no die."""

from collections.abc import Sequence

from rules.core.effects import Effect
from rules.core.outcome import Step, Term
from rules.elric.checks.bonuses import total
from rules.elric.checks.d20 import StepRecorder
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal

NEVER_ROUTINE = "Use Magic Device check"


def check_may_take(scene: ElricScene, sheet: ElricSheet, what: str, take: int, *, is_save: bool) -> None:
    """Only the GM can say that a combatant is neither threatened nor distracted."""
    if is_save:
        raise Refusal(f"Nobody can take {take} on a save.", "take")
    if take == 10 and what == NEVER_ROUTINE:
        raise Refusal(f"Nobody can take 10 on a {what}.", "take")
    if sheet.seat and scene.table.encounter and not scene.actor.gm:
        raise Refusal(f"{sheet.name} is in an encounter, so only a GM can let them take {take}.", "take")


def take_against(
    recorder: StepRecorder,
    sheet: ElricSheet,
    what: str,
    terms: Sequence[Term],
    dc: int,
    *,
    take: int,
    fails_by: Effect | None,
) -> Step:
    """As `roll_against`, as if the die had shown `take`."""
    taken = (Term(f"Taking {take}", take), *terms)
    success = total(taken) >= dc and not fails_by
    text = f"{sheet.name}'s {what} against DC {dc} {'succeeds' if success else 'fails'}."
    step = Step(text=text, terms=taken, target=dc, total=total(taken), success=success)
    recorder.add(step, public_text=text if sheet.monster else "")
    return step
