"""How much one member may keep in a campaign's book.

Each has their own, so that a player can neither use up the GM's room nor measure what the GM has prepared.
"""

from django.conf import settings
from django.db.models import Sum

from campaigns.book.pictures.access import own_pictures
from campaigns.models import Member, PageVersion, Picture
from rules.errors import Refusal

MEGABYTE = 2**20
# The whole book has a limit too, so that its archive always fits in `MAX_UPLOAD_BYTES`.
QUOTAS_A_BOOK = 3


def bytes_used(member: Member) -> int:
    writing = PageVersion.objects.filter(editor=member).aggregate(sum=Sum("known_size", default=0))
    pictures = own_pictures(member).filter(uploader=member).aggregate(sum=Sum("size", default=0))
    return int(writing["sum"] + pictures["sum"])


def book_limit() -> int:
    return QUOTAS_A_BOOK * settings.BOOK_QUOTA_BYTES


def _book_bytes(member: Member) -> int:
    versions = PageVersion.objects.filter(editor__campaign=member.campaign_id)
    pictures = Picture.objects.filter(campaign=member.campaign_id)
    return sum(rows.aggregate(sum=Sum("size", default=0))["sum"] for rows in (versions, pictures))


class Room:
    """What a member may still add, counted down as an import reads its files."""

    def __init__(self, member: Member) -> None:
        self._own = settings.BOOK_QUOTA_BYTES - bytes_used(member)
        self._in_book = book_limit() - _book_bytes(member)

    def take(self, size: int) -> None:
        self._own -= size
        self._in_book -= size
        if self._own < 0:
            raise Refusal(
                f"You can keep {settings.BOOK_QUOTA_BYTES // MEGABYTE:,} MB in this campaign's book, and "
                "this would pass that. Delete pictures that you don't need, or ask the site's host for more "
                "room."
            )
        if self._in_book < 0:
            raise Refusal(
                f"A campaign's book can hold {book_limit() // MEGABYTE:,} MB in all, and this would pass "
                "that. A GM can delete pictures, or ask the site's host for more room."
            )


def check_quota(member: Member, more: int) -> None:
    """Call it with the campaign locked."""
    Room(member).take(more)
