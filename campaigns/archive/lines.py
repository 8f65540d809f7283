"""Splitting an archive into its lines."""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple

from django.conf import settings

from campaigns.archive.exporting import Header
from campaigns.giving_way import giving_way
from campaigns.log.verify import MAX_LINE_BYTES
from characters.files.formats import ARCHIVE, in_file
from characters.files.json_input import read_object
from rules.core.validation import validate
from rules.errors import Refusal

# Read into memory, a value takes a hundred times the room that it needs in the file.
MAX_LINE_VALUES = 200_000


class ArchiveLine(NamedTuple):
    place: str
    kind: str
    value: Any


def read_archive(file: IO[bytes]) -> tuple[Header, Iterator[ArchiveLine]]:
    """The first line, and the others as they are asked for."""
    _refuse_a_character(file)
    objects = giving_way(_objects(file))
    with in_file():
        _, first = next(objects, ("", None))
        if first is None:
            raise Refusal("The file is empty.")
        return validate(Header, ARCHIVE.check(first)), (_line(place, data) for place, data in objects)


def _refuse_a_character(file: IO[bytes]) -> None:
    """A character file spreads one object over many lines, so its first line would only be called broken."""
    file.seek(0)
    whole = None
    with suppress(Refusal):
        whole = read_object(file.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE))
    if whole:
        with in_file():
            ARCHIVE.check(whole)
    file.seek(0)


def _objects(file: IO[bytes]) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, text in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
        if len(text) > MAX_LINE_BYTES:
            raise Refusal(f"Line {number} is longer than the limit of {MAX_LINE_BYTES // 2**20} MB.", "file")
        if sum(map(text.count, (b",", b"[", b"{"))) > MAX_LINE_VALUES:
            raise Refusal(f"Line {number} holds more than the limit of {MAX_LINE_VALUES:,} values.", "file")
        if text.strip():
            with in_file():
                data = read_object(text, f"Line {number}")
            yield f"line {number}", data


def _line(place: str, data: dict[str, Any]) -> ArchiveLine:
    if len(data) != 1:
        raise Refusal(f"At {place}: Each line after the first holds one thing, such as an “entry”.", "file")
    return ArchiveLine(place, *data.popitem())
