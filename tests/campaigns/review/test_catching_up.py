"""A recap's written part, and what someone who comes back is told."""

from datetime import timedelta

from django.utils import timezone

from campaigns.book.showing.service import show_page
from campaigns.models import Page
from campaigns.review.nights.service import end_night, start_night
from tests.support.api_client import Api, ok
from tests.support.book import change, write
from tests.support.campaign_pages import get, url


def play_night(cast, name, *players):
    as_gm = {"user": cast.gm.user, "campaign_id": cast.campaign.id}
    start_night(**as_gm, name=name)
    for player in players:
        cast.do("roll", by=player, expression="1d6")
    return end_night(**as_gm)


def news(member):
    return ok(Api(member).get("catch-up/"))


def unread(member):
    return [page["title"] for page in news(member)["unread"]]


def test_a_night_has_one_story_that_the_table_writes_together(cast):
    night = play_night(cast, "The mill")
    begun = ok(Api(cast.gm).post(f"nights/{night.seq}/story/"))
    assert ok(Api(cast.alice).post(f"nights/{night.seq}/story/"))["id"] == begun["id"]
    change(cast.alice, Page.objects.get(), text="We *ran*. @everyone")
    change(cast.gm, Page.objects.get(), secret="They were followed.")
    recap = ok(Api(cast.gm).get(f"nights/{night.seq}/"))
    assert recap["stories"] == [{"id": begun["id"], "html": "<p>We <em>ran</em>. @everyone</p>\n"}]
    assert "\n\nWe ran. \\@everyone\n" in recap["markdown"]
    assert "followed" not in str(recap)
    page = cast.client(cast.bob).get(f"/campaigns/{cast.campaign.id}/nights/{night.seq}/")
    assert "We <em>ran</em>." in page.text


def test_a_story_that_is_not_for_everyone_is_not_passed_round(cast):
    night = play_night(cast, "The mill")
    ok(Api(cast.gm).post(f"nights/{night.seq}/story/"))
    change(cast.gm, Page.objects.get(), text="A draft.", readers="gms")
    assert "A draft" not in ok(Api(cast.gm).get(f"nights/{night.seq}/"))["markdown"]
    assert ok(Api(cast.alice).get(f"nights/{night.seq}/"))["stories"] == []


def test_one_who_comes_back_gets_the_nights_since_they_played_and_what_is_open(cast):
    ash = cast.add(name="Ash")
    play_night(cast, "One", cast.alice, cast.bob)
    play_night(cast, "Two", cast.alice, cast.bob)
    play_night(cast, "Three", cast.bob)
    play_night(cast, "Four", cast.bob)
    write(cast.gm, "Find the bell", kind="quest", readers="everyone")
    write(cast.gm, "Feed the cat", kind="quest", state="done", readers="everyone")
    write(cast.gm, "Kill the king", kind="quest")
    cast.do("note", by=cast.bob, text="Bring rope.", to=[str(cast.alice.key)])
    cast.do("note", by=cast.alice, text="I am back.")
    cast.do("ask", characters=[ash], expression="1d20")
    told = news(cast.alice)
    assert [night["name"] for night in told["nights"]] == ["Two", "Three", "Four"]
    assert [night["name"] for night in news(cast.bob)["nights"]] == ["Four"]
    assert [quest["title"] for quest in told["quests"]] == ["Find the bell"]
    assert told["at_the_table"] == ["The GM asks Ash to roll 1d20."]
    assert "Bring rope." in told["private_entries"][0]["text"]
    page = cast.client(cast.alice).get(f"/campaigns/{cast.campaign.id}/catch-up/")
    assert page.text.count("You missed it") == 2


def test_a_page_is_new_until_it_is_opened_and_again_when_its_open_part_changes(cast):
    page = write(cast.gm, "Inn", "Warm.", readers="everyone")
    write(cast.gm, "Plot")
    assert (unread(cast.alice), unread(cast.gm)) == (["Inn"], [])
    cast.client(cast.alice).get(f"/campaigns/{cast.campaign.id}/book/{page.key}/")
    change(cast.gm, page, secret="It is a trap.")
    assert (unread(cast.alice), unread(cast.bob)) == ([], ["Inn"])
    change(cast.gm, page, text="Burnt down.")
    assert unread(cast.alice) == ["Inn"]


def test_the_table_welcomes_someone_back_until_they_have_caught_up(cast, monkeypatch):
    cast.do("roll", by=cast.alice, expression="1d6")
    client, table = cast.client(cast.alice), f"/campaigns/{cast.campaign.id}/"
    assert "Welcome back" not in client.get(table).text
    later = timezone.now() + timedelta(days=14)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert "Welcome back" in client.get(table).text
    client.get(f"{table}catch-up/")
    assert "Welcome back" not in client.get(table).text


def test_a_night_is_told_by_its_handouts_fights_and_quests(cast):
    as_gm = {"user": cast.gm.user, "campaign_id": cast.campaign.id}
    cast.add(name="Ash")
    letter, quest = write(cast.gm, "Letter"), write(cast.gm, "Bell", kind="quest")
    night = start_night(**as_gm)
    shown = show_page(**as_gm, key=letter.key, data={"to": [str(cast.alice.key)]})
    cast.do("start-encounter")
    cast.spawn(creature="Wolf", hidden=True)
    fight = cast.do("end-encounter")
    reward = cast.do("award-quest", quest=str(quest.key), reward="5 gold, 2 Law")
    end_night(**as_gm)

    def told(reader):
        moments = ok(Api(reader).get(f"nights/{night.seq}/"))["moments"]
        return {heading: [each["seq"] for each in listed] for heading, listed in moments.items() if listed}

    assert told(cast.bob) == {"Fights": [fight.seq], "Quests": [reward.seq]}
    assert told(cast.alice) == told(cast.gm) == told(cast.bob) | {"Handouts": [shown.seq]}
    page = get(cast, cast.alice, "catch-up").text
    in_order = [url(cast, "book-page", letter.key), "The encounter ends", "A quest is done"]
    assert sorted(in_order, key=page.index) == in_order


def test_a_handout_that_opened_on_ones_screen_is_no_longer_new(cast):
    letter = write(cast.gm, "Letter")
    shown = show_page(
        user=cast.gm.user, campaign_id=cast.campaign.id, key=letter.key, data={"to": "everyone"}
    )
    get(cast, cast.alice, "shown", shown.seq)
    assert (unread(cast.alice), unread(cast.bob)) == ([], ["Letter"])


def test_a_nights_story_leads_back_to_its_recap(cast):
    night = play_night(cast, "The mill")
    story = ok(Api(cast.gm).post(f"nights/{night.seq}/story/"))
    assert f'href="{url(cast, "night", night.seq)}"' in get(cast, cast.bob, "book-page", story["id"]).text
