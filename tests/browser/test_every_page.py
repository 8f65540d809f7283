"""Each page, on the narrowest phone and in both themes. A new route is found by itself."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.browser.audit import NARROWEST, faults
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
