"""The book's lines. They name members, pages and pictures by their keys."""

from datetime import UTC, datetime
from typing import Annotated, Self
from uuid import UUID

from pydantic import AwareDatetime, BeforeValidator, Field, StringConstraints, model_validator

from campaigns.book.inputs import MAX_READERS, Text
from campaigns.models import Kind, Page, Picture, QuestState
from rules.core.values import Frozen, clean_line

Moment = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 2, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC))
]
# Looser than a typed title: a link's label, or a story's title, may have only invisible characters.
StoredLine = Annotated[
    str, StringConstraints(min_length=1, max_length=Page.LONGEST_TITLE), BeforeValidator(clean_line)
]
Number = Annotated[int, Field(ge=1, le=2**31 - 1)]


class PageLine(Frozen):
    """Its versions follow it, and the last of them is what it says now."""

    key: UUID
    owner: UUID | None = None
    deleted: Moment | None = None
    night: Number | None = None
    versions: Number


class VersionLine(Frozen):
    editor: UUID
    at: Moment
    title: StoredLine
    kind: Kind
    state: QuestState | None = None
    for_everyone: bool
    audience: Annotated[list[UUID], Field(max_length=MAX_READERS)]
    shared: bool
    text: Text
    secret: Text

    @model_validator(mode="after")
    def _only_a_quest_has_a_state(self) -> Self:
        if (self.kind == Kind.QUEST) != (self.state is not None):
            raise ValueError("A quest has a state, and no other page has one.")
        return self


class Target(Frozen):
    page: UUID | None = None
    character: UUID | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.page is None) == (self.character is None):
            raise ValueError("A link's target is either a page or a character.")
        return self


class LinkLine(Frozen):
    page: UUID
    label: StoredLine
    in_secret: bool
    writer: UUID
    targets: list[Target]


class PictureLine(Frozen):
    """Its file follows it, in as many `piece` lines as it says."""

    key: UUID
    uploader: UUID
    by_gm: bool
    name: Annotated[
        str, StringConstraints(min_length=1, max_length=Picture.LONGEST_NAME), BeforeValidator(clean_line)
    ]
    at: Moment
    pieces: Annotated[int, Field(ge=1, le=1000)]


class HoldingLine(Frozen):
    page: UUID
    picture: UUID
    in_secret: bool
    taken_out: bool


class PortraitLine(Frozen):
    character: UUID
    picture: UUID


class ReadingLine(Frozen):
    reader: UUID
    page: UUID
    version: Number
