"""The campaign archive: one JSON object a line, so that any size is written and read in flat memory."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated
from uuid import UUID

from django.http import StreamingHttpResponse
from pydantic import BeforeValidator, StringConstraints
from pydantic_core import to_json

from campaigns.archive.book.exporting import BookSnapshot
from campaigns.downloads import as_download
from campaigns.log.export import walk
from campaigns.log.reading import export_line
from campaigns.log.writer import locked
from campaigns.models import Member, Role
from campaigns.play.state import locked_state
from characters.bestiary import creatures_of, details_of
from characters.files.formats import ARCHIVE
from characters.models import Notes
from characters.notes import NotesText
from rules.core.values import Frozen, Name, clean_line


class Header(Frozen):
    format: str
    version: int
    system: str
    name: Name
    archived: bool = False
    exported_by: UUID  # a member's key


class MemberLine(Frozen):
    key: UUID
    name: Annotated[str, StringConstraints(min_length=1, max_length=150), BeforeValidator(clean_line)]
    role: Role
    active: bool


class NotesLine(Frozen):
    character: UUID
    text: NotesText


class EndLine(Frozen):
    seq: int
    hash: str


def download(gm: Member) -> StreamingHttpResponse:
    response = StreamingHttpResponse(archive_chunks(gm), content_type="application/jsonl")
    as_download(response, gm.campaign.name, ".iridium.jsonl")
    return response


def archive_chunks(gm: Member) -> Iterator[bytes]:
    """The campaign as it stood at one entry. Play goes on while the rest is sent."""
    with TemporaryDirectory(prefix="iridium-export-") as folder:
        yield from _chunks(gm, Path(folder))


def _chunks(gm: Member, folder: Path) -> Iterator[bytes]:
    campaign = gm.campaign
    with locked(campaign.id) as log:
        end = EndLine(seq=log.head.seq, hash=log.head.hash)
        state = locked_state(campaign, log.head)
        members = list(campaign.members.order_by("pk").values(*MemberLine.model_fields))
        book = BookSnapshot(campaign, folder)
    header = Header(
        **ARCHIVE.stamp,
        system=campaign.system,
        name=campaign.name,
        archived=campaign.archived,
        exported_by=gm.key,
    )
    yield to_json(header) + b"\n" + b"".join(_line("member", member) for member in members)
    for entries in walk(gm, last=end.seq):
        yield from (_line("entry", export_line(gm, entry)) for entry in entries)
    yield _line("table", campaign.game.shapes.to_store(state.table))
    for sheet in state.sheets.values():
        yield _line("sheet", campaign.game.shapes.to_store(sheet))
    # Nobody else's notes: not even a GM may read those.
    notes = Notes.objects.filter(author=gm, character__key__in=list(state.sheets)).order_by("character")
    for key, text in notes.values_list("character__key", "text"):
        yield _line("notes", NotesLine(character=key, text=text))
    for creature in creatures_of(gm):
        yield _line("creature", details_of(gm, creature).tree())
    for kind, value in book.lines():
        yield _line(kind, value)
    yield _line("end", end)


def _line(kind: str, value: object) -> bytes:
    return to_json({kind: value}) + b"\n"
