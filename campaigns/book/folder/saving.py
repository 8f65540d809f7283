"""What `service.save_version` does for one page, done for many in a few queries, since the lock is held."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max

from campaigns.book.indexing import Contents, new_words
from campaigns.book.links import link_key
from campaigns.book.versions.known import snapshot
from campaigns.models import Member, Page, PageLink, PagePicture, PageRead, PageVersion, PageWords
from rules.core.searching import fold_name


class Change(NamedTuple):
    page: Page  # new, or changed and not yet saved
    parts: Mapping[str, Contents]  # the texts that changed


def save_versions(gm: Member, changes: Sequence[Change], picture_pks: Mapping[UUID, int]) -> None:
    """The quota is not checked, and new links get no targets."""
    pages = [change.page for change in changes]
    for page in pages:
        page.title_key = fold_name(page.title)
        if page.pk:
            page.save()
    Page.objects.bulk_create(page for page in pages if not page.pk)

    latest = dict(PageVersion.objects.filter(page__in=pages).values_list("page").annotate(Max("number")))
    versions = PageVersion.objects.bulk_create(
        snapshot(page, gm, latest.get(page.pk, 0) + 1) for page in pages
    )
    PageRead.objects.filter(reader=gm, page__in=pages).delete()
    PageRead.objects.bulk_create(PageRead(reader=gm, page=each.page, version=each) for each in versions)

    for field in ("text", "secret"):
        contents = {page: parts[field] for page, parts in changes if field in parts}
        PageWords.objects.bulk_create(
            [new_words(page, {field: part}) for page, part in contents.items()],
            update_conflicts=True,
            unique_fields=["page"],
            update_fields=[field, f"folded_{field}"],
        )
        _save_links(gm, contents, in_secret=field == "secret")
        _hold_pictures(contents, picture_pks, in_secret=field == "secret")


def _save_links(gm: Member, contents: Mapping[Page, Contents], *, in_secret: bool) -> None:
    saved = PageLink.objects.filter(page__in=list(contents), in_secret=in_secret)
    old = {(page, label): pk for page, label, pk in saved.values_list("page", "label", "pk")}
    wanted = [(page.pk, label) for page, part in contents.items() for label in part.labels]
    saved.filter(pk__in=[old[link] for link in old.keys() - set(wanted)]).delete()
    PageLink.objects.bulk_create(
        PageLink(page_id=page, label=label, title_key=link_key(label), in_secret=in_secret, writer=gm)
        for page, label in wanted
        if (page, label) not in old
    )


def _hold_pictures(contents: Mapping[Page, Contents], pks: Mapping[UUID, int], *, in_secret: bool) -> None:
    held = PagePicture.objects.filter(page__in=list(contents), in_secret=in_secret)
    old = {(page, picture): pk for page, picture, pk in held.values_list("page", "picture", "pk")}
    wanted = {(page.pk, pks[key]) for page, part in contents.items() for key in part.pictures if key in pks}
    held.update(taken_out=True)
    held.filter(pk__in=[old[pair] for pair in wanted & old.keys()]).update(taken_out=False)
    PagePicture.objects.bulk_create(
        PagePicture(page_id=page, picture_id=picture, in_secret=in_secret)
        for page, picture in wanted - old.keys()
    )
