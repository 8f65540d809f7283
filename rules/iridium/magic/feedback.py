"""The GM says who else a feedback catches."""

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.values import Frozen, Id
from rules.errors import Refusal
from rules.iridium.checks.step_log import StepLog
from rules.iridium.magic.delivery import Dose, Victims, deliver, living_victims
from rules.iridium.table import Feedback, IridiumScene
from rules.shared.support.naming import without
from rules.shared.support.wording import names


class Caught(Frozen):
    feedback: Id = Field(title="Feedback")
    characters: Victims = Field(default=[], title="Who else it catches")


def settle_feedback(scene: IridiumScene, inputs: Caught) -> Outcome:
    """Deal a `feedback`'s damage, healing or effect to any `characters` in it. The caster has had theirs."""
    feedback = waiting_feedback(scene, inputs.feedback)
    if feedback.caster in inputs.characters:
        raise Refusal("The caster has already taken this damage.", "characters")
    log = StepLog()
    caught = living_victims(scene, inputs.characters, "characters", feedback.leaves)
    dose = Dose(feedback.damage or None, feedback.healing, feedback.leaves)
    if any(dose):
        sheets, news = deliver(scene, log, caught, dose)
    else:
        seen = [sheet for sheet in caught if not sheet.hidden]
        sheets = []
        news = [f"It catches {names(seen)}."] if seen else []
    return Outcome(
        text=" ".join([f"The feedback from {feedback.spell} reaches {feedback.yards} yards.", *news]),
        steps=log.steps,
        gm_steps=log.gm_steps,
        sheets=sheets,
        table=scene.table.but(feedbacks=without(scene.table.feedbacks, inputs.feedback)),
    )


def waiting_feedback(scene: IridiumScene, key: object) -> Feedback:
    if str(key) not in scene.table.feedbacks:
        raise Refusal("That feedback has already been settled.")
    return scene.table.feedbacks[str(key)]
