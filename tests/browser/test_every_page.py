"""Each page that has an address, on the narrowest phone and in both themes. A new route is found by itself."""

from django.test import Client
from django.urls import reverse

from tests.browser.audit import NARROWEST, faults
from tests.world import World, routes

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


def test_every_page(live_server, new_page):
    world = World("elric")
    world.gm.user.is_host = True
    world.gm.user.save()
    gm = world.client(world.gm)
    inside = pages(world, gm) | {"missing": "/nowhere/"}
    outside = pages(world, Client())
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
    page.context.add_cookies(
        [{"name": "sessionid", "value": gm.cookies["sessionid"].value, "url": live_server.url}]
    )
    assert [*found, *visit(inside)] == []
