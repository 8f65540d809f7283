"""The rows that are worked out from a page's text: its links, the pictures that it holds, and its words."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from campaigns.book.links import save_links
from campaigns.book.markup.parsing import parse
from campaigns.models import Member, Page, PagePicture, PageWords, Picture
from rules.core.searching import fold


class Contents(NamedTuple):
    """What one part of a page holds."""

    labels: list[str]
    pictures: set[UUID]
    words: str


def read_contents(text: str, field: str) -> Contents:
    """This is slow for a long text, so do it before the campaign is locked."""
    parsed = parse(text, field)
    return Contents(parsed.labels, parsed.pictures, fold(parsed.plain_text))


def index_part(page: Page, writer: Member, field: str, contents: Contents) -> None:
    """`field` is "text" or "secret"."""
    in_secret = field == "secret"
    save_links(page, writer, contents.labels, in_secret=in_secret)
    _hold_pictures(page, writer, contents.pictures, in_secret=in_secret)
    PageWords.objects.update_or_create(page=page, defaults={field: contents.words})


def _hold_pictures(page: Page, writer: Member, keys: Collection[UUID], *, in_secret: bool) -> None:
    """Only pictures that the writer may see, or naming one in a page would be a way to see it."""
    held = page.held_pictures.filter(in_secret=in_secret)
    held.exclude(picture__key__in=keys).delete()
    seen = Picture.objects.filter(campaign_id=page.campaign_id, key__in=keys)
    if not writer.is_gm:
        seen = seen.filter(uploader=writer)
    PagePicture.objects.bulk_create(
        PagePicture(page=page, picture=picture, in_secret=in_secret)
        for picture in seen.exclude(pk__in=held.values("picture"))
    )
