"""Spell damage, and who else a feedback catches."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from rules.core.action import Action, Who
from rules.core.outcome import Outcome
from rules.core.sheet import Status
from rules.core.values import Frozen, Id
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.percentile import refuse_if_dead
from rules.iridium.checks.step_log import StepLog, status_news
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import Feedback, IridiumScene
from rules.shared.support.naming import without
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.wording import names

# A GM may name hidden monsters, so these stay out of the log's inputs.
Victims = Annotated[list[Id], Field(max_length=MAX_CHOSEN, exclude=True)]


class Caught(Frozen):
    feedback: Id = Field(title="Feedback")
    characters: Victims = Field(default=[], title="Who else it catches")


def victims(scene: IridiumScene, ids: Iterable[str], field: str) -> list[IridiumSheet]:
    sheets = [scene.sheet(id, field) for id in dict.fromkeys(ids)]
    for sheet in sheets:
        refuse_if_dead(sheet, field)
    return sheets


def harm(log: StepLog, sheets: Sequence[IridiumSheet], damage: int) -> tuple[list[IridiumSheet], list[str]]:
    """Spell damage goes straight to LFP. Returns the sheets, and the news of those whom players can see."""
    hurt = [log.wound(sheet, damage) for sheet in sheets]
    seen = [sheet for sheet in sheets if not sheet.hidden]
    news = [f"{names(seen)} {'takes' if len(seen) == 1 else 'each take'} {damage} damage."] if seen else []
    for before, after in zip(sheets, hurt, strict=True):
        news += [] if before.hidden else status_news(before, after)
    return hurt, news


def _waiting(scene: IridiumScene, key: object) -> Feedback:
    if str(key) not in scene.table.feedbacks:
        raise Refusal("That feedback has already been settled.")
    return scene.table.feedbacks[str(key)]


def settle_feedback(scene: IridiumScene, inputs: Caught) -> Outcome:
    """Deal a `feedback`'s damage to the `characters` within it, if any. The caster has had theirs."""
    feedback = _waiting(scene, inputs.feedback)
    if feedback.caster in inputs.characters:
        raise Refusal("The caster has already taken this damage.", "characters")
    log = StepLog()
    caught = victims(scene, inputs.characters, "characters")
    if feedback.damage:
        sheets, news = harm(log, caught, feedback.damage)
    else:
        seen = [sheet for sheet in caught if not sheet.hidden]
        sheets, news = [], [f"It catches {names(seen)}."] if seen else []
    return Outcome(
        text=" ".join([f"The feedback from {feedback.spell} reaches {feedback.yards} yards.", *news]),
        steps=log.steps,
        gm_steps=log.gm_steps,
        sheets=sheets,
        table=scene.table.but(feedbacks=without(scene.table.feedbacks, inputs.feedback)),
    )


def _form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    feedback = _waiting(scene, known.get("feedback"))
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


SETTLE = Action(
    name="settle-feedback",
    title="Settle a feedback",
    inputs=Caught,
    who=Who.GM,
    run=settle_feedback,
    form=_form,
)
