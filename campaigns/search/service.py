"""Every kind of thing that can be found, in the order that it is shown."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from campaigns.models import Member
from campaigns.play.scenes import scene_for
from campaigns.search.hits import Found
from campaigns.search.in_book import find_pages
from campaigns.search.in_play import find_characters, find_entries, find_items
from campaigns.search.in_rules import find_any_spells, find_creatures, find_rules
from rules.core.searching import Search, fold
from rules.core.values import Frozen, Line

OF_EACH_KIND = 10
OF_ONE_KIND = 200


class Findable(StrEnum):
    PAGE = "page"
    CHARACTER = "character"
    ITEM = "item"
    SPELL = "spell"
    CREATURE = "creature"
    RULE = "rule"
    ENTRY = "entry"


class SearchQuery(Frozen):
    q: Line = Field(default="", description='Words, in any order. Takes "a phrase", -unwanted and OR.')
    kind: Findable | None = Field(default=None, description=f"Only this kind, and up to {OF_ONE_KIND} of it.")


class Group(NamedTuple):
    kind: Findable
    found: Found


def search_campaign(reader: Member, query: SearchQuery) -> list[Group]:
    """A kind that has the very name that was typed comes first. One with nothing to show is left out."""
    if not query.q:
        return []
    scene, search = scene_for(reader), Search(query.q)
    limit = OF_ONE_KIND if query.kind else OF_EACH_KIND
    finders: dict[Findable, Callable[[], Found]] = {
        Findable.PAGE: lambda: find_pages(reader, search, limit),
        Findable.CHARACTER: lambda: find_characters(reader, scene, search, limit),
        Findable.ITEM: lambda: find_items(reader, scene, search, limit),
        Findable.SPELL: lambda: find_any_spells(reader, scene, search, limit),
        Findable.CREATURE: lambda: find_creatures(reader, search, limit),
        Findable.RULE: lambda: find_rules(reader, scene, search, limit),
        Findable.ENTRY: lambda: find_entries(reader, query.q, limit),
    }
    groups = [Group(kind, finder()) for kind, finder in finders.items() if query.kind in (None, kind)]
    return sorted(
        (group for group in groups if group.found.hits or group.found.further),
        key=lambda group: not any(search.is_exactly(fold(hit.title)) for hit in group.found.hits),
    )
