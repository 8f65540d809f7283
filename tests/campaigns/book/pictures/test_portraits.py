"""Portraits: who sets and sees one, and where it shows."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.manage.founding import create_campaign
from campaigns.models import Picture, PictureFile
from tests.support.api_client import Api, ok, refused
from tests.support.open_board import OpenBoard, deliver, element
from tests.support.pictures import BLUE, GREEN, RED, WHITE, opened, photo, plain, quarters


def put(member, id, data):
    api = Api(member)
    return api.client.put(api.url(f"characters/{id}/portrait/"), data, "image/jpeg")


def get(member, id, **query):
    return Api(member).get(f"characters/{id}/portrait/", **query)


def page(cast, member, name, *args):
    return cast.client(member).get(reverse(name, args=[cast.campaign.id, *args])).text


def thumbnails(html):
    """The id of the sheet in each portrait."""
    return re.findall(r'<img[^>]*\ssrc="[^"]*/characters/([^/]*)/portrait/\?size=thumb', html)


@pytest.fixture
def ash(cast):
    return cast.add(name="Ash", life={"current": 9, "max": 9})


def test_a_phones_photo_comes_back_upright_to_everyone(cast, ash):
    assert refused(get(cast.bob, ash), 404) == "Ash has no portrait."
    reply = ok(put(cast.alice, ash, photo((2000, 1500))))
    assert (reply["width"], reply["height"]) == (576, 768)
    for member in (cast.gm, cast.bob, cast.spectator):
        assert quarters(get(member, ash).content) == [BLUE, RED, WHITE, GREEN]
    assert opened(get(cast.bob, ash, size="thumb").content).size == (96, 96)


def test_a_new_one_replaces_the_old_and_a_bad_one_does_not(cast, ash):
    ok(put(cast.gm, ash, plain(RED)))
    tag = get(cast.bob, ash)["ETag"]
    ok(put(cast.alice, ash, plain(BLUE)))
    entries = len(cast.log())
    assert "damaged" in refused(put(cast.alice, ash, photo()[:-200]))
    again = Api(cast.bob).send("GET", f"characters/{ash}/portrait/", **{"If-None-Match": tag})
    assert quarters(again.content) == [BLUE] * 4
    assert (Picture.objects.count(), len(cast.log())) == (1, entries)


def test_removing_one_frees_its_room(cast, ash):
    ok(put(cast.alice, ash, plain()))
    for _ in range(2):
        assert Api(cast.alice).send("DELETE", f"characters/{ash}/portrait/").status_code == 204
    assert get(cast.alice, ash).status_code == 404
    assert not PictureFile.objects.exists()
    assert [seen.body.text for seen in cast.log()[-2:]] == [
        "Ash has a new portrait.",
        "Ash's portrait is removed.",
    ]


def test_it_is_on_the_sheet_the_card_the_tracker_the_log_and_paper(cast, ash):
    cast.do("start-encounter")
    form = {"file": SimpleUploadedFile("me.jpg", photo())}
    sent = cast.client(cast.alice).post(reverse("portrait-set", args=[cast.campaign.id, ash]), form)
    assert sent.status_code == 204
    check = cast.do("check", by=cast.alice, character=ash, attribute="agility")
    roll = cast.do("roll", expression="1d6")
    table = page(cast, cast.bob, "character", ash)
    for part in (f"sheet-{ash}", f"card-{ash}", f"seat-{ash}", f"entry-{check.seq}"):
        assert thumbnails(element(table, part)) == [ash], part
    assert thumbnails(element(table, f"entry-{roll.seq}")) == []
    assert thumbnails(page(cast, cast.bob, "character-print", ash)) == [ash]


def test_an_entry_about_several_characters_has_nobodys(cast, ash):
    birch = cast.add(cast.bob, name="Birch")
    ok(put(cast.alice, ash, plain()))
    award = cast.do("award-alignment", characters=[ash, birch], law=1, reason="Oath")
    assert thumbnails(page(cast, cast.gm, "entry", award.seq)) == []


def test_open_boards_get_each_change_at_once(cast, ash):
    board, addresses = OpenBoard(cast, cast.bob), []

    def note():
        deliver([board])
        addresses.append(re.findall(r'<img[^>]*\ssrc="([^"]*)"', element(board.html, f"card-{ash}")))

    for color in (RED, BLUE):
        picture = ok(put(cast.alice, ash, plain(color)))
        note()
    assert Api(cast.alice).send("DELETE", f"pictures/{picture['id']}/").status_code == 204
    note()
    [first], [second], last = addresses
    assert (first != second, last) == (True, [])


def test_portraits_cost_the_table_page_no_query(cast, ash):
    client, address = cast.client(cast.alice), reverse("table", args=[cast.campaign.id])

    def queries():
        client.get(address)
        with CaptureQueriesContext(connection) as made:
            client.get(address)
        return len(made)

    without = queries()
    ok(put(cast.alice, ash, plain()))
    for _ in range(5):
        cast.do("check", by=cast.alice, character=ash, attribute="agility")
    assert queries() == without


def test_a_monsters_follows_the_monster_into_hiding(cast):
    cast.do("start-encounter")
    orc = cast.spawn(written={"name": "Orc"})
    ok(put(cast.gm, orc, plain()))
    told = cast.log()[-1].seq
    assert get(cast.alice, orc).status_code == 200
    assert thumbnails(page(cast, cast.alice, "entry", told)) == [orc]
    assert put(cast.alice, orc, plain()).status_code == 403

    cast.do("hide-combatant", character=orc)
    assert get(cast.alice, orc).status_code == put(cast.alice, orc, plain()).status_code == 404
    assert thumbnails(page(cast, cast.alice, "log")) == thumbnails(page(cast, cast.alice, "table")) == []
    assert thumbnails(page(cast, cast.gm, "entry", told)) == [orc]


def test_the_portrait_of_a_sheet_that_is_gone_can_be_deleted_and_stays_so(cast):
    cast.do("start-encounter")
    orc = cast.spawn(written={"name": "Orc"})
    picture = ok(put(cast.gm, orc, plain()))
    ended = cast.do("end-encounter")
    assert get(cast.gm, orc).status_code == 404
    assert Api(cast.gm).send("DELETE", f"pictures/{picture['id']}/").status_code == 204
    cast.do("undo", seq=ended.seq, reason="Not over")
    assert orc in cast.state().sheets
    assert thumbnails(page(cast, cast.gm, "table")) == []


def test_it_moves_to_another_campaign_with_its_character(cast, ash):
    there = create_campaign(user=cast.alice.user, name="The Fen", system="iridium")
    ok(put(cast.alice, ash, photo()))
    before = get(cast.alice, ash).content
    moved = ok(Api(cast.alice).post(f"characters/{ash}/move/", {"campaign": str(there.campaign_id)}), 201)
    assert get(there, moved["id"]).content == before


def test_the_same_portrait_sent_again_is_logged_once(cast, ash):
    assert ok(put(cast.alice, ash, plain())) == ok(put(cast.alice, ash, plain()))
    assert [seen.body.text for seen in cast.log()].count("Ash has a new portrait.") == 1
