"""Which file a link means, as Obsidian would find it."""

import posixpath
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import NamedTuple
from uuid import UUID

from campaigns.book.folder.names import picture_named
from campaigns.book.folder.unzipping import NOTE_SUFFIXES
from rules.core.values import name_key


class Found(NamedTuple):
    key: UUID
    is_picture: bool


class Vault:
    """Add files shallowest first, since the first with a name keeps it."""

    def __init__(self, pictures_in_book: Collection[UUID]) -> None:
        self._pictures_in_book = pictures_in_book
        self._by_path: dict[str, Found] = {}
        self._by_ending: dict[str, Found] = {}
        self._by_alias: dict[str, Found] = {}

    def add(self, path: PurePosixPath, found: Found, aliases: list[str]) -> None:
        parts = _comparable(str(path)).split("/")
        self._by_path.setdefault("/".join(parts), found)
        # A link gives as few of a file's folders as tell it apart.
        for count in range(1, 5):
            self._by_ending.setdefault("/".join(parts[-count:]), found)
        for alias in aliases:
            self._by_alias.setdefault(name_key(alias), found)

    def find(self, address: str, source: PurePosixPath, *, nearby_first: bool) -> Found | None:
        """A Markdown link is first read as relative to its `source`, and a `[[link]]` as from the top."""
        from_top = _comparable(address.lstrip("/"))
        nearby = _comparable(posixpath.join(source.parent, address))
        first, second = (nearby, from_top) if nearby_first else (from_top, nearby)
        return (
            self._by_path.get(first)
            or self._by_path.get(second)
            or self._by_ending.get(from_top)
            or self._by_alias.get(name_key(address))
            or self._in_book(address)
        )

    def _in_book(self, address: str) -> Found | None:
        """An exported page that comes back alone keeps its pictures."""
        _, key = picture_named(address)
        return Found(key, is_picture=True) if key and key in self._pictures_in_book else None


def without_suffix(path: str) -> str:
    stem, suffix = posixpath.splitext(path)
    return stem if suffix.lower() in NOTE_SUFFIXES else path


def _comparable(path: str) -> str:
    """A link to a note may leave out its suffix, and may be in any case."""
    return name_key(without_suffix(posixpath.normpath(path.strip())))
