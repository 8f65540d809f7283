"""Searching the sheets, what they carry, and the log."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.timezone import localtime

from campaigns.models import Member
from campaigns.review.log.search import Filters, find
from campaigns.search.hits import Found, Hit, best, excerpt
from characters.nameplate import nameplate
from characters.visibility import may_read_numbers, readable_sections
from rules.core.scene import Scene
from rules.core.searching import Search
from rules.core.sheet import Sheet
from rules.core.table import Visibility

# Each is `campaigns.review.log.search.SCAN` entries. The Log page goes on from where this stops.
LOG_STRETCHES = 5
LONGEST_TITLE = 200


def _sheet_url(reader: Member, sheet: Sheet) -> str:
    return reverse("character", args=[reader.campaign_id, sheet.id])


def _open_sheets(scene: Scene[Any, Any]) -> list[Sheet]:
    return [sheet for sheet in scene.sheets.values() if may_read_numbers(scene, sheet)]


def find_characters(reader: Member, scene: Scene[Any, Any], search: Search, limit: int) -> Found:
    hits = []
    for sheet in scene.sheets.values():
        if may_read_numbers(scene, sheet):
            plate, story = nameplate(scene, sheet), "\n".join(sheet.description.values())
            if search.finds(sheet.name, plate.summary, plate.player, story):
                url = _sheet_url(reader, sheet)
                hits.append(Hit(sheet.name, url, plate.summary, excerpt(search, story), sheet.hidden))
        elif sheet.monster and scene.sees(sheet) and search.finds(sheet.name):
            hits.append(Hit(sheet.name, reverse("table", args=[reader.campaign_id]), "At the table"))
    return best(search, hits, limit)


def find_items(reader: Member, scene: Scene[Any, Any], search: Search, limit: int) -> Found:
    """Who carries one, and what the shop says of it."""
    table_url = reverse("table", args=[reader.campaign_id])
    hits = [
        Hit(item.label, _sheet_url(reader, sheet), f"Carried by {sheet.name}", item.note, sheet.hidden)
        for sheet in _open_sheets(scene)
        for item in sheet.items.values()
        if search.finds(item.name, item.note)
    ]
    hits += [
        Hit(item.label, table_url, "In the party's stash", item.note)
        for item in scene.table.stash.values()
        if search.finds(item.name, item.note)
    ]
    rules_url = reverse("rules", args=[reader.campaign_id])
    for ware in scene.game.wares(scene.table).values():
        if search.finds(ware.name, ware.note):
            price = "not for sale" if ware.price is None else f"{ware.price.normalize():,f} gold"
            url = f"{rules_url}?{urlencode({'q': ware.name})}"
            hits.append(Hit(ware.name, url, f"{ware.shelf}, {price}", ware.figures))
    return best(search, hits, limit)


def known_spells(reader: Member, scene: Scene[Any, Any], search: Search) -> Iterator[Hit]:
    """For a game with no list of spells, where each is its caster's own."""
    for sheet in _open_sheets(scene):
        if sheet.monster:
            continue
        for section in readable_sections(scene, sheet, secrets=scene.controls(sheet)):
            for row in section.rows if section.key == "spells" else ():
                if search.finds(row.label, row.note):
                    yield Hit(row.label, _sheet_url(reader, sheet), f"Known by {sheet.name}", row.note)


def find_entries(reader: Member, typed: str, limit: int) -> Found:
    """The latest first."""
    hits: list[Hit] = []
    before = None
    for _ in range(LOG_STRETCHES):
        page = find(reader, Filters(text=typed), before=before, size=limit - len(hits))
        for seen in page.entries:
            if body := seen.body:
                url = reverse("entry", args=[reader.campaign_id, seen.seq])
                day = format_date(localtime(body.at), "j M Y")
                secret = body.visibility in (Visibility.GM, Visibility.BLIND) and not seen.revealed_by
                note = f"{day}, undone" if seen.undone_by else day
                hits.append(Hit(body.text[:LONGEST_TITLE], url, note, secret=secret))
        before = page.before
        if not page.paused:
            break
    further = f"{reverse('log', args=[reader.campaign_id])}?{urlencode({'q': typed, 'before': before})}"
    return Found(hits, len(hits), further if before else "")
