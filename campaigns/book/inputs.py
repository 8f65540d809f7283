"""What someone sends to write a page."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from campaigns.models import Kind, Page, QuestState
from rules.core.values import Frozen, clean_line, clean_paragraph

MAX_READERS = 200
READERS_HELP = "Give gms, everyone, or a list of members' keys."


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _readers(value: object) -> object:
    if isinstance(value, list) and len(value) <= MAX_READERS and all(isinstance(key, str) for key in value):
        return [_word(key) for key in value]
    if _word(value) in ("gms", "everyone"):
        return _word(value)
    raise ValueError(READERS_HELP)


Title = Annotated[
    str, StringConstraints(min_length=1, max_length=Page.LONGEST_TITLE), BeforeValidator(clean_line)
]
Text = Annotated[str, StringConstraints(max_length=Page.LONGEST_TEXT), BeforeValidator(clean_paragraph)]
AnyCaseKind = Annotated[Kind, BeforeValidator(_word)]
Readers = Annotated[Literal["gms", "everyone"] | list[str], BeforeValidator(_readers)]


class PageInputs(Frozen):
    """Whatever is left out stays as it is."""

    text: Text | None = Field(default=None, description="Markdown.")
    secret: Text | None = Field(default=None, description="Markdown that only GMs read or write.")
    kind: AnyCaseKind | None = None
    state: Annotated[QuestState, BeforeValidator(_word)] | None = Field(
        default=None, description="A quest's."
    )
    readers: Readers | None = Field(
        default=None, description=f"{READERS_HELP} A GM's page starts as gms, and a player's as everyone."
    )
    shared: bool | None = Field(default=None, description="Whether the players who read it may edit it.")


class NewPage(PageInputs):
    title: Title


class PageChange(PageInputs):
    title: Title | None = None
    version: Annotated[int, Field(ge=1, description="The one that was read.")]
