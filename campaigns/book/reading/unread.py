"""Which pages are new to a member, or have changed since they last opened them."""

from typing import NamedTuple

from django.db.models import F, OuterRef, Q, Subquery

from campaigns.book.access import readable_pages
from campaigns.log.writer import write_turn
from campaigns.models import Member, Page, PageRead, PageVersion


class Unread(NamedTuple):
    page: Page
    changed: bool  # they have read an earlier version


def mark_read(reader: Member, page: Page) -> None:
    latest = page.versions.values_list("pk", flat=True).latest("number")
    if not PageRead.objects.filter(reader=reader, page=page, version=latest).exists():
        with write_turn():
            PageRead.objects.update_or_create(reader=reader, page=page, defaults={"version_id": latest})


def unread_pages(reader: Member) -> list[Unread]:
    """By title. To a player, a page whose secret part alone has changed is as it was."""
    telling = "number" if reader.is_gm else "digest"
    latest = PageVersion.objects.filter(page=OuterRef("pk")).order_by("-number").values(telling)[:1]
    read = PageRead.objects.filter(reader=reader, page=OuterRef("pk")).values(f"version__{telling}")
    pages = (
        readable_pages(reader)
        .only("key", "title", "kind")
        .annotate(latest=Subquery(latest), read=Subquery(read))
        .filter(Q(read=None) | ~Q(read=F("latest")))
    )
    return [Unread(page, changed=page.read is not None) for page in pages.order_by("title_key", "pk")]
