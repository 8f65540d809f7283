"""What someone sends to change a quest."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from campaigns.models import QuestState
from rules.core.values import Frozen, name_key


def _word(value: object) -> object:
    return name_key(value) if isinstance(value, str) else value


class StateChange(Frozen):
    state: Annotated[QuestState, BeforeValidator(_word)]


class Awarding(Frozen):
    characters: list[str] = Field(
        default=[], description="The living party, less companions, if none is given."
    )
    faces: list[int] | None = Field(default=None, description="Real dice, for gold that is rolled.")
