"""Each role's menu reaches every page of the campaign that the role may open, and none that it may not."""

import re

import pytest
from django.urls import reverse

from tests.support.world import World, routes

MENU = re.compile(r'<nav id="campaign-nav".*?</nav>', re.S)
# Iridium Fantasy has no list of spells, and no published stat blocks to paste.
EMPTY = {"iridium": {"spells", "creature-paste"}, "elric": set()}


def links(html):
    return set(re.findall(r'href="(/[^"?#]*)', html))


def page_at(client, address):
    """Its HTML, if it is a whole page of the campaign, and not a refusal, a download or a piece of one."""
    reply = client.get(address)
    html = reply.text if reply.status_code == 200 and not reply.streaming else ""
    return html if MENU.search(html) else ""


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("system", "role"), [("elric", "gm"), ("elric", "alice"), ("iridium", "gm"), ("iridium", "spectator")]
)
def test_every_page_is_in_the_menu_or_one_link_from_it(system, role):
    world = World(system)
    client = world.client(getattr(world, role))
    addresses = {
        name: reverse(name, args=[world.campaign.id])
        for name, parameters in routes()
        if parameters == ("campaign_id",) and not name.startswith("api:") and name not in EMPTY[system]
    }
    pages = {address: html for address in addresses.values() if (html := page_at(client, address))}
    in_menu = links(MENU.search(pages[addresses["table"]])[0]) - {reverse("home"), reverse("account")}

    assert in_menu <= pages.keys()
    assert {addresses[name] for name in ("table", "log", "nights", "rules", "members")} <= in_menu
    assert (addresses["bestiary"] in in_menu) == (role == "gm")
    reached = in_menu.union(*(links(pages[address]) for address in in_menu))
    assert pages.keys() - reached == set()
