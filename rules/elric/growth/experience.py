"""Awards of experience."""

from pydantic import Field

from rules.core.outcome import Outcome
from rules.core.values import Frozen, Line
from rules.elric.sheet import EXPERIENCE, ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.party import Characters, chosen_party
from rules.shared.support.wording import listed, sentence


class AwardExperience(Frozen):
    characters: Characters = Field(title="To")
    points: int = Field(ge=1, le=1_000_000, title="Experience")
    split: bool = Field(default=False, title="Split it among them", description="Otherwise each gets it all.")
    reason: Line = Field(default="", title="Reason")


def award_experience(scene: ElricScene, inputs: AwardExperience) -> Outcome:
    """Award experience to each character, or split it among them, rounding down."""
    share, sheets = shared_out(scene, inputs)
    gains = f"gains {share:,} experience" if len(sheets) == 1 else f"gain {share:,} experience each"
    text = sentence(f"{listed(sheet.name for sheet in sheets)} {gains}", inputs.reason)
    ready = [s.name for s in sheets if s.levels_waiting > scene.sheets[s.id].levels_waiting]
    if ready:
        text += f" {listed(ready)} can level up."
    return Outcome(text=text, sheets=sheets, result={"each": share}, tags=["award"])


def shared_out(scene: ElricScene, inputs: AwardExperience) -> tuple[int, list[ElricSheet]]:
    sheets = [scene.sheets[sheet.id] for sheet in chosen_party(scene, inputs.characters)]
    share = inputs.points // len(sheets) if inputs.split else inputs.points
    if not share:
        raise Refusal(f"That is too little to split among {len(sheets)}.", "points")
    return share, [sheet.but(experience={EXPERIENCE: sheet.total_experience + share}) for sheet in sheets]
