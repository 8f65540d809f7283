"""Each page, on the narrowest phone and in both themes. A new route is found by itself.

The book's pages are also gone through when full, on a phone and a laptop, and by keyboard.
"""

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.book.service import delete_page
from campaigns.book.showing.service import show_page
from campaigns.review.nights.service import end_night
from campaigns.review.nights.story import begin_story
from tests.browser.audit import NARROWEST, faults, keyboard_faults
from tests.support.book import change, write
from tests.support.campaign_pages import url as address
from tests.support.world import World, routes

# The table has tests of its own.
ELSEWHERE = {"table", "character"}


def pages(world, client):
    """The addresses that answer this client with a whole page, by their names."""
    found = {}
    for name, parameters in routes():
        if name in ELSEWHERE or name.startswith("api:"):
            continue
        url = reverse(name, kwargs=world.arguments(name, parameters))
        reply = client.get(url)
        if reply.status_code != 405 and not reply.streaming and b"<main" in reply.content:
            found[name] = url
    return found


@pytest.fixture
def site(live_server):
    """The GM's session, and the pages with and without it. The ORM can't run once Playwright does."""
    world = World("elric")
    world.gm.user.is_host = True
    world.gm.user.save()
    gm = world.client(world.gm)
    return gm.cookies["sessionid"].value, pages(world, gm) | {"missing": "/nowhere/"}, pages(world, Client())


@pytest.mark.slow
def test_every_page(site, live_server, new_page):
    session, inside, outside = site
    assert {"home", "log", "night", "members", "rules-chapter", "character-then", "host"} <= {*inside}
    assert {"home", "join", "account_login", "account_signup"} <= {*outside}

    page = new_page(viewport=NARROWEST, reduced_motion="reduce")

    def visit(urls):
        for url in urls.values():
            page.goto(live_server.url + url)
            # The world is in mid-fight, so the strip always has a turn to show.
            page.wait_for_selector("html:not(:has(#ticker[hidden]))", state="attached")
            yield from ((url, fault) for fault in faults(page))

    found = [*visit(outside)]
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    assert [*found, *visit(inside)] == []


ADVENTURE = """## The nave

> A bell tolls under [[Diary]] and [[An unwritten page]].

It rings 1d4 times. `check: Charisma` `hazard: 2d6 fire` `encounter: Unprepared`

| d6 | In the belfry |
|---|---|
| 1-5 | Bats |
| 6 | 3d6 gold |

![A sketch](picture:{picture})
"""


def fill_the_book(world):
    """Returns the addresses of the book's pages, the search and the recaps, each with something to show."""
    as_gm = {"user": world.gm.user, "campaign_id": world.campaign.id}
    text = ADVENTURE.format(picture=world.picture.key)
    quest = write(world.gm, "The bell", "A bell.", kind="quest", secret="`reward: 50 gold`")
    change(world.gm, quest, text=text)
    show_page(**as_gm, key=quest.key, data={"to": [str(world.alice.key)]})
    delete_page(**as_gm, key=write(world.gm, "A false start").key)
    world.do("end-encounter")
    world.do("award-gold", characters=[world.ash], gold="5")
    end_night(**as_gm)
    change(world.alice, begin_story(**as_gm, seq=world.night.seq), text="We found [[The bell]].")
    return [
        *(address(world, name) for name in ("book", "book-bin", "book-drafts", "book-import", "pictures")),
        *(address(world, name, quest.key) for name in ("book-page", "book-edit", "book-versions")),
        address(world, "book-version", quest.key, 2),
        address(world, "search") + "?q=bell",
        address(world, "night", world.night.seq),
        address(world, "catch-up"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("width", [390, 1280])
def test_a_full_book(live_server, new_page, width):
    world = World()
    urls = fill_the_book(world)
    session = world.client(world.gm).cookies["sessionid"].value
    page = new_page(viewport={"width": width, "height": 750}, reduced_motion="reduce")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    found = []
    for url in urls:
        assert page.goto(live_server.url + url).ok
        found += [(url, fault) for fault in keyboard_faults(page) + faults(page)]
    assert found == [], "\n".join(map(str, found))
