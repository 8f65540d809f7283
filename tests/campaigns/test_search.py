"""One search over everything, with only what its reader may see."""

import pytest

from campaigns.search.hits import excerpt
from rules.core.searching import Search
from tests.support.api_client import Api, ok, refused
from tests.support.book import change, write
from tests.support.cast import Cast


def found(member, q, **more):
    return [(hit["kind"], hit["title"]) for hit in ok(Api(member).get("search/", q=q, **more))["results"]]


def test_every_kind_is_found_and_its_address_opens(db):
    cast = Cast("elric")
    write(cast.gm, "The burning mill", "A fire at night.", readers="everyone")
    ash = cast.add(name="Firebeard")
    cast.do("grant-item", character=ash, item="Fire opal")
    hits = ok(Api(cast.gm).get("search/", q="fire"))["results"]
    first = {hit["kind"]: hit for hit in reversed(hits)}
    assert first.keys() == {"page", "character", "item", "spell", "creature", "rule", "entry"}
    assert (first["item"]["title"], first["item"]["note"]) == ("Fire opal", "Carried by Firebeard")
    for hit in first.values():
        assert cast.client(cast.gm).get(hit["url"]).status_code == 200
    assert "creature" not in {kind for kind, _ in found(cast.alice, "fire")}
    assert found(cast.alice, "fireball")[0] == ("spell", "Fireball")


@pytest.mark.parametrize(
    "typed", ["Éowyn sword", "SWORD eowyn", "\ufeffeowyn  ", '"eowyn has"', "ｅｏｗｙｎ"]
)
def test_words_are_found_however_they_are_typed(cast, typed):
    write(cast.gm, "Rohan", "**Éo**wyn\nhas a sword.")
    assert found(cast.gm, typed) == [("page", "Rohan")]


def test_a_player_finds_no_secret_part_hidden_page_old_version_or_hidden_label(cast):
    write(cast.gm, "Zorblax", "zorblax")
    page = write(cast.gm, "Mayor", "zorblax", secret="He serves Zorblax.", readers="everyone")
    change(cast.gm, page, text="He met [[Zorblax|a stranger]].")
    cast.spawn(written={"name": "Zorblax"}, hidden=True)
    cast.do("note", text="zorblax", visibility="gm")
    assert found(cast.alice, "zorblax") == []
    assert found(cast.alice, "stranger -zorblax") == [("page", "Mayor")]
    assert found(cast.gm, "zorblax", kind="page") == [("page", "Zorblax"), ("page", "Mayor")]


def test_the_page_shows_ten_of_a_kind_and_leads_to_the_rest(cast):
    for number in range(12):
        write(cast.gm, f"Zed <{number}>")
    client, url = cast.client(cast.gm), f"/campaigns/{cast.campaign.id}/search/"
    some = client.get(url, {"q": "zed"}).text
    assert (some.count("Zed &lt;"), "See all 12" in some) == (10, True)
    assert client.get(url, {"q": "zed", "kind": "page"}).text.count("Zed &lt;") == 12


def test_a_search_that_is_too_long_is_refused_and_kept(cast):
    assert refused(Api(cast.gm).get("search/", q="x" * 201)) == "Use at most 200 characters."
    page = cast.client(cast.gm).get(f"/campaigns/{cast.campaign.id}/search/", {"q": "x" * 201})
    assert (page.status_code, "x" * 201 in page.text) == (400, True)


def test_an_excerpt_is_the_place_where_the_words_are():
    text = "First line.\n" + "la " * 100 + "the Bell tolls " + "la " * 100
    part = excerpt(Search("bell"), text)
    assert (part[:4], "the Bell tolls" in part, part[-3:]) == ("…la ", True, "la…")
    assert excerpt(Search("absent"), text) == "First line."


def test_a_page_is_found_by_its_kind(cast):
    write(cast.gm, "From the abbot", kind="handout", readers="everyone")
    write(cast.gm, "The abbot", kind="person", readers="everyone")
    assert found(cast.alice, "abbot handout") == [("page", "From the abbot")]
    assert found(cast.alice, "Handouts", kind="page") == [("page", "From the abbot")]
    assert found(cast.alice, "hand", kind="page") == []
