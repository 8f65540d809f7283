"""Gear and spoils through the site: its forms, and everything that a player can fetch."""

from decimal import Decimal

from django.urls import reverse

from tests.support.api_client import Api
from tests.support.cast import Cast
from tests.support.factories import MemberFactory
from tests.support.page_reading import Reader

SECRETS = ("Soulreaver", "Serves Mabelode", "7d12+77")


def fetched(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return response.getvalue().decode()


def all_that_alice_fetches(cast, id):
    client, campaign = cast.client(cast.alice), cast.campaign.id
    pages = [reverse(name, args=[campaign]) for name in ("table", "log", "log-export")]
    pages += [
        reverse(name, args=[campaign, id])
        for name in ("character", "character-print", "character-export", "character-history")
    ]
    paths = ["table/", "waiting/", "shop/", "rules/", "log/", "log/export/", "characters/"]
    paths += [f"characters/{id}/{part}" for part in ("", "sections/", "history/", "export/")]
    api = Api(cast.alice)
    replies = [fetched(api.client, api.url(path)) for path in paths]
    pages += [reverse("entry", args=[campaign, seen.seq]) for seen in cast.log(cast.alice) if seen.body]
    return " ".join([*(fetched(client, page) for page in pages), *replies, repr(cast.log(cast.alice))])


def test_an_unidentified_item_is_nowhere_until_it_is_revealed(any_cast):
    cast, (name, note, healing) = any_cast, SECRETS
    ash = cast.add(name="Ash")
    cast.do("grant-item", character=ash, item=name, note=note, healing=healing, looks_like="Black rod")
    cast.do("equip", by=cast.alice, character=ash, item="Black rod")
    seen = all_that_alice_fetches(cast, ash)
    assert "Black rod" in seen
    assert [secret for secret in SECRETS if secret in seen] == []
    assert name in Reader(cast, cast.gm).table().text

    there = Cast(cast.campaign.game.key, "2")
    MemberFactory(campaign=there.campaign, user=cast.alice.user)
    move = reverse("character-move", args=[cast.campaign.id, ash])
    refusal = cast.client(cast.alice).post(move, {"campaign": there.campaign.id})
    assert refusal.status_code == 400  # the GM there doesn't know what it is
    assert there.state().sheets == {}
    arrived = repr([refusal.text, there.state().table, there.log()])
    assert [secret for secret in SECRETS if secret in arrived] == []

    cast.do("identify-item", mark=cast.sheet(ash).items["black rod"].unidentified)
    seen = all_that_alice_fetches(cast, ash)
    assert [secret for secret in SECRETS if secret not in seen] == []


def test_the_forms_spend_grant_and_stash(any_cast):
    cast = any_cast
    ash = cast.add(name="Ash", gold=10)
    alice, gm = Reader(cast, cast.alice), Reader(cast, cast.gm)
    for reader, action, typed in (
        (alice, "spend-gold", {"gold": "2 gp", "reason": "The inn"}),
        (alice, "add-item", {"item": "Fig"}),
        (alice, "put-in-stash", {"gold": "3"}),
        (gm, "grant-item", {"item": "Dagger +1"}),
    ):
        assert reader.send(action, reader.open(action, character=ash), typed).errors == {}
    sheet = cast.sheet(ash)
    assert (sheet.gold, cast.state().table.stash_gold, list(sheet.items)) == (5, 3, ["fig", "dagger +1"])
    assert "The party's stash" in alice.table(ash).text


def test_spoils_outlast_a_reload_and_a_second_screen_pays_nothing(any_cast):
    cast = any_cast
    ash = cast.add(name="Ash")
    cast.do("start-encounter", name="The ford")
    cast.do("end-encounter")
    screens = [Reader(cast, cast.gm), Reader(cast, cast.gm)]
    assert "loot from The ford" in screens[0].table().text
    forms = [screen.open("share-spoils", fight="1") for screen in screens]
    replies = [
        screen.send("share-spoils", form, {"gold": "12.5", "experience": "30"})
        for screen, form in zip(screens, forms, strict=True)
    ]
    assert "already been shared out" in replies[1].text
    assert cast.sheet(ash).gold == Decimal("12.5")
    assert "loot from The ford" not in screens[0].table().text
