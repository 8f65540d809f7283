"""What someone sends to write a page."""

import unicodedata
from textwrap import dedent
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from campaigns.models import Kind, Page, QuestState
from rules.core.values import Frozen, clean_line, clean_paragraph, name_key

MAX_READERS = 200
READERS_HELP = "Give gms, everyone, or a list of members' keys."


def _word(value: object) -> object:
    return name_key(value) if isinstance(value, str) else value


def word_or_keys(*words: str, refusal: str) -> BeforeValidator:
    """One of these words, or a list of members' keys."""

    def read(value: object) -> object:
        if (
            isinstance(value, list)
            and len(value) <= MAX_READERS
            and all(isinstance(key, str) for key in value)
        ):
            return [_word(key) for key in value]
        if _word(value) in words:
            return _word(value)
        raise ValueError(refusal)

    return BeforeValidator(read)


def _title(value: object) -> object:
    """One that has only invisible characters is no title."""
    title = clean_line(value)
    if isinstance(title, str) and all(unicodedata.category(each) in ("Cf", "Zs") for each in title):
        return ""
    return title


def _markdown(value: object) -> object:
    """Text that was pasted with a margin loses it on every line, and not just the first."""
    return clean_paragraph(dedent(value.replace("\r\n", "\n"))) if isinstance(value, str) else value


Title = Annotated[
    str, StringConstraints(min_length=1, max_length=Page.LONGEST_TITLE), BeforeValidator(_title)
]
Text = Annotated[str, StringConstraints(max_length=Page.LONGEST_TEXT), BeforeValidator(_markdown)]
AnyCaseKind = Annotated[Kind, BeforeValidator(_word)]
AnyCaseState = Annotated[QuestState, BeforeValidator(_word)]
Readers = Annotated[
    Literal["gms", "everyone"] | list[str], word_or_keys("gms", "everyone", refusal=READERS_HELP)
]


class PageInputs(Frozen):
    """Whatever is left out stays as it is."""

    text: Text | None = Field(default=None, description="Markdown.")
    secret: Text | None = Field(default=None, description="Markdown that only GMs read or write.")
    kind: AnyCaseKind | None = None
    state: AnyCaseState | None = Field(default=None, description="A quest's.")
    readers: Readers | None = Field(
        default=None, description=f"{READERS_HELP} A GM's page starts as gms, and a player's as everyone."
    )
    shared: bool | None = Field(default=None, description="Whether the players who read it may edit it.")


class NewPage(PageInputs):
    title: Title


class PageChange(PageInputs):
    title: Title | None = None
    version: Annotated[int, Field(ge=1, description="The one that was read.")]
