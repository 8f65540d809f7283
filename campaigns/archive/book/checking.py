"""Reading the book's lines, which anyone may have written. Nothing is stored yet."""

from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import UUID

from campaigns.archive.book.lines import (
    HoldingLine,
    LinkLine,
    PageLine,
    PictureLine,
    PortraitLine,
    ReadingLine,
    VersionLine,
)
from campaigns.archive.book.spool import Spool
from campaigns.book.indexing import Contents, read_contents
from campaigns.book.pictures import limits as picture_limits
from campaigns.book.pictures.intake import read_import
from campaigns.book.pictures.sizes import Sized
from campaigns.book.quota import MEGABYTE, book_limit
from rules.core.validation import validate
from rules.errors import Refusal

# Their keys are in memory together.
MAX_PAGES = 200_000
MAX_PICTURES = 200_000


class CheckedBook:
    """What has passed waits in `folder`. A line may name only what came before it."""

    def __init__(self, members: Collection[str], folder: Path) -> None:
        folder.mkdir()
        self.pages: Spool[tuple[PageLine, VersionLine, dict[str, Contents]]] = Spool(folder / "pages")
        self.versions: Spool[tuple[UUID, int, VersionLine]] = Spool(folder / "versions")
        self.links: Spool[LinkLine] = Spool(folder / "links")
        self.readings: Spool[ReadingLine] = Spool(folder / "readings")
        self.pictures: Spool[tuple[PictureLine, Sized]] = Spool(folder / "pictures")
        self.holdings: Spool[HoldingLine] = Spool(folder / "holdings")
        self.portraits: dict[UUID, UUID] = {}  # a picture's key, by its sheet's id
        self.readers: Mapping[str, Callable[[Any], None]] = {
            "page": self._page,
            "page_version": self._version,
            "link": self._link,
            "reading": self._reading,
            "picture": self._picture,
            "piece": self._piece,
            "holding": self._holding,
            "portrait": self._portrait,
        }
        self._members = members
        self._version_counts: Counter[UUID] = Counter()
        self._picture_keys: set[UUID] = set()
        self._portrayed: set[UUID] = set()
        self._bytes = 0
        # The page whose versions, or the picture whose pieces, are still to come.
        self._open_page: PageLine | None = None
        self._open_picture: PictureLine | None = None
        self._pieces: list[bytes] = []
        self._picture_bytes = 0

    def check_next(self, kind: str) -> None:
        """Call it for every line of the archive, before the line is read."""
        if self._open_page and kind != "page_version":
            raise Refusal("The page before this line lacks some of its versions.")
        if self._open_picture and kind != "piece":
            raise Refusal("The picture before this line lacks some of its pieces.")

    def _page(self, value: Any) -> None:
        page = validate(PageLine, value)
        _check_new(page.key, self._version_counts, "pages", MAX_PAGES)
        if page.owner:
            self._check_members(page.owner)
        self._open_page = page

    def _version(self, value: Any) -> None:
        page = self._open_page
        if page is None:
            raise Refusal("This version belongs to no page.")
        version = validate(VersionLine, value)
        self._check_members(version.editor, *version.audience)
        self._count(len((version.title + version.text + version.secret).encode()))
        self._version_counts[page.key] += 1
        number = self._version_counts[page.key]
        self.versions.extend([(page.key, number, version)])
        if number == page.versions:
            parts = {field: read_contents(getattr(version, field), field) for field in ("text", "secret")}
            self.pages.extend([(page, version, parts)])
            self._open_page = None

    def _link(self, value: Any) -> None:
        link = validate(LinkLine, value)
        self._check_members(link.writer)
        self._check_pages(link.page, *(target.page for target in link.targets if target.page))
        self.links.extend([link])

    def _reading(self, value: Any) -> None:
        reading = validate(ReadingLine, value)
        self._check_members(reading.reader)
        if reading.version > self._version_counts[reading.page]:
            raise Refusal("It names a version that the archive doesn't hold.")
        self.readings.extend([reading])

    def _picture(self, value: Any) -> None:
        picture = validate(PictureLine, value)
        _check_new(picture.key, self._picture_keys, "pictures", MAX_PICTURES)
        self._check_members(picture.uploader)
        self._picture_keys.add(picture.key)
        self._open_picture = picture

    def _piece(self, value: Any) -> None:
        picture = self._open_picture
        if picture is None:
            raise Refusal("This piece belongs to no picture.")
        try:
            piece = b64decode(value, validate=True)
        except (ValueError, TypeError):
            raise Refusal("A piece of a picture must be text in base64.") from None
        self._picture_bytes += len(piece)
        if self._picture_bytes > picture_limits.MAX_BYTES:
            raise Refusal(picture_limits.TOO_MANY_BYTES)
        self._pieces.append(piece)
        if len(self._pieces) == picture.pieces:
            sized = read_import(BytesIO(b"".join(self._pieces)))
            self._count(max(map(len, sized.files.values())))
            self.pictures.extend([(picture, sized)])
            self._open_picture, self._pieces, self._picture_bytes = None, [], 0

    def _holding(self, value: Any) -> None:
        holding = validate(HoldingLine, value)
        self._check_pages(holding.page)
        self._check_picture(holding.picture)
        self.holdings.extend([holding])

    def _portrait(self, value: Any) -> None:
        portrait = validate(PortraitLine, value)
        self._check_picture(portrait.picture)
        if portrait.character in self.portraits or portrait.picture in self._portrayed:
            raise Refusal("It repeats the sheet or the picture of a portrait before it.")
        self.portraits[portrait.character] = portrait.picture
        self._portrayed.add(portrait.picture)

    def _check_members(self, *keys: UUID) -> None:
        if any(str(key) not in self._members for key in keys):
            raise Refusal("It names a member whom the archive doesn't list.")

    def _check_pages(self, *keys: UUID) -> None:
        if any(key not in self._version_counts for key in keys):
            raise Refusal("It names a page that the archive doesn't hold.")

    def _check_picture(self, key: UUID) -> None:
        if key not in self._picture_keys:
            raise Refusal("It names a picture that the archive doesn't hold.")

    def _count(self, size: int) -> None:
        """A picture's smaller sizes aren't counted, or a full book might not fit when they are made again."""
        self._bytes += size
        if self._bytes > book_limit():
            raise Refusal(
                f"The book is larger than the {book_limit() // MEGABYTE:,} MB that a campaign can keep on "
                "this site. Ask its host for more room."
            )


def _check_new(key: UUID, found: Collection[UUID], what: str, most: int) -> None:
    if key in found:
        raise Refusal(f"It repeats one of the {what} before it.")
    if len(found) >= most:
        raise Refusal(f"An archive can hold at most {most:,} {what}.")
