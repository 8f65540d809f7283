"""What the table page shows to whom."""

import uuid

import pytest

from characters.notes import save_notes
from tests.support.page_reading import Reader

ORC = {"name": "Orc", "life": "7777", "turn_speed": 987}


def test_a_player_with_no_character_is_shown_the_ways_to_make_one(alice):
    opens = " ".join(alice.table().opens)
    assert all(name in opens for name in ("quick-character", "start-character", "enter-character"))


def test_the_sheet_gives_true_odds(alice, brin):
    # A roll must be below its target, so 60 of the 100 faces make a 61.
    assert "Agility 61 60% chance" in alice.table().text
    assert "Juggling 35 34% chance" in alice.table().text


def test_a_sheet_keeps_its_secrets_and_its_buttons_from_the_rest_of_the_party(cast, alice, bob, gm, brin):
    save_notes(cast.alice, brin, "I took the ring")
    assert "Law 4321" in alice.table().text
    assert "I took the ring" in alice.table().text
    assert "Law 4321" in gm.table(brin).text
    assert "I took the ring" not in gm.table(brin).html
    for reader in (bob, Reader(cast, cast.spectator)):
        page = reader.table(brin)
        assert "Agility 61" in page.text
        assert "4321" not in page.text
        assert "I took the ring" not in page.html
        assert [url for url in (*page.taps, *page.opens) if brin in url] == []


def test_players_see_a_monster_as_a_name_and_a_rough_state(cast, alice, gm, brin):
    orc = cast.spawn(written=ORC)
    ghost = cast.spawn(written={"name": "Ghost"}, hidden=True)
    cast.do("start-encounter")
    cast.do("damage", character=orc, points=1)

    assert "Orc Initiative 987 7776 / 7777" in gm.table().text
    assert "Ghost Hidden" in gm.table().text
    page = alice.table()
    assert "Orc Hurt" in page.text
    assert "Orc’s turn" in page.text
    assert not any(secret in page.text for secret in ("7776", "7777", "987", "Ghost"))
    assert ghost not in page.html
    for monster in (orc, ghost):
        assert alice.client.get(alice.url("character", monster)).status_code == 404


def test_a_hidden_monsters_turn_names_nobody(cast, alice, brin):
    cast.do("add-monsters", written=ORC, hidden=True)
    cast.do("start-encounter")
    assert "Your turn" in alice.table().text
    assert "Orc" not in alice.table().text


def test_an_ask_waits_on_its_players_screen_only(cast, alice, bob, brin):
    cast.do("ask", characters=[brin], check="Agility")
    assert "Waiting for you The GM asks Brin to roll Agility" in alice.table().text
    assert "Waiting for" not in bob.table().text


def test_the_retired_and_the_dead_stay_readable(cast, alice, brin):
    cast.do("retire", character=brin)
    assert "Retired" in alice.table().text
    assert "Agility 61" in alice.table().text
    assert alice.table().taps == []

    cast.do("unretire", character=brin)
    cast.do("damage", character=brin, points=1000)
    assert "Dead" in alice.table().text
    assert "Agility 61" in alice.table().text
    assert not any("check" in url for url in alice.table().taps)


def test_the_table_opens_on_the_living_character(cast, alice, brin):
    cast.do("damage", character=brin, points=1000)
    heir = cast.add(name="Heir")
    assert f"sheet-{heir}" in alice.table().ids


def test_a_sheet_that_cant_be_played_says_what_comes_next(cast, alice, gm, brin):
    assert "Make another character" not in alice.table().text
    cast.do("damage", character=brin, points=1000)
    assert "Make another character" in alice.table().text

    heir = cast.do("enter-character", by=cast.alice, sheet={"name": "Heir"}).body.result["character"]
    assert "Go to your sheet, Heir" in alice.table(brin).text
    assert "Make another character" not in alice.table(brin).text
    assert "The GM has yet to approve this sheet" in alice.table(heir).text
    assert "Read the sheet Approve" in gm.table().text


def test_an_archived_campaign_has_no_buttons(cast, gm, brin):
    cast.campaign.archived = True
    cast.campaign.save()
    page = gm.table(brin)
    assert "This campaign is archived" in page.text
    assert (page.taps, page.opens) == ([], [])


def test_a_page_that_asks_for_its_board_is_told_to_reload(gm):
    assert gm.client.get(gm.url("table"), headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_a_sheet_that_is_gone_has_no_page(gm):
    assert gm.client.get(gm.url("character", uuid.uuid4())).status_code == 404


@pytest.mark.parametrize("name", ["Źdźbło 龍", "O'Brien <b>", '"><i id=x>'])
def test_names_stay_text(cast, gm, name):
    id = cast.add(name=name)
    for page in (gm.table(id), gm.open("damage", character=id), gm.open("award-experience")):
        assert name in page.text
        assert "x" not in page.ids


def test_what_waits_has_a_heading_in_sight_only_when_it_is_urgent(cast, gm, alice, brin):
    cast.do("enter-character", by=cast.bob, sheet={"name": "Ayla"})
    cast.do("ask", characters=[brin], check="Agility")
    assert 'id="waiting-title" class="eyebrow"' in alice.client.get(alice.url("table")).text
    assert 'id="waiting-title" class="visually-hidden"' in gm.client.get(gm.url("table")).text


def test_a_card_on_the_gm_screen_offers_a_condition(gm, brin):
    card = gm.client.get(gm.url("table")).text.split(f'id="card-{brin}"')[1].split("</li>")[0]
    assert f"actions/add-condition/?character={brin}" in card
