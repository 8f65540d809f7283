"""One roll of a d20 with its bonuses: whether it succeeds, its odds, and how the log tells it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rules.core.effects import Effect
from rules.core.outcome import Step, Term
from rules.core.sheet import Sheet
from rules.dice.expression import Face
from rules.elric.checks.bonuses import total
from rules.elric.data.levels import Save
from rules.elric.table import ElricScene

FACES = range(1, 21)


def succeeds(face: int, bonus: int, dc: int, *, naturals: bool) -> bool:
    """With `naturals`, as on saves and attacks, a 1 always fails and a 20 always succeeds."""
    if naturals and face in (1, 20):
        return face == 20
    return face + bonus >= dc


def chance(bonus: int, dc: int, *, naturals: bool = False) -> Fraction:
    least, most = (1, 19) if naturals else (0, 20)
    return Fraction(min(most, max(least, 21 + bonus - dc)), 20)


@dataclass(slots=True)
class StepRecorder:
    """The steps of one action. A monster's numbers go to the GMs alone, though everyone sees its dice."""

    steps: list[Step] = field(default_factory=list)
    gm_steps: list[Step] = field(default_factory=list)

    def add(self, step: Step, *, public_text: str = "") -> None:
        """Where the step holds a secret, `public_text` is what the players read beside its dice instead."""
        if not public_text:
            self.steps.append(step)
            return
        self.steps.append(Step(text=public_text, by=step.by, faces=step.faces, success=step.success))
        self.gm_steps.append(step.but(faces=(), by=None, chance=None))


def roll_against(
    scene: ElricScene,
    recorder: StepRecorder,
    sheet: Sheet,
    what: str,
    terms: Sequence[Term],
    dc: int,
    *,
    naturals: bool = False,
    fails_by: Effect | None = None,
) -> Step:
    """Roll a check or a save, and tell it. `what` names it, as in "Climb check"."""
    bonus = total(terms)
    face = scene.dice_of(sheet).roll(20, f"{sheet.name}'s {what}")
    success = succeeds(face, bonus, dc, naturals=naturals) and not fails_by
    natural = f", on a natural {face}" if naturals and face in (1, 20) else ""
    text = f"{sheet.name}'s {what} against DC {dc} {'succeeds' if success else 'fails'}{natural}."
    step = Step(
        text=text,
        by=sheet.id,
        faces=(Face(20, face),),
        terms=tuple(terms),
        target=dc,
        total=face + bonus,
        success=success,
        chance=float(chance(bonus, dc, naturals=naturals)),
    )
    if fails_by:
        step = step.but(text=f"{text} No roll can succeed: {fails_by.name}.", chance=0.0)
    recorder.add(step, public_text=text if sheet.monster else "")
    return step


def gather_saves(scene: ElricScene, sheet: Sheet, saves: Sequence[Save | None]) -> None:
    """Take a player's real dice for all of these first, so that no refusal depends on a secret DC."""
    purposes = [f"{sheet.name}'s {save.label} save" for save in saves if save]
    scene.dice.gather(lambda hand: [hand.roll(20, purpose) for purpose in purposes])


def escapes_failure(
    scene: ElricScene,
    recorder: StepRecorder,
    sheet: Sheet,
    what: str,
    risk: Term,
    *,
    secret: bool,
    purpose: str = "",
) -> bool:
    """Roll a d100, which fails at or below the percentage at risk. `what` is such as "miss chance"."""
    face = scene.dice_of(sheet).roll(100, purpose or f"{sheet.name}'s {what}")
    success = face > risk.amount
    verb = "beats" if success else "falls to"
    step = Step(
        text=f"{sheet.name} {verb} the {risk.amount}% {what}: {risk.label}.",
        by=sheet.id,
        faces=(Face(100, face),),
        target=risk.amount + 1,
        total=face,
        success=success,
        chance=(100 - risk.amount) / 100,
    )
    recorder.add(step, public_text=f"{sheet.name} {verb} the {what}." if secret else "")
    return success


def roll_unrecorded(scene: ElricScene, sheet: Sheet, what: str, terms: Sequence[Term]) -> tuple[int, Step]:
    """Roll a d20 that has no DC, such as a parry or initiative. The step holds even a monster's numbers."""
    face = scene.dice_of(sheet).roll(20, f"{sheet.name}'s {what}")
    result = face + total(terms)
    text = f"{sheet.name}'s {what} comes to {result}."
    return result, Step(text=text, by=sheet.id, faces=(Face(20, face),), terms=tuple(terms), total=result)


def roll_total(
    scene: ElricScene, recorder: StepRecorder, sheet: Sheet, what: str, terms: Sequence[Term]
) -> int:
    """Roll a d20 that has no DC, and tell it."""
    result, step = roll_unrecorded(scene, sheet, what, terms)
    recorder.add(step, public_text=f"{sheet.name}'s {what}." if sheet.monster else "")
    return result
