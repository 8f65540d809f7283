"""Which pictures a page holds, and so shows to its readers."""

from collections.abc import Collection
from uuid import UUID

from campaigns.book.pictures.access import own_pictures
from campaigns.models import Member, Page, PagePicture


def hold_pictures(page: Page, writer: Member, keys: Collection[UUID], *, in_secret: bool) -> None:
    """A writer adds only their own, or naming a picture in a page would be a way to see it.

    Any editor can put back one that the page held before, as when they bring back an older version.
    """
    held = page.held_pictures.filter(in_secret=in_secret)
    held.exclude(picture__key__in=keys).update(taken_out=True)
    held.filter(picture__key__in=keys).update(taken_out=False)
    new = own_pictures(writer).filter(key__in=keys, portrait=None).exclude(pk__in=held.values("picture"))
    PagePicture.objects.bulk_create(
        PagePicture(page=page, picture=picture, in_secret=in_secret) for picture in new
    )
