import pytest
from django.urls import reverse

from tests.support.api_client import Api, ok, refused
from tests.support.book import change, write
from tests.support.campaign_pages import get, post
from tests.support.factories import MemberFactory
from tests.support.pictures import plain


@pytest.fixture
def letter(cast):
    return write(cast.gm, "The letter", "Come at **dusk**.", secret="It is a trap.")


def show(cast, page, *members, by=None):
    to = [str(member.key) for member in members] or "everyone"
    return Api(by or cast.gm).post(f"pages/{page.key}/show/", {"to": to})


def called(cast, who):
    return [call["seq"] for call in get(cast, who, "calls").json()["calls"]]


def titles(member):
    return [page["title"] for page in ok(Api(member).get("pages/"))["results"]]


def test_the_chosen_get_the_page_without_its_secret_and_find_it_again(cast, letter):
    entry = ok(show(cast, letter, cast.alice))
    assert entry["text"] == "morgan shows “The letter” to alice."
    assert [called(cast, who) for who in (cast.alice, cast.bob, cast.gm)] == [[entry["seq"]], [], []]
    opened = get(cast, cast.alice, "shown", entry["seq"]).text
    assert "<strong>dusk</strong>" in opened
    assert "trap" not in opened
    assert (titles(cast.alice), titles(cast.bob)) == (["The letter"], [])
    address = reverse("book-page", args=[cast.campaign.id, letter.key])
    assert f'href="{address}"' in get(cast, cast.alice, "entry-html", entry["seq"]).text
    assert cast.log(cast.bob)[-1].body is None


def test_showing_adds_readers_and_takes_none_away(cast, letter):
    show(cast, letter, cast.alice)
    show(cast, letter, cast.bob)
    assert [titles(who) for who in (cast.alice, cast.bob, cast.spectator)] == [["The letter"]] * 2 + [[]]
    seq = ok(show(cast, letter))["seq"]
    assert cast.log(cast.spectator)[-1].body.text == "morgan shows “The letter” to the table."
    assert called(cast, cast.spectator) == [seq]
    show(cast, letter, cast.alice)
    assert titles(cast.spectator) == ["The letter"]


def test_a_page_that_was_taken_back_does_not_open_for_one_who_comes_late(cast, letter):
    seq = ok(show(cast, letter, cast.alice))["seq"]
    change(cast.gm, letter, readers="gms")
    assert cast.client(cast.alice).get(reverse("shown", args=[cast.campaign.id, seq])).status_code == 404


def test_a_showing_in_doubt_changes_nothing(cast, letter):
    gone = MemberFactory(campaign=cast.campaign, active=False)
    entries, path = len(cast.log()), f"pages/{letter.key}/show/"
    assert "has left" in refused(show(cast, letter, cast.alice, gone), 400)
    for data in ({}, {"to": []}, {"to": None}, {"to": "gms"}, {"to": [1]}):
        refused(Api(cast.gm).post(path, data), 400)
    refused(show(cast, letter, cast.alice, by=cast.alice), 403)
    assert (len(cast.log()), titles(cast.alice)) == (entries, [])


def test_the_form_shows_to_everyone_only_by_its_own_button(cast, letter):
    gm, url = cast.client(cast.gm), reverse("book-show", args=[cast.campaign.id, letter.key])
    assert "Choose at least one member" in gm.post(url, follow=True).text
    assert "shows “The letter” to bob." in gm.post(url, {"to": cast.bob.key}, follow=True).text
    assert titles(cast.alice) == []
    gm.post(url, {"everyone": ""})
    assert titles(cast.alice) == ["The letter"]


def test_a_picture_is_shown_without_its_page_or_its_files_name(cast):
    address = reverse("api:pictures", args=[cast.campaign.id]) + "?name=the-traitor.png"
    key = Api(cast.gm).client.post(address, plain(), content_type="image/png").json()["id"]
    page = write(cast.gm, "The traitor", f"![The traitor](picture:{key})")
    assert key in get(cast, cast.gm, "book-show", page.key).text
    for _ in range(2):
        post(cast, cast.gm, "book-show", page.key, picture=key, to=cast.alice.key)
    assert titles(cast.alice) == ["A picture"]
    opened = get(cast, cast.alice, "shown", cast.log()[-1].seq).text
    assert key in opened
    assert "traitor" not in opened
    assert [get(cast, who, "picture", key).status_code for who in (cast.alice, cast.bob)] == [200, 404]

    entry = ok(Api(cast.gm).post(f"pictures/{key}/show/", {"to": "Everyone", "title": "A face"}))
    assert ok(Api(cast.bob).get(f"pages/{entry['result']['page']}/"))["title"] == "A face"
