"""Bringing a folder into the book, all or nothing."""

from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from uuid import UUID

from campaigns.access import Visitor
from campaigns.acting import as_gm
from campaigns.book.folder.preparing import Note, Prepared
from campaigns.book.folder.report import Report
from campaigns.book.folder.saving import Change, save_versions
from campaigns.book.folder.unzipping import Upload
from campaigns.book.links import Resolver, keep_links_to
from campaigns.book.pictures.access import own_pictures
from campaigns.book.pictures.storage import store_picture
from campaigns.book.quota import check_quota
from campaigns.book.versions.known import WRITING_FIELDS
from campaigns.models import Kind, LinkTarget, Member, Page, PageLink, QuestState

PAGES_AT_ONCE = 25


def import_folder(
    *, user: Visitor, campaign_id: UUID, file: IO[bytes], name: str = "", replace: bool = False
) -> Report:
    """A page that the book already has is left alone, unless `replace` makes the file its next version."""
    # Whoever would be refused anyway is refused before the slow part.
    with as_gm(user, campaign_id) as acting:
        acting.refuse_if_archived()
    with TemporaryDirectory(prefix="iridium-import-") as folder:
        prepared = Prepared(acting.member, Upload(file, name), Path(folder))
        prepared.read_all()
        with as_gm(user, campaign_id) as acting:
            acting.refuse_if_archived()
            Writer(acting.member, prepared, replace=replace).write()
    return prepared.report


class Writer:
    """It runs with the campaign locked, so pages are written many to a query."""

    def __init__(self, gm: Member, prepared: Prepared, *, replace: bool) -> None:
        self._gm = gm
        self._prepared = prepared
        self._report = prepared.report
        self._replace = replace
        self._members = {str(key) for key in gm.campaign.members.values_list("key", flat=True)}
        self._pictures = dict(own_pictures(gm).values_list("key", "pk"))
        self._pages = Page.objects.filter(campaign=gm.campaign)
        self._written: list[str] = []  # pages' keys

    def write(self) -> None:
        self._add_pictures()
        for keys in _batches(list(self._prepared.notes)):
            here = {str(page.key): page for page in self._pages.filter(key__in=keys)}
            found = [self._meet(here[key]) if key in here else self._new(key) for key in keys]
            changes = [change for change in found if change]
            save_versions(self._gm, changes, self._pictures)
            self._written += [str(change.page.key) for change in changes]
        if self._written:
            check_quota(self._gm, 0)
        page_pks = dict(self._pages.values_list("key", "pk"))
        for keys in _batches(self._written):
            self._bind_links(keys, page_pks)

    def _add_pictures(self) -> None:
        for key, (name, sized) in self._prepared.pictures.items():
            if UUID(key) not in self._pictures:
                self._pictures[UUID(key)] = store_picture(self._gm, sized, name, UUID(key)).pk
                self._report.pictures += 1

    def _new(self, key: str) -> Change:
        page, note = Page(campaign=self._gm.campaign, key=UUID(key)), self._prepared.notes[key]
        self._fill(page, note)
        self._report.added += 1
        return Change(page, note.parts)

    def _meet(self, page: Page) -> Change | None:
        """The book has this file's page already."""
        note = self._prepared.notes[str(page.key)]
        before = copy(page)
        self._fill(page, note)
        changed = {name for name in WRITING_FIELDS if getattr(page, name) != getattr(before, name)}
        if page.deleted:
            self._report.kept += 1
            self._report.remark(note.path, "Left out: its page is deleted here. Bring that back first.")
        elif not changed:
            self._report.unchanged += 1
        elif not self._replace:
            self._report.kept += 1
            self._report.remark(note.path, f"Left out: it differs from “{before.title}”, which is here.")
        else:
            if "title" in changed:
                keep_links_to(before)
            self._report.replaced += 1
            return Change(page, {field: part for field, part in note.parts.items() if field in changed})
        return None

    def _fill(self, page: Page, note: Note) -> None:
        """What the file doesn't say stays as it is, so a player's copy erases no secret part."""
        inputs = note.inputs
        page.title, page.text = inputs.title, inputs.text or ""
        page.secret = inputs.secret or page.secret
        page.kind = inputs.kind or page.kind
        page.state = (inputs.state or page.state or QuestState.OPEN) if page.kind == Kind.QUEST else ""
        if inputs.shared is not None:
            page.shared = inputs.shared
        if inputs.readers is not None:
            chosen = set(inputs.readers) if isinstance(inputs.readers, list) else set()
            page.for_everyone = inputs.readers == "everyone"
            page.audience = " ".join(sorted(chosen & self._members))
            if chosen - self._members:
                self._report.remark(note.path, "Its readers who are not in this campaign are left out.")

    def _bind_links(self, keys: Sequence[str], page_pks: dict[UUID, int]) -> None:
        """A link leads to the file that it named, or else to what has its label as a name."""
        meant = {page_pks[UUID(key)]: self._prepared.notes[key].targets for key in keys}
        links = list(PageLink.objects.filter(page__in=meant))
        to_files = [link for link in links if link.label in meant[link.page_id]]
        LinkTarget.objects.filter(link__in=to_files).delete()
        targets = [
            LinkTarget(link=link, page_id=page_pks[meant[link.page_id][link.label]]) for link in to_files
        ]
        bound = set(LinkTarget.objects.filter(link__page__in=meant).values_list("link", flat=True))
        others = [link for link in links if link.label not in meant[link.page_id] and link.pk not in bound]
        LinkTarget.objects.bulk_create(targets + Resolver(self._gm, others).new_targets(others))


def _batches(keys: list[str]) -> Iterator[list[str]]:
    for start in range(0, len(keys), PAGES_AT_ONCE):
        yield keys[start : start + PAGES_AT_ONCE]
