"""What one member may read of the book, as a zip that is made while it is sent."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.http import Http404, StreamingHttpResponse
from django.utils import timezone

from campaigns.book.access import readable_pages, readers_as_known
from campaigns.book.folder.front_matter import write_front_matter
from campaigns.book.folder.names import distinct_stems, picture_path
from campaigns.book.folder.prose import Prose
from campaigns.book.folder.secret_part import join_parts
from campaigns.book.links import destinations
from campaigns.book.markup.html import Destination
from campaigns.book.markup.parsing import PICTURE, WIKI_LINK, link_label
from campaigns.book.pictures.access import own_pictures, readable_pictures
from campaigns.book.pictures.storage import picture_bytes
from campaigns.book.reading.text import source_text
from campaigns.downloads import as_download
from campaigns.models import Member, Page
from rules.core.searching import fold_name

MEDIA_TYPE = "application/zip"
PAGES_AT_ONCE = 20
# After “](”, or after the “]:” of a reference.
PICTURE_ADDRESS = re.compile(rf"(\][(:] *<?){PICTURE.pattern}", re.IGNORECASE)


def download(reader: Member) -> StreamingHttpResponse:
    response = StreamingHttpResponse(zip_chunks(Folder(reader).files()), content_type=MEDIA_TYPE)
    as_download(response, reader.campaign.name, " book.zip")
    return response


class Folder:
    """Names depend only on what the reader may read, so a “(2)” gives away no hidden page."""

    def __init__(self, reader: Member) -> None:
        self._reader = reader
        self._stems = distinct_stems(dict(readable_pages(reader).order_by("pk").values_list("key", "title")))
        self._pictures = list(readable_pictures(reader).only("key").order_by("pk"))
        names = dict(own_pictures(reader).values_list("key", "name"))
        self._paths = {
            picture.key: picture_path(picture.key, names.get(picture.key, "Picture"))
            for picture in self._pictures
        }

    def files(self) -> Iterator[tuple[str, bytes]]:
        keys = list(self._stems)
        for start in range(0, len(keys), PAGES_AT_ONCE):
            pages = readable_pages(self._reader).filter(key__in=keys[start : start + PAGES_AT_ONCE])
            for page in pages.order_by("pk"):
                yield f"{self._stems[page.key]}.md", self._markdown(page).encode()
        for picture in self._pictures:
            # It may have been deleted since the download began.
            with suppress(Http404):
                yield self._paths[picture.key], picture_bytes(picture)

    def _markdown(self, page: Page) -> str:
        reader = self._reader
        written: dict[str, str] = {}
        text = self._for_obsidian(page, source_text(reader, page), written)
        secret = self._for_obsidian(page, page.secret, written) if reader.is_gm else ""
        properties = {
            "title": page.title,
            "kind": page.kind,
            "state": page.state,
            "readers": readers_as_known(reader, page),
            "shared": page.shared,
            "has_secret": bool(secret),
            "id": str(page.key),
            "links_as_written": written,
        }
        stated = {name: value for name, value in properties.items() if value or name == "shared"}
        return f"{write_front_matter(stated)}{join_parts(text, secret)}\n"

    def _for_obsidian(self, page: Page, text: str, written: dict[str, str]) -> str:
        """Each link that had to change is noted in `written`, so that an import can put it back.

        Otherwise a hidden page's new title would come back in a text that players read.
        """
        prose = Prose(text)
        labels = {link_label(link) for link in WIKI_LINK.finditer(text)}
        goals = destinations(self._reader, page, labels) if labels else {}

        def relink(link: re.Match[str]) -> str:
            label = link_label(link)
            target = self._target(label, goals[label]) if label in goals else label
            if target.casefold() == label.casefold():
                return link[0]
            inside = f"{target}{prose.bar(link.start())}{link['words'] or label}"
            written.setdefault(inside, link[0][2:-2])
            return f"[[{inside}]]"

        return Prose(prose.replace(WIKI_LINK, relink)).replace(PICTURE_ADDRESS, self._picture_address)

    def _target(self, label: str, goal: Destination) -> str:
        """A character has no file, so a link to one stays as it is."""
        if goal.key not in self._stems:
            return label
        name, _, heading = label.partition("#")
        if name and heading and fold_name(name) == fold_name(goal.title):
            return f"{self._stems[goal.key]}#{heading[:70]}"
        return self._stems[goal.key]

    def _picture_address(self, found: re.Match[str]) -> str:
        path = self._paths.get(UUID(found[2]))
        return found[1] + quote(path) if path else found[0]


class Outbox(io.RawIOBase):
    """A file that keeps only what has not been sent yet."""

    def __init__(self) -> None:
        self._waiting = io.BytesIO()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        return self._waiting.write(data)

    def take(self) -> bytes:
        taken, self._waiting = self._waiting, io.BytesIO()
        return taken.getvalue()


def zip_chunks(files: Iterator[tuple[str, bytes]]) -> Iterator[bytes]:
    outbox = Outbox()
    now = timezone.localtime().timetuple()[:6]
    with ZipFile(outbox, "w") as archive:
        for path, data in files:
            info = ZipInfo(path, now)
            info.external_attr = 0o644 << 16
            # Unpacked, since pictures are packed already and an import refuses a zip that expands too far.
            # Some programs read a streamed zip only if it is “deflated”.
            archive.writestr(info, data, ZIP_DEFLATED, compresslevel=0)
            yield outbox.take()
    yield outbox.take()
