"""No library's sentence reaches a reader, and searches reach the stored log."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.support.api_client import Api, ok, refused


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        (b'{"text": ', "it is empty or cut short"),
        (b'{"text": hi}', "it can't be read from character 10"),
        (b'{\n"text": "a",\n}', "it can't be read from line 3, character 1"),
    ],
)
def test_broken_json(cast, sent, reason):
    said = refused(Api(cast.gm).post("actions/note/", sent))
    assert said == f"The request is not valid JSON in UTF-8: {reason}."


def test_the_frameworks_own_refusals(cast):
    api = Api(cast.gm)
    assert refused(Client().get(api.url("shop/")), 401).startswith("Send the header")
    assert refused(api.send("DELETE", "shop/"), 405).startswith("This address doesn't take DELETE.")
    assert refused(api.get("log/search/", player="bob")).startswith("This is not an id.")


def test_something_that_is_gone_is_not_called_by_its_model(cast):
    reply = cast.client(cast.gm).get(reverse("invite-qr", args=[cast.campaign.id, cast.campaign.id]))
    assert reply.status_code == 404
    assert "That is gone, or was never there." in reply.text


@pytest.mark.parametrize("typed", ["melnibonean", "2d6+3", "“2d6 + 3”", "melnibonean, luck?"])
def test_the_log_is_searched_as_people_type(cast, typed):
    rolled = cast.do("roll", expression="2d6+3 # Melnibonéan luck")
    cast.do("roll", expression="2d6-3")
    assert [entry["seq"] for entry in ok(Api(cast.bob).get("log/search/", q=typed))["results"]] == [
        rolled.seq
    ]
