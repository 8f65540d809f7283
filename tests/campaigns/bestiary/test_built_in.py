"""Browsing, copying and pasting creatures, on pages and in the API."""

import pytest

from characters.bestiary import creatures_of, details_of
from tests.rules.elric.bestiary.test_reader import CLEAN
from tests.support.api_client import Api
from tests.support.campaign_pages import get, url
from tests.support.cast import Cast
from tests.support.reference_pages import words


@pytest.fixture
def cast(db):
    return Cast("elric")


def found(cast, **search):
    return [creature.name for creature in get(cast, cast.gm, "bestiary", **search).context["built_in"]]


def test_search_by_name_type_and_challenge_rating(cast):
    assert found(cast, q="OGRE", type="Giant") == ["Ogre", "Ogre Mage", "Ogre, 4th-Level Barbarian"]
    assert found(cast, q="ogre", challenge_rating="3") == ["Ogre", "Ogre Zombie"]
    assert found(cast, type="undead", challenge_rating="1/3") == ["Human Warrior Skeleton"]
    assert found(cast, q="harpies", challenge_rating="4") == ["Harpy"]
    assert found(cast, q="ogre -zombie", challenge_rating="3") == ["Ogre"]
    assert found(cast, q="basilisk", type="magical_beast") == ["Basilisk"]
    assert "is a number" in get(cast, cast.gm, "bestiary", challenge_rating="hard").text
    assert len(found(cast)) == 30


def test_a_stat_block_is_for_gms(cast):
    page = words(get(cast, cast.gm, "built-in-creature", name="ogre"))
    assert "Parry +7" in page
    assert "Armor 5" in page
    assert get(cast, cast.alice, "built-in-creature", name="ogre").status_code == 403
    assert 'value="Greatclub"' in get(cast, cast.gm, "creature-add", **{"from": "Ogre"}).text


def test_a_pasted_block_opens_for_correction_and_saves_nothing(cast):
    reply = cast.client(cast.gm).post(url(cast, "creature-paste"), {"text": CLEAN})
    assert 'value="Marsh Stalker"' in reply.text
    assert "• Skills: Basket Weaving +3" in reply.text
    reply = cast.client(cast.gm).post(url(cast, "creature-paste"), {"text": "<b>An ogre"})
    assert reply.status_code == 400
    assert "no line for Hit Dice" in reply.text
    assert "&lt;b&gt;An ogre" in reply.text
    assert not creatures_of(cast.gm)


def test_what_the_api_reads_or_lists_can_be_saved(cast):
    client = Api(cast.gm).client
    read = client.post(url(cast, "api:creature-read"), {"text": CLEAN}, "application/json").json()
    [vrock] = client.get(url(cast, "api:built-in-creatures"), {"q": "vrock"}).json()["results"]
    for creature in (read["creature"], vrock):
        assert client.post(url(cast, "api:bestiary"), creature, "application/json").status_code == 201
    kept = [details_of(cast.gm, creature) for creature in creatures_of(cast.gm)]
    assert [(each.name, each.damage_reduction) for each in kept] == [("Marsh Stalker", 5), ("Vrock", 10)]
