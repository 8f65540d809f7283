"""How much one member may keep in a campaign's book.

Each has their own, so that a player can neither use up the GM's room nor measure what the GM has prepared.
"""

from django.conf import settings
from django.db.models import Sum

from campaigns.book.pictures.access import own_pictures
from campaigns.models import Member, PageVersion
from rules.errors import Refusal

MEGABYTE = 2**20


def bytes_used(member: Member) -> int:
    writing = PageVersion.objects.filter(editor=member).aggregate(sum=Sum("size", default=0))
    pictures = own_pictures(member).filter(uploader=member).aggregate(sum=Sum("size", default=0))
    return int(writing["sum"] + pictures["sum"])


def check_quota(member: Member, more: int) -> None:
    """Call it with the campaign locked."""
    if bytes_used(member) + more > settings.BOOK_QUOTA_BYTES:
        raise Refusal(
            f"You can keep {settings.BOOK_QUOTA_BYTES // MEGABYTE:,} MB in this campaign's book, and this "
            "would pass that. Delete pictures that you don't need, or ask the site's host for more room."
        )
