"""An archived campaign offers nothing that it would only refuse."""

import re

import pytest

from campaigns.manage.settings import set_archived
from tests.support.api_client import Api
from tests.support.campaign_pages import get, url
from tests.support.world import World

OFFER = re.compile(r'/actions/[\w-]+/|/members/invites/"|/nights/start/|/import/|/move/|type="file"|Move to')


def archive(world):
    set_archived(user=world.gm.user, campaign_id=world.campaign.id, archived=True)


@pytest.fixture(params=["iridium", "elric"])
def world(db, request):
    world = World(request.param)
    world.do("note", text="The butler did it", visibility="gm")
    return world


def test_the_pages_offer_no_form_that_only_refuses(world):
    pages = [("table",), ("log",), ("members",), ("campaign-settings",), ("bestiary",), ("character-import",)]
    pages += [("character", world.ash), ("entry", world.roll.seq), ("action", "roll")]
    # The log page's Undo and Reveal are in each entry's details, which load when it is opened.
    pages += [("entry-html", world.roll.seq)]

    def offering():
        return [page for page in pages if OFFER.search(get(world, world.gm, *page).text)]

    assert offering() == [page for page in pages if page != ("log",)]
    archive(world)
    assert offering() == []


def test_the_api_offers_no_button_or_action(world):
    api = Api(world.gm).client
    addresses = [
        url(world, "api:character-sections", world.ash),
        url(world, "api:screen"),
        url(world, "api:table"),
    ]
    assert all('"action":' in api.get(address).text for address in addresses)
    archive(world)
    assert not any('"action":' in api.get(address).text for address in addresses)
    assert api.get(url(world, "api:actions")).json()["results"] == []
