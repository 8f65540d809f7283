"""Where a `[[link]]` leads, and what links here."""

import pytest

from campaigns.book.links import pages_linking_to
from campaigns.book.reading.text import render_text, source_text
from campaigns.book.service import delete_page
from tests.support.api_client import Api
from tests.support.book import change, write
from tests.support.campaign_pages import get


def shown(reader, page):
    return render_text(reader, page, page.text).removeprefix("<p>").removesuffix("</p>\n")


def link(page, words):
    return f'<a href="/campaigns/{page.campaign_id}/book/{page.key}/">{words}</a>'


@pytest.mark.parametrize("label", ["Café Noir", "cafe  noir", "CAFÉ-NOIR", "Café Noir#Cellar"])
def test_a_link_finds_its_page_however_it_is_typed(cast, label):
    cafe = write(cast.gm, "Café Noir")
    due = link(cafe, "there").replace('">', '#heading-cellar">' if "#" in label else '">')
    assert shown(cast.gm, write(cast.gm, "Town", f"[[{label}|there]]")) == due


@pytest.mark.parametrize("link_came_first", [False, True])
def test_a_link_survives_a_rename_even_if_the_old_title_is_used_again(cast, link_came_first):
    inn = None if link_came_first else write(cast.gm, "Inn")
    town = write(cast.gm, "Town", "[[Inn]]")
    inn = change(cast.gm, inn or write(cast.gm, "Inn"), title="The Drowned Rat")
    other = write(cast.gm, "Inn")
    town = change(cast.gm, town, text="See [[Inn]]")
    assert shown(cast.gm, town) == f"See {link(inn, 'The Drowned Rat')}"
    assert (pages_linking_to(cast.gm, inn), pages_linking_to(cast.gm, other)) == ([town], [])


def test_a_link_to_a_character_survives_a_rename(cast):
    ash = cast.add(name="Ash")
    page = write(cast.gm, "Town", "[[ash]]", readers="everyone")
    cast.do("describe", by=cast.alice, character=ash, name="Rowan")
    assert shown(cast.bob, page) == f'<a href="/campaigns/{page.campaign_id}/characters/{ash}/">Rowan</a>'
    assert pages_linking_to(cast.bob, cast.sheet(ash)) == [page]


def test_a_link_to_something_hidden_is_like_a_link_to_nothing(cast):
    lair = write(cast.gm, "Lair")
    cast.spawn(written={"name": "Ghoul"}, hidden=True)
    page = write(cast.gm, "Town", "[[Lair]] [[Lair|a cave]] [[Ghoul]] [[Nowhere]]", readers="everyone")
    change(cast.gm, lair, title="The dragon's lair")
    assert shown(cast.alice, page) == "Lair a cave Ghoul Nowhere"
    assert source_text(cast.alice, page) == "[[Lair]] a cave [[Ghoul]] [[Nowhere]]"


def test_a_players_guess_at_a_hidden_title_leads_nowhere_later(cast):
    mayor = write(cast.gm, "The traitor")
    guess = write(cast.alice, "Guess", "[[The traitor]]")
    change(cast.gm, mayor, title="The mayor", readers="everyone")
    assert shown(cast.alice, guess) == "The traitor"


def test_what_links_here_leaves_out_hidden_and_deleted_pages_and_secret_parts(cast):
    inn = write(cast.gm, "Inn", readers="everyone")
    town = write(cast.gm, "Town", "[[Inn]]", readers="everyone")
    mayor = write(cast.gm, "Mayor", secret="Meets at the [[Inn]].", readers="everyone")
    plot = write(cast.gm, "Plot", "[[Inn]]")
    old = write(cast.gm, "Old", "[[Inn]]", readers="everyone")
    delete_page(user=cast.gm.user, campaign_id=cast.campaign.id, key=old.key)
    assert pages_linking_to(cast.alice, inn) == [town]
    assert pages_linking_to(cast.gm, inn) == [mayor, plot, town]


def test_a_link_written_before_its_character_survives_a_rename(cast):
    page = write(cast.bob, "Town", "[[ash]]")
    ash = cast.add(name="Ash")
    cast.do("describe", by=cast.alice, character=ash, name="Rowan")
    assert shown(cast.bob, page) == f'<a href="/campaigns/{page.campaign_id}/characters/{ash}/">Rowan</a>'


def test_a_players_guess_at_a_hidden_name_leads_nowhere_later(cast):
    guess = write(cast.alice, "Guess", "[[Vex]]")
    vex = cast.do("enter-character", sheet={"name": "Vex"}, person=True).body.result["character"]
    cast.do("give-companion", owner="alice", character=vex, name="Wren")
    assert shown(cast.alice, guess) == "Vex"


def test_a_link_to_a_heading_of_a_later_page_is_listed_and_survives_a_rename(cast):
    town = write(cast.gm, "Town", "[[Inn#Cellar]]")
    write(cast.gm, "Road", "[[Inn keeper#Past]]")
    inn = write(cast.gm, "Inn")
    assert pages_linking_to(cast.gm, inn) == [town]
    assert pages_linking_to(cast.gm, change(cast.gm, inn, title="The Rat")) == [town]


@pytest.mark.parametrize("who", ["alice", "gm"])
def test_letting_the_party_edit_a_page_does_not_unveil_its_older_versions(cast, who):
    page = write(cast.gm, "Inn", "[[The traitor|A stranger]] waits.", readers="everyone")
    change(cast.gm, page, text="Nobody waits.", shared=True)
    member = getattr(cast, who)
    replies = [
        Api(member).get(f"pages/{page.key}/versions/1/"),
        get(cast, member, "book-version", page.key, 2),
        get(cast, member, "book-edit", page.key, **{"from": 1}),
    ]
    assert [("stranger" in each.text, "traitor" in each.text) for each in replies] == [
        (True, who == "gm")
    ] * 3
