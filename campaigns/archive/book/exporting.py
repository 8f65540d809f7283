"""The book as it stood at one instant, a line at a time."""

from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from django.db.models import Max, QuerySet
from django.http import Http404

from campaigns.archive.book.spool import Spool
from campaigns.book.pictures.storage import picture_bytes
from campaigns.book.versions.known import WRITING_FIELDS
from campaigns.models import Campaign, Page, PageLink, PagePicture, PageRead, PageVersion, Picture, Portrait

PIECE_BYTES = 3 * 2**18
VERSIONS_AT_ONCE = 10

Row = dict[str, Any]


class BookSnapshot:
    """Make it with the campaign locked. It notes the small rows that can change, in `folder`.

    Versions and pictures' files never change, so those are read later, as they are sent.
    """

    def __init__(self, campaign: Campaign, folder: Path) -> None:
        self._spools: dict[str, Spool[Row]] = {}
        pages = Page.objects.filter(campaign=campaign).annotate(last=Max("versions__number"))
        rows = {
            "page": _rows(pages, "key", "deleted", "night", "pk", owner="owner__key", versions="last"),
            "link": _links(campaign),
            "reading": _rows(
                PageRead.objects.filter(page__campaign=campaign),
                reader="reader__key",
                page="page__key",
                version="version__number",
            ),
            "picture": _rows(
                Picture.objects.filter(campaign=campaign),
                "key",
                "by_gm",
                "name",
                "at",
                "pk",
                uploader="uploader__key",
            ),
            "holding": _rows(
                PagePicture.objects.filter(page__campaign=campaign),
                "in_secret",
                "taken_out",
                page="page__key",
                picture="picture__key",
            ),
            "portrait": _rows(
                Portrait.objects.filter(campaign=campaign), "character", picture="picture__key"
            ),
        }
        for kind, found in rows.items():
            self._spools[kind] = Spool(folder / kind)
            self._spools[kind].extend(found)

    def lines(self) -> Iterator[tuple[str, object]]:
        for page in self._spools["page"]:
            pk = page.pop("pk")
            yield "page", page
            yield from (("page_version", version) for version in _versions(pk, page["versions"]))
        for kind in ("link", "reading"):
            yield from ((kind, row) for row in self._spools[kind])
        deleted_since = set()
        for picture in self._spools["picture"]:
            try:
                data = picture_bytes(Picture(pk=picture.pop("pk")))
            except Http404:
                deleted_since.add(picture["key"])
                continue
            starts = range(0, len(data), PIECE_BYTES)
            yield "picture", picture | {"pieces": len(starts)}
            yield from (("piece", b64encode(data[start : start + PIECE_BYTES]).decode()) for start in starts)
        for kind in ("holding", "portrait"):
            yield from ((kind, row) for row in self._spools[kind] if row["picture"] not in deleted_since)


def _rows(found: QuerySet[Any], *names: str, **lookups: str) -> Iterator[Row]:
    for values in found.order_by("pk").values_list(*names, *lookups.values()).iterator():
        yield dict(zip([*names, *lookups], values, strict=True))


def _links(campaign: Campaign) -> Iterator[Row]:
    links = PageLink.objects.filter(page__campaign=campaign).order_by("pk", "targets__pk")
    columns = (
        "pk",
        "page__key",
        "label",
        "in_secret",
        "writer__key",
        "targets__page__key",
        "targets__character",
    )
    for (_, page, label, in_secret, writer), rows in groupby(
        links.values_list(*columns).iterator(), lambda row: row[:5]
    ):
        targets = [{"page": to} if to else {"character": sheet} for *_, to, sheet in rows if to or sheet]
        yield {"page": page, "label": label, "in_secret": in_secret, "writer": writer, "targets": targets}


def _versions(page_pk: int, last: int) -> Iterator[Row]:
    for first in range(1, last + 1, VERSIONS_AT_ONCE):
        numbers = (first, min(first + VERSIONS_AT_ONCE - 1, last))
        versions = PageVersion.objects.filter(page=page_pk, number__range=numbers)
        # Read whole, so that no query stays open while a slow reader is sent them.
        for row in list(_rows(versions, "at", *WRITING_FIELDS, editor="editor__key")):
            yield row | {"state": row["state"] or None, "audience": row["audience"].split()}
