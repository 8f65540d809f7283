"""Writing a checked book into a campaign that nobody can see yet, in short transactions."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeVar
from uuid import UUID

from campaigns.archive.book.checking import CheckedBook
from campaigns.archive.book.lines import (
    HoldingLine,
    LinkLine,
    PageLine,
    PictureLine,
    ReadingLine,
    VersionLine,
)
from campaigns.archive.turns import short_turn
from campaigns.book.indexing import Contents, new_words
from campaigns.book.links import link_key
from campaigns.book.pictures.sizes import Sized
from campaigns.book.versions.known import snapshot
from campaigns.models import (
    Campaign,
    LinkTarget,
    Member,
    Page,
    PageLink,
    PagePicture,
    PageRead,
    PageVersion,
    PageWords,
    Picture,
    PictureFile,
    Portrait,
)
from rules.core.searching import fold_name

TEXTS_AT_ONCE = 20
ROWS_AT_ONCE = 200

V = TypeVar("V")


class BookWriter:
    def __init__(self, campaign: Campaign, members: Mapping[str, Member]) -> None:
        self._campaign = campaign
        self._members = {member.key: member for member in members.values()}
        self._page_pks: dict[UUID, int] = {}
        self._owners: dict[UUID, Member | None] = {}
        self._picture_pks: dict[UUID, int] = {}

    def write(self, book: CheckedBook) -> None:
        _in_turns(self._pages, book.pages, TEXTS_AT_ONCE)
        _in_turns(self._versions, book.versions, TEXTS_AT_ONCE)
        _in_turns(self._links, book.links, ROWS_AT_ONCE)
        _in_turns(self._readings, book.readings, ROWS_AT_ONCE)
        _in_turns(self._pictures, book.pictures, 1)
        _in_turns(self._holdings, book.holdings, ROWS_AT_ONCE)
        _in_turns(self._portraits, book.portraits.items(), ROWS_AT_ONCE)

    def _pages(self, batch: list[tuple[PageLine, VersionLine, dict[str, Contents]]]) -> None:
        pages = Page.objects.bulk_create(
            Page(
                campaign=self._campaign,
                key=line.key,
                owner=self._members[line.owner] if line.owner else None,
                deleted=line.deleted,
                night=line.night,
                title_key=fold_name(latest.title),
                **_writing(latest),
            )
            for line, latest, _ in batch
        )
        PageWords.objects.bulk_create(
            new_words(page, parts) for page, (*_, parts) in zip(pages, batch, strict=True)
        )
        for page in pages:
            self._page_pks[page.key], self._owners[page.key] = page.pk, page.owner

    def _versions(self, batch: list[tuple[UUID, int, VersionLine]]) -> None:
        versions = []
        for key, number, line in batch:
            as_it_was = Page(pk=self._page_pks[key], owner=self._owners[key], **_writing(line))
            version = snapshot(as_it_was, self._members[line.editor], number)
            version.at = line.at
            versions.append(version)
        PageVersion.objects.bulk_create(versions)

    def _links(self, batch: list[LinkLine]) -> None:
        links = PageLink.objects.bulk_create(
            PageLink(
                page_id=self._page_pks[line.page],
                label=line.label,
                title_key=link_key(line.label),
                in_secret=line.in_secret,
                writer=self._members[line.writer],
            )
            for line in batch
        )
        LinkTarget.objects.bulk_create(
            LinkTarget(
                link=link, page_id=self._page_pks[to.page] if to.page else None, character=to.character
            )
            for link, line in zip(links, batch, strict=True)
            for to in line.targets
        )

    def _readings(self, batch: list[ReadingLine]) -> None:
        versions = PageVersion.objects.filter(
            page__in={self._page_pks[line.page] for line in batch},
            number__in={line.version for line in batch},
        )
        pks = {(page, number): pk for page, number, pk in versions.values_list("page", "number", "pk")}
        readings = [
            PageRead(
                reader=self._members[line.reader],
                page_id=self._page_pks[line.page],
                version_id=pks[self._page_pks[line.page], line.version],
            )
            for line in batch
        ]
        # If a member's reading of a page is there twice, the first stands.
        PageRead.objects.bulk_create(readings, ignore_conflicts=True)

    def _pictures(self, batch: list[tuple[PictureLine, Sized]]) -> None:
        for line, sized in batch:
            picture = Picture.objects.create(
                campaign=self._campaign,
                uploader=self._members[line.uploader],
                width=sized.width,
                height=sized.height,
                size=sum(map(len, sized.files.values())),
                **line.model_dump(include={"key", "by_gm", "name", "at"}),
            )
            for size, data in sized.files.items():
                PictureFile.objects.create(picture=picture, size=size, data=data)
            self._picture_pks[line.key] = picture.pk

    def _holdings(self, batch: list[HoldingLine]) -> None:
        PagePicture.objects.bulk_create(
            PagePicture(
                page_id=self._page_pks[line.page],
                picture_id=self._picture_pks[line.picture],
                in_secret=line.in_secret,
                taken_out=line.taken_out,
            )
            for line in batch
        )

    def _portraits(self, batch: list[tuple[UUID, UUID]]) -> None:
        Portrait.objects.bulk_create(
            Portrait(campaign=self._campaign, character=sheet, picture_id=self._picture_pks[picture])
            for sheet, picture in batch
        )


def _writing(version: VersionLine) -> dict[str, Any]:
    stored = {"state": version.state or "", "audience": " ".join(sorted(set(map(str, version.audience))))}
    return version.model_dump(exclude={"editor", "at"}) | stored


def _in_turns(write: Callable[[list[V]], None], values: Iterable[V], size: int) -> None:
    remaining: Iterator[V] = iter(values)
    while batch := list(islice(remaining, size)):
        with short_turn():
            write(batch)
