"""Searching the rules, the spells and the bestiary."""

from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from campaigns.bestiary.browsing import CreatureSearch
from campaigns.models import Member
from campaigns.rulebook import chapters
from campaigns.rulebook.spells import find_spells
from campaigns.search.hits import Found, Hit, best, excerpt
from campaigns.search.in_play import known_spells
from characters.bestiary import creatures_of, details_of
from rules.core.scene import Scene
from rules.core.searching import Search


def find_any_spells(reader: Member, scene: Scene[Any, Any], search: Search, limit: int) -> Found:
    if not scene.game.has_spell_list:
        return best(search, known_spells(reader, scene, search), limit)
    list_url = reverse("spells", args=[reader.campaign_id])
    hits = (
        Hit(
            spell.name,
            f"{list_url}?{urlencode({'q': spell.name})}",
            f"Level {spell.level} {spell.school}".strip(),
            spell.description,
        )
        for spell in find_spells(scene.game.listed_spells(scene.table), search.typed, None, "")
    )
    return best(search, hits, limit)


def find_creatures(reader: Member, search: Search, limit: int) -> Found:
    """The bestiary is for GMs."""
    if not reader.is_gm:
        return Found([], 0)
    wanted, campaign = CreatureSearch(q=search.typed), reader.campaign
    own = {row.id: details_of(reader, row) for row in creatures_of(reader)}
    ids = {creature.name: id for id, creature in own.items()}
    hits = [
        Hit(each.name, reverse("creature-show", args=[campaign.id, ids[each.name]]), "Yours", each.figures)
        for each in wanted.among(own.values())
    ]
    built_in_url = reverse("built-in-creature", args=[campaign.id])
    hits += [
        Hit(each.name, f"{built_in_url}?{urlencode({'name': each.name})}", each.kind, each.figures)
        for each in wanted.among(campaign.game.built_in_creatures().values())
    ]
    return best(search, hits, limit)


def find_rules(reader: Member, scene: Scene[Any, Any], search: Search, limit: int) -> Found:
    hits = []
    found = chapters.search(scene.game.chapters(scene.table), scene.table.house, search.typed)
    for chapter, heading, [block, *_] in found:
        url = reverse("rules-chapter", args=[reader.campaign_id, chapter.key])
        passage = excerpt(search, " · ".join(filter(None, block.rows[0])) if block.rows else block.text)
        if heading:
            hits.append(Hit(heading.text, f"{url}#{heading.anchor}", chapter.title, passage))
        else:
            hits.append(Hit(chapter.title, url, excerpt=passage))
    return best(search, hits, limit)
