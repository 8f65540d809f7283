"""A campaign looks the same to a player with and without each hidden picture."""

import io

import pytest
from django.urls import reverse

from campaigns.book.pictures.intake import read_upload
from campaigns.book.pictures.portraits import set_portrait
from campaigns.book.pictures.storage import store_picture
from campaigns.book.service import change_page, create_page, delete_page
from tests.support.api_client import Api
from tests.support.open_board import element
from tests.support.pictures import plain
from tests.support.world import World, rolled_back

KEY = "0b5c7e1a-93d4-4f6b-8a21-5e7d9c3f1b60"
MARKDOWN = f"![A face](picture:{KEY})"


class Twins(World):
    """The worst case: Alice knows the ids of the picture and of the hidden monster."""

    def __init__(self):
        super().__init__()
        self.lurker = self.spawn(written={"name": "Lurker"}, hidden=True)
        self.handout = self.write(self.gm, text="Come at dusk.", readers="everyone")

    def acting(self, member):
        return {"user": member.user, "campaign_id": self.campaign.id}

    def write(self, member, **data):
        return create_page(**self.acting(member), data={"title": "Lair", **data})

    def upload(self, member):
        store_picture(member, read_upload(io.BytesIO(plain())), "lich.png", KEY)

    def seen_by(self, member):
        api, browser, campaign = Api(member), self.client(member), self.campaign.id
        lurker = f"characters/{self.lurker}/portrait/"
        paths = ("pictures/", f"pictures/{KEY}/", lurker, "pages/", f"pages/{self.handout.key}/")
        addresses = [
            reverse("pictures", args=[campaign]),
            reverse("picture", args=[campaign, KEY]),
            reverse("picture-delete", args=[campaign, KEY]),
            reverse("portrait", args=[campaign, self.lurker]),
        ]
        replies = [*map(api.get, paths), *map(browser.get, addresses)]
        with rolled_back():
            replies += [api.send("DELETE", f"pictures/{KEY}/"), api.send("DELETE", lurker)]
        with rolled_back():
            naming = api.post("pages/", {"title": "Guess", "text": MARKDOWN}).json().get("html")
        table = element(browser.get(reverse("table", args=[campaign])).text, "board")
        return [naming, table, *((each.status_code, each.content) for each in replies)]


def in_no_page(world):
    world.upload(world.gm)


def in_a_private_page(world):
    world.upload(world.gm)
    world.write(world.gm, text=MARKDOWN)


def in_a_secret_part(world):
    world.upload(world.gm)
    change_page(**world.acting(world.gm), key=world.handout.key, data={"version": 1, "secret": MARKDOWN})


def in_a_page_for_bob(world):
    world.upload(world.gm)
    world.write(world.gm, text=MARKDOWN, readers=[str(world.bob.key)])


def in_bobs_private_page(world):
    world.upload(world.bob)
    world.write(world.bob, text=MARKDOWN, readers="gms")


def in_a_deleted_page(world):
    world.upload(world.gm)
    delete_page(**world.acting(world.gm), key=world.write(world.gm, text=MARKDOWN, readers="everyone").key)


def alices_own_in_a_private_page(world):
    world.write(world.gm, text=f"![](picture:{world.picture.key})")


def a_hidden_monsters_portrait(world):
    set_portrait(**world.acting(world.gm), character_id=world.lurker, file=io.BytesIO(plain()))


SECRETS = [
    in_no_page,
    in_a_private_page,
    in_a_secret_part,
    in_a_page_for_bob,
    in_bobs_private_page,
    in_a_deleted_page,
    alices_own_in_a_private_page,
    a_hidden_monsters_portrait,
]


@pytest.mark.django_db
def test_no_hidden_picture_shows_to_a_player_and_each_shows_to_the_gm():
    world = Twins()
    alice, gm = world.seen_by(world.alice), world.seen_by(world.gm)
    assert world.seen_by(world.gm) == gm
    for plant in SECRETS:
        with rolled_back():
            plant(world)
            assert world.seen_by(world.alice) == alice, plant.__name__
            assert world.seen_by(world.gm) != gm, plant.__name__
