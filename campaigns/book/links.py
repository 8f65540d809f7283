"""Where a `[[link]]` leads, for one reader.

A link remembers what it has led to, so a rename rewrites no text and tells no one the new title. It leads to
the first of those that the reader may open, or else to whatever they may open that has its label as a name.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.book.access import LONG_COLUMNS, may_read, readable_pages
from campaigns.book.markup.html import Destination
from campaigns.models import LinkTarget, Member, Page, PageLink
from campaigns.play.scenes import make_scene, scene_for
from campaigns.play.state import State
from rules.core.scene import Scene
from rules.core.searching import fold_name
from rules.core.sheet import Sheet, Stage
from rules.core.values import name_key
from rules.dice.source import TypedDice


def link_key(label: str) -> str:
    """What a link is filed under, so that its page finds it even if it names a heading."""
    return fold_name(_names_meant(label)[-1])


def linkable_sheets(reader: Member) -> list[Sheet]:
    """The sheets whose page this member may open."""
    scene = scene_for(reader)
    return [sheet for sheet in scene.sheets.values() if _may_open(scene, sheet)]


def _may_open(scene: Scene[Any, Any], sheet: Sheet) -> bool:
    return scene.controls(sheet) or (scene.sees(sheet) and sheet.stage != Stage.CREATING)


class Resolver:
    """Follows some links for one reader, in a few queries however many there are."""

    def __init__(self, reader: Member, links: Collection[PageLink]) -> None:
        self._reader = reader
        self._targets: dict[int, list[LinkTarget]] = defaultdict(list)
        for target in LinkTarget.objects.filter(link__in=[link for link in links if link.pk]).order_by("pk"):
            self._targets[target.link_id].append(target)
        remembered = {target.page_id for targets in self._targets.values() for target in targets}
        titles = {fold_name(name) for link in links for name in _names_meant(link.label)}
        pages = readable_pages(reader).only("key", "title", "title_key")
        # Apart, so that each query can use its index.
        self._pages = {page.pk: page for page in pages.filter(pk__in=remembered - {None})}
        self._titled: dict[str, list[Page]] = defaultdict(list)
        for page in sorted(pages.filter(title_key__in=titles), key=lambda page: page.pk):
            self._titled[page.title_key].append(page)

    def follow(self, link: PageLink) -> Page | Sheet | None:
        for target in self._targets[link.pk]:
            if target.page_id in self._pages:
                return self._pages[target.page_id]
            if target.character and str(target.character) in self._sheets:
                return self._sheets[str(target.character)]
        for name in _names_meant(link.label):
            if pages := self._titled.get(fold_name(name)):
                return next((page for page in pages if name_key(page.title) == name_key(name)), pages[0])
            if sheet := self._named_sheets.get(fold_name(name)):
                return sheet
        return None

    def new_targets(self, links: Iterable[PageLink]) -> list[LinkTarget]:
        """Rows, not yet saved, by which these links will remember where they lead now."""
        targets = []
        for link in links:
            found = self.follow(link)
            if isinstance(found, Page):
                targets.append(LinkTarget(link=link, page=found))
            elif found:
                targets.append(LinkTarget(link=link, character=found.id))
        return targets

    def destination(self, link: PageLink) -> Destination | None:
        found = self.follow(link)
        if found is None:
            return None
        if isinstance(found, Page):
            route, key, title = "book-page", found.key, found.title
        else:
            route, key, title = "character", UUID(found.id), found.name
        renamed = not _names(link, title)
        return Destination(key, title, reverse(route, args=[self._reader.campaign_id, key]), renamed)

    @cached_property
    def _sheets(self) -> Mapping[str, Sheet]:
        return {sheet.id: sheet for sheet in linkable_sheets(self._reader)}

    @cached_property
    def _named_sheets(self) -> Mapping[str, Sheet]:
        return {fold_name(sheet.name): sheet for sheet in reversed(list(self._sheets.values()))}


def _names_meant(label: str) -> list[str]:
    """“Room #3” is a title, but “Inn#Cellar” is Obsidian's way to name a heading of the page “Inn”."""
    page, _, heading = label.partition("#")
    return [label, page] if page and heading else [label]


def destinations(reader: Member, page: Page | None, labels: Iterable[str]) -> dict[str, Destination]:
    """By label, for those that lead somewhere. The labels need not be saved yet, nor the page."""
    saved = _known_links(reader).filter(page=page).order_by("-in_secret") if page else []
    by_label = {link.label: link for link in saved}
    links = [by_label.get(label) or PageLink(label=label) for label in labels]
    resolver = Resolver(reader, links)
    return {link.label: goal for link in links if (goal := resolver.destination(link))}


def pages_linking_to(reader: Member, goal: Page | Sheet) -> list[Page]:
    """By title."""
    if isinstance(goal, Page):
        remembering, name = LinkTarget.objects.filter(page=goal), goal.title
    else:
        remembering, name = LinkTarget.objects.filter(character=goal.id), goal.name
    maybe = PageLink.objects.filter(Q(pk__in=remembering.values("link")) | _may_name(name))
    links = [
        link
        for link in maybe.select_related("page").defer(*(f"page__{column}" for column in LONG_COLUMNS))
        if _is_known(reader, link)
    ]
    resolver = Resolver(reader, links)
    pages = {link.page for link in links if resolver.follow(link) == goal and link.page != goal}
    return sorted(pages, key=lambda page: (page.title_key, page.pk))


def _may_name(name: str) -> Q:
    """Every link that names this, and a few more: “Room #3” is filed under “room”."""
    words = fold_name(name).split(" ")
    return Q(title_key__in={link_key(name), *(" ".join(words[: last + 1]) for last in range(len(words)))})


def _links_naming(campaign_id: UUID, name: str) -> QuerySet[PageLink]:
    links = PageLink.objects.filter(_may_name(name), page__campaign_id=campaign_id)
    return links.select_related("writer")


def _names(link: PageLink, name: str) -> bool:
    return fold_name(name) in map(fold_name, _names_meant(link.label))


def _known_links(reader: Member) -> QuerySet[PageLink]:
    return PageLink.objects.all() if reader.is_gm else PageLink.objects.filter(in_secret=False)


def _is_known(reader: Member, link: PageLink) -> bool:
    page = link.page
    in_book = page.campaign_id == reader.campaign_id and page.deleted is None
    return in_book and may_read(reader, page) and (reader.is_gm or not link.in_secret)


def save_links(page: Page, writer: Member, labels: Collection[str], *, in_secret: bool) -> None:
    """Record the links of one part of a page. Those that it already had lead where they did."""
    saved = page.links.filter(in_secret=in_secret)
    saved.exclude(label__in=labels).delete()
    kept = set(saved.values_list("label", flat=True))
    new = [
        PageLink(page=page, label=label, title_key=link_key(label), in_secret=in_secret, writer=writer)
        for label in labels
        if label not in kept
    ]
    resolver = Resolver(writer, new)
    LinkTarget.objects.bulk_create(resolver.new_targets(PageLink.objects.bulk_create(new)))


def keep_links_to(page: Page) -> None:
    """Before a page loses its title, have the links that find it by that title remember it.

    Not those whose writer can't read it: a player's guess at a hidden title must lead nowhere later.
    """
    LinkTarget.objects.bulk_create(
        LinkTarget(link=link, page=page)
        for link in _links_naming(page.campaign_id, page.title).exclude(targets__page=page)
        if _names(link, page.title) and may_read(link.writer, page)
    )


def keep_links_to_sheets(actor: Member, before: State, changed: Iterable[Sheet]) -> None:
    """As `keep_links_to`, for those of the sheets that an action has renamed."""
    for sheet in changed:
        old = before.sheets.get(sheet.id)
        if old is None or old.name == sheet.name:
            continue
        LinkTarget.objects.bulk_create(
            LinkTarget(link=link, character=old.id)
            for link in _links_naming(actor.campaign_id, old.name).exclude(targets__character=old.id)
            if _names(link, old.name) and _may_open(make_scene(link.writer, before, TypedDice([])), old)
        )
