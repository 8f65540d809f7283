"""The rows that are worked out from a page's text: its links, the pictures that it holds, and its words."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from campaigns.book.links import save_links
from campaigns.book.markup.parsing import parse
from campaigns.book.pictures.holding import hold_pictures
from campaigns.models import Member, Page, PageWords
from rules.core.searching import fold


class Contents(NamedTuple):
    """What one part of a page holds."""

    labels: list[str]
    pictures: set[UUID]
    words: str
    folded: str  # line by line


def read_contents(text: str, field: str) -> Contents:
    """This is slow for a long text, so do it before the campaign is locked."""
    parsed = parse(text, field)
    words = parsed.plain_text
    return Contents(parsed.labels, parsed.pictures, words, "\n".join(map(fold, words.split("\n"))))


def index_part(page: Page, writer: Member, field: str, contents: Contents) -> None:
    """`field` is "text" or "secret"."""
    in_secret = field == "secret"
    save_links(page, writer, contents.labels, in_secret=in_secret)
    hold_pictures(page, writer, contents.pictures, in_secret=in_secret)
    PageWords.objects.filter(page=page).update(**_words({field: contents}))


def new_words(page: Page, parts: Mapping[str, Contents]) -> PageWords:
    """Not yet saved, for an import to save with many others."""
    return PageWords(page=page, **_words(parts))


def _words(parts: Mapping[str, Contents]) -> dict[str, str]:
    plain = {field: contents.words for field, contents in parts.items()}
    return plain | {f"folded_{field}": contents.folded for field, contents in parts.items()}
