"""What someone sends to change a quest."""

from pydantic import Field

from campaigns.book.inputs import AnyCaseState
from rules.core.values import Frozen


class StateChange(Frozen):
    state: AnyCaseState


class Awarding(Frozen):
    characters: list[str] = Field(
        default=[], description="The living party, less companions, if none is given."
    )
    faces: list[int] | None = Field(default=None, description="Real dice, for gold that is rolled.")
