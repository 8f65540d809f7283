"""Looking up spells, and casting one through the API."""

import pytest

from tests.support.api_client import Api, ok
from tests.support.cast import Cast


@pytest.fixture
def elric(db):
    return Cast("elric")


def names(member, query=""):
    return [spell["name"] for spell in ok(Api(member).get(f"spells/?{query}"))["results"]]


def test_spells_are_searched_and_filtered(elric):
    assert len(names(elric.alice)) == 377
    assert names(elric.alice, "q=FIRE+ball")[:2] == ["Fireball", "Delayed Blast Fireball"]
    assert names(elric.alice, "level=0&school=necromancy") == ["Disrupt Undead", "Touch of Fatigue"]
    assert Api(elric.alice).get("spells/?level=x").status_code == 400


def test_a_prepared_spell_is_listed_for_gms_alone(elric):
    elric.do("write-spell", name="Xsecret Word")
    assert (names(elric.gm, "q=xsecret"), names(elric.alice, "q=xsecret")) == (["Xsecret Word"], [])


def test_the_page_shows_a_spells_figures(elric, client):
    client.force_login(elric.alice.user)
    address = f"/campaigns/{elric.campaign.pk}/spells/"
    page = client.get(address, {"q": "fireball", "level": "3", "school": "Evocation"}).text
    assert "1 of 377 spells" in page
    assert "1d6/level max 10d6 fire damage (half on a save)" in page
    assert "Choose one of those that are listed" in client.get(address, {"level": "12"}).text


def test_one_undo_takes_a_casting_back(elric):
    gm = Api(elric.gm)
    paper = {"name": "Ysha", "level": 5, "abilities": {"intelligence": 16}, "spells": ["Slow"]}
    mage = ok(gm.post("characters/", paper), 201)["id"]
    added = ok(gm.act("add-monsters", written={"name": "Orc", "hit_points": 9}, count=2))
    orcs = added["result"]["characters"]

    def state():
        sheets = [ok(gm.get(f"/characters/{id}/")) for id in (mage, *orcs)]
        return sheets[0]["magic_points"]["current"], [sheet["effects"] for sheet in sheets[1:]]

    entry = ok(gm.act("cast", character=mage, spell="slow", targets=orcs, faces=[15, 16]))
    assert state() == (7, [[{"name": "Slow", "rounds_left": 5}], []])
    ok(gm.act("undo", seq=entry["seq"], reason="A slip"))
    assert state() == (10, [[], []])
