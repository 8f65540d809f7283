"""Dice, marks and random tables in a page, as buttons."""

import json
import re
from html import unescape

import pytest

from campaigns.book.reading.text import render_text
from campaigns.book.running.buttons import MAX_BUTTONS
from campaigns.models import Role
from tests.support.api_client import Api
from tests.support.book import write

MARKS = "`hazard: 2d6 fire` `check: Charisma` `encounter: Ambush` `monsters: 3 Ogre`"


def labels(reader, page, text=None):
    html = render_text(reader, page, page.text if text is None else text)
    return re.findall(r"<button[^>]*>([^<]*)</button>", html)


def problems(reader, page, text):
    return [unescape(said) for said in re.findall(r"<small>([^<]*)</small>", render_text(reader, page, text))]


def tap(cast, reader, page, text):
    """Send what the text's first button sends. Returns the entry, as the GM sees it."""
    button = re.search(r"<button[^>]*>", render_text(reader, page, text))[0]
    url, posted = re.search(r'hx-post="([^"]*)"', button), re.search(r'hx-vals="([^"]*)"', button)
    data = json.loads(unescape(posted[1])) if posted else {}
    reply = cast.client(reader).post(unescape(url[1]), data, headers={"HX-Request": "true"})
    assert reply["Iridium-Reply"] == "done"
    return cast.log()[-1].body


def listed(reader, page):
    return Api(reader).get(f"pages/{page.key}/buttons/").json()["results"]


def test_dice_are_buttons_but_not_in_code_or_links(cast):
    write(cast.gm, "d12")
    text = (
        "2d6+3, [[ 1d20 + 5 ]], `dice: 4d6kh3`, `1d4`, [1d8](https://example.org), [[d12]], [[1d6|a prize]]"
    )
    assert labels(cast.gm, write(cast.gm, "Cave", text)) == ["2d6+3", "1d20 + 5", "4d6kh3"]


def test_stars_between_numbers_multiply(cast):
    assert labels(cast.gm, write(cast.gm, "Cave", "2d6*10 or *3d6*10*")) == ["2d6*10", "3d6*10"]


def test_each_role_gets_its_own_buttons(any_cast):
    cast = any_cast
    cast.add(name="Ash")
    cast.do("prepare-encounter", name="Ambush", creatures=[{"creature": "Wolf"}])
    page = write(cast.gm, "Cave", f"1d6 {MARKS}", readers="everyone")
    of_gm = ["Hazard: 2d6 fire", "Check: Charisma", "Encounter: Ambush", "Monsters: 3 Ogre"]
    assert labels(cast.gm, page) == ["1d6", *of_gm]
    assert labels(cast.alice, page) == ["1d6"]
    assert render_text(cast.spectator, page, page.text) == f"<p>1d6 {MARKS.replace('`', '')}</p>\n"
    cast.campaign.archived = True
    assert labels(cast.gm, page) == []


def test_a_preview_shows_buttons_that_do_nothing(cast):
    assert render_text(cast.gm, None, "1d6") == '<p><span class="page-button">1d6</span></p>\n'


def test_a_mark_that_cannot_be_read_tells_only_those_who_can_mend_it(cast):
    page = write(cast.gm, "Cave", "`roll: 1d0` `encounter: <b>Tea`", readers="everyone")
    said = ["A die has from 1 to 10,000 sides (at character 1).", "No prepared encounter is called “<b>Tea”."]
    assert problems(cast.gm, page, page.text) == problems(cast.gm, None, page.text) == said
    assert problems(cast.alice, page, page.text) == []
    assert problems(cast.alice, None, page.text) == said[:1]


def test_a_gms_mark_on_a_players_page_only_opens_a_form(cast):
    cast.add(name="Ash")
    cast.do("prepare-encounter", name="Ambush", creatures=[{"creature": "Wolf"}])
    page = write(cast.alice, "Diary", MARKS)
    html = render_text(cast.gm, page, page.text)
    assert (html.count("hx-get="), html.count("hx-post=")) == (4, 0)


@pytest.mark.parametrize(
    ("readers", "part", "who", "visibility"),
    [
        ("everyone", "text", "gm", "public"),
        ("everyone", "secret", "gm", "gm"),
        ("gms", "text", "gm", "gm"),
        ("alice", "text", "gm", "gm"),
        ("alice", "text", "alice", "private"),
    ],
)
def test_a_roll_is_as_hidden_as_its_text(cast, readers, part, who, visibility):
    readers = [str(cast.alice.key)] if readers == "alice" else readers
    page = write(cast.gm, "Lair", readers=readers, **{part: "`roll: 1d6 # dragon`"})
    entry = tap(cast, getattr(cast, who), page, getattr(page, part))
    assert (entry.visibility, entry.inputs) == (visibility, {"expression": "1d6"})


def test_a_check_from_a_private_page_is_asked_blind(cast):
    cast.add(name="Ash")
    [button] = listed(cast.gm, write(cast.gm, "Cave", "`check: Perception -10`"))
    assert button["inputs"] == {"check": "Perception", "modifier": -10, "seen_by": "blind"}


@pytest.mark.parametrize(
    ("text", "label", "inputs"),
    [
        ("`table:`\n- Rain\n- **Sun**\n  - hot", "Roll 1d2", {"rows": ["Rain", "Sun; hot"]}),
        (
            "## `table: Sky`\n1. 2 suns\n1. Rain",
            "Sky: 1d2",
            {"rows": ["1: 2 suns", "2: Rain"], "name": "Sky"},
        ),
        (
            "`table: Sky (d4)`\n\n- 1-3 [[Secret|Rain]]\n- 4. Sun",
            "Sky: 1d4",
            {"rows": ["1-3 Rain", "4: Sun"], "dice": "d4", "name": "Sky"},
        ),
        (
            "| **D4** | Sky |\n|-|-|\n| 1–3 | Rain |\n| 4 | |",
            "Roll 1d4",
            {"rows": ["1–3: Rain", "4: nothing"], "dice": "1d4", "name": "Sky"},
        ),
        (
            "`table: Sky`\n\n| d2 | What | Wind |\n|-|-|-|\n| 1 | Rain | high |\n| 2 | Sun | |",
            "Sky: 1d2",
            {"rows": ["1: Rain; Wind: high", "2: Sun"], "dice": "1d2", "name": "Sky"},
        ),
    ],
)
def test_a_list_or_a_table_is_a_random_table(cast, text, label, inputs):
    [button] = listed(cast.alice, write(cast.gm, "Road", text, readers="everyone"))
    assert (button["label"], button["action"], button["inputs"]) == (label, "roll-table", inputs)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("`table: Sky` `table: Sea`\n- Rain\n- Sun", "An earlier mark"),
        ("`table: Sky`", "A list or a table must follow"),
        ("| d6 | Sky |\n|-|-|\n| 1-3 | Rain |\n| 5-6 | Sun |", "No row is for a roll of 4"),
        ("`table: d4`\n\n| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | Sun |", "given twice"),
    ],
)
def test_a_table_that_is_wrong_says_why(cast, text, words):
    [problem] = problems(cast.gm, None, text)
    assert words in problem


def test_a_revealed_table_roll_tells_only_its_row(cast):
    page = write(cast.gm, "Lair of Smaug", "`table: Hoard`\n- Arkenstone\n- Mithril")
    assert tap(cast, cast.gm, page, page.text).visibility == "gm"
    cast.do("reveal", seq=cast.log()[-1].seq)
    known = cast.log(cast.alice)[-2].body.model_dump_json()
    assert sum(word in known for word in ("Arkenstone", "Mithril")) == 1
    assert not any(word in known for word in ("Smaug", "Hoard", str(page.key)))


def test_a_gm_who_became_a_player_has_lost_the_buttons(cast):
    page = write(cast.gm, "Cave", "`hazard: 2d6`", secret="1d4", readers="everyone")
    cast.gm.role = Role.PLAYER
    cast.gm.save()
    assert listed(cast.gm, page) == []


def test_a_page_full_of_dice_has_a_bounded_number_of_buttons_and_keeps_its_words(cast):
    page = write(cast.gm, "Dice", "1d6 " * 5000 + "`check: Spot` end")
    html = render_text(cast.gm, page, page.text)
    assert (html.count("<button"), html.count("Only the first 500")) == (MAX_BUTTONS, 1)
    assert html.endswith("1d6 check: Spot end</p>\n")
    assert page.words.text.endswith("1d6 check: Spot end")


def test_an_encounter_that_is_yet_to_be_prepared_offers_its_form(cast):
    page = write(cast.gm, "Crypt", "`encounter: Crypt guards` `encounter:`", readers="everyone")
    assert (labels(cast.gm, page), labels(cast.alice, page)) == (["Prepare it"], [])
    address = unescape(re.search(r'hx-get="([^"]*)"', render_text(cast.gm, page, page.text))[1])
    assert 'value="Crypt guards"' in cast.client(cast.gm).get(address, headers={"HX-Request": "true"}).text
