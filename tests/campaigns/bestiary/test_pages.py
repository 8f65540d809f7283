import pytest
from django.urls import reverse

from campaigns.manage.founding import create_campaign
from characters import bestiary
from characters.bestiary import creatures_of, details_of, save_creature
from rules.games import GAMES
from tests.support.campaign_pages import get, url
from tests.support.cast import Cast
from tests.support.reference_pages import NAMES, words

BITE = {"attacks:rows": "r0", "attacks.r0.name": "Bite", "attacks.r0.damage": "1d6"}


def post(cast, name, /, *args, **fields):
    return cast.client(cast.gm).post(url(cast, name, *args), fields)


def kept(cast):
    creatures = (details_of(cast.gm, creature) for creature in creatures_of(cast.gm))
    return {creature.name: [attack.name for attack in creature.attacks] for creature in creatures}


@pytest.fixture
def wolf(any_cast):
    return save_creature(
        gm=any_cast.gm, data={"name": "Wolf", "attacks": [{"name": "Bite", "damage": "1d6"}]}
    )


def test_names_stay_text(any_cast):
    assert get(any_cast, any_cast.gm, "bestiary").context["creatures"] == []
    for name in NAMES:
        assert post(any_cast, "creature-add", name=name, **BITE).url == url(any_cast, "bestiary")
    assert kept(any_cast) == {name: ["Bite"] for name in NAMES}
    page = words(get(any_cast, any_cast.gm, "bestiary"))
    assert [name for name in NAMES if name not in page] == []
    assert len(get(any_cast, any_cast.gm, "bestiary", q=" ŹDŹ").context["creatures"]) == 1
    assert len(get(any_cast, any_cast.gm, "bestiary", q="“zdzblo”").context["creatures"]) == 1


def test_a_redraw_keeps_what_was_typed_and_saves_nothing(any_cast, wolf):
    for route, args in (("creature-add", []), ("creature-change", [wolf.id])):
        assert url(any_cast, f"{route}-redraw", *args) in get(any_cast, any_cast.gm, route, *args).text
        assert 'value="Warg"' in post(any_cast, f"{route}-redraw", *args, name="Warg", **BITE).text
        from_0_1_0 = post(any_cast, route, *args, name="Warg", _redraw="form", **BITE)
        assert "out of date" in from_0_1_0.text
    assert kept(any_cast) == {"Wolf": ["Bite"]}


def test_change_copy_and_delete(any_cast, wolf):
    cast = any_cast
    assert 'value="Bite"' in get(cast, cast.gm, "creature-copy", wolf.id).text
    post(cast, "creature-copy", wolf.id, name="Warg", **BITE)
    post(cast, "creature-change", wolf.id, name="Old wolf", **{"attacks:json": "[]"})
    assert kept(cast) == {"Old wolf": [], "Warg": ["Bite"]}
    cast.do("add-monsters", creature="Old wolf")
    assert "Delete Old wolf?" in words(get(cast, cast.gm, "creature-delete", wolf.id))
    assert len(kept(cast)) == 2
    post(cast, "creature-delete", wolf.id)
    assert kept(cast) == {"Warg": ["Bite"]}
    assert [sheet.name for sheet in cast.state().sheets.values()] == ["Old wolf"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " WOLF "}, "already has a creature called"),
        ({"name": ""}, "This is required."),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"name": "Bear", "attacks.r0.damage": "1d0"}, "side"),
    ],
)
def test_bad_input_keeps_the_typing_and_saves_nothing(any_cast, wolf, fields, message):
    reply = post(any_cast, "creature-add", **{**BITE, "attacks.r0.name": "Maul", **fields})
    assert reply.status_code == 400
    assert message in reply.text.partition('class="errorlist"')[2].partition("</p>")[0]
    assert 'value="Maul"' in reply.text
    assert kept(any_cast) == {"Wolf": ["Bite"]}


def test_a_damaged_form_is_refused(cast):
    assert post(cast, "creature-add", **{"name:json": "{"}).status_code == 400


def test_a_full_bestiary_says_so(any_cast, wolf, monkeypatch):
    monkeypatch.setattr(bestiary, "MAX_CREATURES", 1)
    assert "holds at most 1 creatures" in post(any_cast, "creature-add", name="Bear").text
    assert post(any_cast, "creature-change", wolf.id, name="Warg").status_code == 302


def test_it_follows_its_gm_within_one_game(any_cast, wolf):
    cast = any_cast
    for system in GAMES:
        other = create_campaign(user=cast.gm.user, name="Elsewhere", system=system)
        reply = cast.client(other).get(reverse("bestiary", args=[other.campaign_id]))
        assert ("Change Wolf" in reply.text) == (system == cast.campaign.system)


def test_nobody_else_reaches_it(any_cast, wolf):
    cast, stranger = any_cast, Cast(any_cast.campaign.system, "2")
    assert get(stranger, stranger.gm, "bestiary").context["creatures"] == []
    assert get(cast, cast.alice, "bestiary").status_code == 403
    for name in ("creature-change", "creature-copy", "creature-delete"):
        assert post(stranger, name, wolf.id, name="Mine").status_code == 404
        assert cast.client(cast.alice).post(url(cast, name, wolf.id), {"name": "Mine"}).status_code == 403
    assert kept(cast) == {"Wolf": ["Bite"]}


def test_a_creature_with_only_a_name_can_be_opened(any_cast):
    blob = save_creature(gm=any_cast.gm, data={"name": "Blob"})
    assert 'value="Blob"' in get(any_cast, any_cast.gm, "creature-change", blob.id).text
