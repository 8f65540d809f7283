"""A page's versions, as one reader knows them.

A player knows only those that they could read at the time, and none that changed only what is hidden from
them. They are numbered without gaps, so the numbers give nothing away.
"""

import json
from collections.abc import Sequence
from hashlib import sha256

from django.http import Http404

from campaigns.book.access import LONG_COLUMNS, knows_readers, may_read
from campaigns.models import Member, Page, PageVersion, Writing

WRITING_FIELDS = [field.name for field in Writing._meta.get_fields()]


def snapshot(page: Page, editor: Member, number: int) -> PageVersion:
    """The page as it stands, as a version that is not yet saved."""
    seen = [page.title, page.kind, page.state, page.text, page.shared]
    open_size = len((page.title + page.text).encode())
    size = open_size + len(page.secret.encode())
    return PageVersion(
        page=page,
        number=number,
        editor=editor,
        digest=sha256(json.dumps(seen).encode()).hexdigest(),
        size=size,
        known_size=size if editor.is_gm else open_size,
        **{name: getattr(page, name) for name in WRITING_FIELDS},
    )


def versions_by_page(reader: Member, pages: Sequence[Page]) -> dict[int, list[PageVersion]]:
    """Oldest first, by each page's `pk`, with their texts left unread."""
    by_pk = {page.pk: page for page in pages}
    known: dict[int, list[PageVersion]] = {pk: [] for pk in by_pk}
    versions = PageVersion.objects.filter(page__in=by_pk).defer(*LONG_COLUMNS).select_related("editor")
    for version in versions.order_by("number"):
        earlier, page = known[version.page_id], by_pk[version.page_id]
        unchanged = bool(earlier) and _look_alike(reader, page, earlier[-1], version)
        if reader.is_gm or (may_read(reader, page, version) and not unchanged):
            earlier.append(version)
    return known


def _look_alike(player: Member, page: Page, before: PageVersion, after: PageVersion) -> bool:
    if knows_readers(player, page, after) and readers_differ(before, after):
        return False
    return before.digest == after.digest


def readers_differ(before: PageVersion, after: PageVersion) -> bool:
    return (before.for_everyone, before.audience) != (after.for_everyone, after.audience)


def known_versions(reader: Member, page: Page) -> list[PageVersion]:
    """Oldest first. To this reader, the page's `version` is how many there are."""
    return versions_by_page(reader, [page])[page.pk]


def access_version(reader: Member, page: Page, number: int) -> PageVersion:
    """`number` is as this reader counts, from 1. The version's `secret` is still for GMs alone."""
    versions = known_versions(reader, page)
    if not 1 <= number <= len(versions):
        raise Http404("This page has no such version.")
    return PageVersion.objects.select_related("editor").get(pk=versions[number - 1].pk)
