"""Every button of the sample campaigns, pressed as it stands."""

from collections import Counter
from urllib.parse import urlsplit

import pytest
from django.test import Client

from campaigns.demo import create_demo
from campaigns.models import Member
from campaigns.play.scenes import scene_for
from tests.support.page_reading import HTMX, Page
from tests.support.world import rolled_back

JUNK = ["", "0", "-1", "x\x00", "９" * 400, "[1]", '{"a": []}', "null"]


@pytest.fixture
def seats(db):
    """The GM's and one player's, in each game."""
    return [
        (seat, signed_in(seat.user))
        for user in create_demo().values()
        for seat in Member.objects.filter(user=user).select_related("campaign")
    ]


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def pages(seat, client):
    table = f"/campaigns/{seat.campaign_id}/"
    readable = [s.id for s in scene_for(seat).sheets.values() if seat.is_gm or not s.monster]
    return [Page(client.get(url)) for url in (table, *(f"{table}characters/{id}/" for id in readable))]


def one_for_each_action(urls):
    return {urlsplit(url).path: url for url in urls}.items()


@pytest.mark.slow
def test_every_button_works_and_no_id_is_used_twice(seats):
    for seat, client in seats:
        drawn = pages(seat, client)
        for page in drawn:
            assert [id for id, times in Counter(page.ids).items() if times > 1] == []
        for _, url in one_for_each_action(url for page in drawn for url in page.taps):
            with rolled_back():
                reply = client.post(url, headers=HTMX)
            assert reply.get("Iridium-Reply") == "done", (url, Page(reply).text)

        for path, url in one_for_each_action(url for page in drawn for url in page.opens):
            opened = client.get(url, headers=HTMX)
            assert opened["Iridium-Reply"] == "dialog", (url, Page(opened).text)
            form = Page(opened)
            assert len(form.ids) == len(set(form.ids)), url
            redrawn = Page(client.post(f"{path}redraw/", form.fields, headers=HTMX))
            assert shown(redrawn) == shown(form), url
            with rolled_back():
                sent = client.post(f"{path}send/", form.fields, headers=HTMX)
            assert sent.status_code == 200, url
            if sent.get("Iridium-Reply") == "form":
                assert Page(sent).errors or "notice error" in Page(sent).html, url


def shown(form):
    return {
        name: values for name, values in form.fields.items() if name not in ("csrfmiddlewaretoken", "_basis")
    }


@pytest.mark.slow
def test_junk_in_any_form_gets_an_answer(seats):
    for seat, client in (each for each in seats if each[0].is_gm):
        game = seat.campaign.game
        character = next(s.id for s in scene_for(seat).party() if scene_for(seat).controls(s))
        for number, (name, action) in enumerate(game.actions.items()):
            url = f"/campaigns/{seat.campaign_id}/actions/{name}/"
            junk = JUNK[number % len(JUNK)]
            for suffix in ("", ":json"):
                data = {field + suffix: junk for field in action.inputs.model_fields} | {
                    "character": character
                }
                assert client.get(url, data, headers=HTMX).status_code in (200, 403), (url, data)
                assert client.post(f"{url}send/", data | {"_form": "r"}, headers=HTMX).status_code in (
                    200,
                    403,
                ), (
                    url,
                    data,
                )
