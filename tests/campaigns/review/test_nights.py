import pytest
from django.urls import reverse

from campaigns.markdown import escape_markdown
from campaigns.review.nights.finding import get_night, list_nights
from campaigns.review.nights.recap import recap_night
from campaigns.review.nights.service import end_night, start_night
from rules.dice import source
from tests.support.campaign_pages import get, post
from tests.support.cast import Cast


def start(cast, name=None):
    return start_night(user=cast.gm.user, campaign_id=cast.campaign.id, name=name)


def test_nights_start_and_end_in_turn(cast):
    assert "No game night is under way" in post(cast, cast.gm, "night-end").text
    post(cast, cast.gm, "night-start", name="The Ford")
    again = post(cast, cast.gm, "night-start", name="The Bridge")
    assert again.status_code == 400
    assert "The Ford is still under way" in again.text
    assert 'value="The Bridge"' in again.text
    assert "Copy as Markdown" in post(cast, cast.gm, "night-end").text
    post(cast, cast.gm, "night-start", name="  ")
    assert [(n.name, n.seq, n.last) for n in list_nights(cast.bob)] == [
        ("Night 2", 4, None),
        ("The Ford", 2, 3),
    ]


def test_players_neither_start_nor_end_them(cast):
    assert "Ask your GM" in get(cast, cast.alice, "nights").text
    for name in ("night-start", "night-end"):
        assert post(cast, cast.alice, name).status_code == 403


def test_earlier_nights_are_a_page_away(cast):
    for _ in range(31):
        start(cast)
        end_night(user=cast.gm.user, campaign_id=cast.campaign.id)
    page = get(cast, cast.bob, "nights").text
    assert page.count("<h2>Night ") == 30
    assert reverse("nights-before", args=[cast.campaign.id, 4]) in page
    earlier = get(cast, cast.bob, "nights-before", 4).text
    assert earlier.count("<h2>Night ") == earlier.count("<h2>Night 1<") == 1


@pytest.mark.parametrize("seq", [0, 1, 10**30])
def test_no_night_begins_there(cast, seq):
    assert get(cast, cast.bob, "night", seq).status_code == 404


def test_a_recap_tells_what_stood_at_the_end_of_the_night(cast):
    brann = cast.add(name="Brann", life={"current": 5, "max": 5})

    def award(reason):
        return cast.do("award-experience", characters=[brann], points=10, category="wisdom", reason=reason)

    award("before")
    night = start(cast, "The *Ford*")
    riddle = award("a riddle")
    cast.do("undo", seq=cast.do("undo", seq=riddle.seq, reason="Too easy").seq, reason="It was hard")
    cast.do("undo", seq=award("a slip").seq, reason="Oops")
    oath = cast.do("award-alignment", characters=[brann], law=2, reason="an oath", visibility="private")
    fall = cast.do("damage", character=brann, points=6)
    end_night(user=cast.gm.user, campaign_id=cast.campaign.id)
    award("after")

    def told(reader):
        recap = recap_night(reader, get_night(reader, night.seq)).own
        return {heading: [moment.seq for moment in moments] for heading, moments in recap.sections}

    assert told(cast.bob) == {"Awards": [riddle.seq], "Falls": [fall.seq]}
    assert told(cast.alice) == told(cast.bob) | {"Alignment shifts": [oath.seq]}
    markdown = get(cast, cast.gm, "night", night.seq).context["markdown"]
    assert markdown.startswith("# The \\*Ford\\*\n")
    assert "a riddle" in markdown
    assert "an oath" not in markdown


def test_luck_is_the_longest_odds_beaten_and_the_shortest_missed(cast, monkeypatch):
    brann = cast.add(name="Brann", attributes={"agility": 51})
    night = start(cast)

    def check(modifier, face, **how):
        monkeypatch.setattr(source, "committed_face", lambda *args: face)
        return cast.do("check", character=brann, attribute="agility", modifier=modifier, **how).seq

    check(0, 5)
    lucky, unlucky = check(-30, 5), check(30, 95)
    check(0, 95)
    check(-40, 5, faces=[5])
    check(40, 95, visibility="gm")
    strokes = recap_night(cast.bob, night).own.strokes
    assert [(s.moment.seq, s.chance) for _, s in strokes] == [(lucky, 0.2), (unlucky, 0.8)]
    assert "The chance of success was 20%" in get(cast, cast.bob, "night", night.seq).text


def test_a_roll_that_came_with_a_turn_is_named_and_starting_points_are_no_shift(db, monkeypatch):
    cast = Cast("elric")
    ash = cast.add(name="Ash", life={"max": 10})
    night = start(cast)
    cast.do("start-encounter")
    cast.do("damage", character=ash, points=11)
    with monkeypatch.context() as dice:
        dice.setattr(source, "committed_face", lambda *args: 5)
        cast.do("next-turn")
    assert recap_night(cast.bob, night).own.luckiest.note == "Ash stabilizes. The chance of success was 10%."

    cast.do("quick-character", by=cast.bob, name="Swift")
    assert [heading for heading, _ in recap_night(cast.bob, night).own.sections] == ["Falls"]


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("O'Brien <b>", "O'Brien \\<b\\>"),
        ("@everyone", "\\@everyone"),
        ("[a](b)\n# c", "\\[a\\](b) \\# c"),
        ("1. first", "1\\. first"),
        ("Źdźbło 龍 rolls: 7.", "Źdźbło 龍 rolls: 7."),
    ],
)
def test_markdown_shows_text_as_written(text, escaped):
    assert escape_markdown(text) == escaped


def test_a_roll_that_goes_with_the_odds_is_no_stroke_of_luck(cast, monkeypatch):
    brann = cast.add(name="Brann", attributes={"agility": 51})
    night = start(cast)
    for modifier, face in ((19, 5), (0, 5), (0, 95), (-19, 95)):
        monkeypatch.setattr(source, "committed_face", lambda *args, face=face: face)
        cast.do("check", character=brann, attribute="agility", modifier=modifier)
    assert recap_night(cast.bob, night).own.strokes == []
