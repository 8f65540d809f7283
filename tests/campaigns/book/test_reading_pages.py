"""The book's contents, and a page as it is read."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Page
from tests.support.book import write


def opened(cast, who, page=None, /, **query):
    route, keys = ("book-page", [page.key]) if page else ("book", [])
    return cast.client(who).get(reverse(route, args=[cast.campaign.id, *keys]), query)


def words(reply):
    return " ".join(re.sub(r"<[^>]+>", " ", reply.text.partition("<main")[2]).split())


def titles(reply):
    return [line["page"].title for line in reply.context["lines"]]


def test_the_contents_go_by_kind_with_open_quests_first(cast):
    write(cast.gm, "Abbey", kind="place", readers="everyone")
    write(cast.gm, "A debt", kind="quest", state="done", readers="everyone")
    write(cast.gm, "Wolves", kind="quest", readers=[str(cast.alice.key)])
    write(cast.gm, "Traitor", kind="person")
    write(cast.alice, "Loot", shared=True)
    assert titles(opened(cast, cast.gm)) == ["Loot", "Wolves", "A debt", "Traitor", "Abbey"]
    assert "Wolves Open Readers: alice and the GMs" in words(opened(cast, cast.gm))
    assert "Traitor Readers: GMs only" in words(opened(cast, cast.gm))
    assert titles(opened(cast, cast.bob)) == ["Loot", "A debt", "Abbey"]
    assert titles(opened(cast, cast.alice, kind="quest")) == ["Wolves", "A debt"]
    assert "People" not in words(opened(cast, cast.alice))


def test_a_long_book_is_listed_a_hundred_at_a_time_and_a_page_costs_no_more(cast):
    page = write(cast.gm, "Inn", "[[Page 001]]")

    def fill(numbers):
        Page.objects.bulk_create(
            Page(campaign=cast.campaign, title=f"Page {n:03}", title_key=f"page {n:03}") for n in numbers
        )
        client = cast.client(cast.gm)
        with CaptureQueriesContext(connection) as queries:
            client.get(reverse("book", args=[cast.campaign.id]))
            client.get(reverse("book-page", args=[cast.campaign.id, page.key]))
        return len(queries)

    assert fill(range(1, 3)) == fill(range(3, 103))
    assert len(titles(opened(cast, cast.gm))) == 100
    assert titles(opened(cast, cast.gm, page=2)) == ["Page 100", "Page 101", "Page 102"]
    assert opened(cast, cast.gm, page="x", kind="x").status_code == 200


@pytest.mark.parametrize(
    ("writer", "more", "reader", "said"),
    [
        ("gm", {}, "gm", "Only the GMs read this page. Only the GMs can edit it."),
        ("alice", {"readers": "gms"}, "alice", "Only you and the GMs read this page."),
        ("alice", {}, "bob", "Everyone in the campaign reads this page. Only alice and the GMs can edit it."),
        ("alice", {"shared": True}, "bob", "The GMs and every player who reads it can edit it."),
    ],
)
def test_a_page_says_who_reads_and_edits_it(cast, writer, more, reader, said):
    page = write(getattr(cast, writer), "Inn", **more)
    assert said in words(opened(cast, getattr(cast, reader), page))


def test_a_chosen_reader_is_not_told_who_else_was_chosen(cast):
    page = write(cast.gm, "Dream", readers=[str(cast.alice.key), str(cast.bob.key)])
    assert "Only alice, bob and the GMs read this page." in words(opened(cast, cast.gm, page))
    assert "bob" not in words(opened(cast, cast.alice, page)) + words(opened(cast, cast.alice))


def test_a_gm_sees_a_page_as_a_player_does(cast):
    dream = write(cast.gm, "Dream", "Of the [[Inn]].", readers=[str(cast.alice.key)])
    inn = write(cast.gm, "Inn", "A [[Dream]] of [[Nobody]].", secret="Poisoned ale", readers="everyone")
    assert "Poisoned ale" in opened(cast, cast.gm, inn).text
    for who, sees_dream in (("players", False), (cast.bob.key, False), (cast.alice.key, True)):
        html = opened(cast, cast.gm, inn, **{"as": who}).text
        assert ("Poisoned ale" in html, str(dream.key) in html) == (False, sees_dream)
    assert "This page is closed to bob." in words(opened(cast, cast.gm, dream, **{"as": cast.bob.key}))
    assert str(dream.key) not in opened(cast, cast.bob, inn, **{"as": cast.alice.key}).text


def test_a_writer_is_offered_a_hidden_page_just_as_an_unwritten_one_and_a_reader_neither(cast):
    diary = write(cast.alice, "Diary", "[[The Cult|them]] at the [[Inn#Cellar]]")
    inn = write(cast.gm, "Inn", readers="everyone")
    before = opened(cast, cast.alice, diary).context["html"]
    write(cast.gm, "The Cult")
    assert opened(cast, cast.alice, diary).context["html"] == before
    assert "new/?title=The+Cult" in before
    assert f"{inn.key}/#heading-cellar" in before
    assert "Cult" not in opened(cast, cast.bob, diary).text


def test_a_heading_in_both_parts_has_its_id_once(cast):
    page = write(cast.gm, "Inn", "# Cellar", secret="# Cellar\n# Attic")
    html = cast.client(cast.gm).get(reverse("book-page", args=[cast.campaign.id, page.key])).text
    assert (html.count('id="heading-cellar"'), html.count('id="heading-attic"')) == (1, 1)


def test_only_a_gm_has_the_talk_box_beside_a_page(cast):
    page = write(cast.gm, "Inn", readers="everyone")
    address = reverse("book-page", args=[cast.campaign.id, page.key])
    assert f'hx-post="{reverse("say", args=[cast.campaign.id])}"' in cast.client(cast.gm).get(address).text
    assert "table-note" not in cast.client(cast.alice).get(address).text
