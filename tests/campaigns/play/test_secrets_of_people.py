"""Twin worlds that differ only in what the GM has prepared, or in their people, look alike to a player."""

import re

import pytest

from campaigns.discord.service import connect_discord
from campaigns.play.scenes import scene_for
from tests.support.api_client import Api, ok
from tests.support.campaign_pages import WEBHOOK, url
from tests.support.discord import StandIn
from tests.support.world import rolled_back

pytestmark = pytest.mark.slow

# Hashes, the CSRF token, ids, times, and what is made from an id.
RANDOM = re.compile(
    rb"[0-9A-Za-z]{64}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32}|\d\d:\d\d(?::\d\d(?:\.\d+)?)?"
    rb'|hue-\w|data-board="\w+"'
)
PAGES = ("table", "log", "log-export", "log-csv", "statistics")
PATHS = ("characters/", "table/", "waiting/", "shop/", "log/", "statistics/", "search/?q=xsecret")


def seen_after(cast, play, *paths):
    """All that Alice can fetch, and what Discord is sent. `play` may return a sheet to look into too."""
    with rolled_back():
        id = play()
        browser, api = cast.client(cast.alice), Api(cast.alice)
        replies = {name: browser.get(url(cast, name)) for name in PAGES}
        replies |= {path: api.get(path.format(id=id)) for path in (*PATHS, *paths)}
        seen = {name: (r.status_code, RANDOM.sub(b"", r.getvalue())) for name, r in replies.items()}
        return seen | {"Discord": StandIn().answer()}


def differing(one, other):
    return [name for name in one if one[name] != other[name]]


def enter_person(cast, name, **paper):
    return cast.do("enter-character", sheet={"name": name, **paper}, person=True).body.result["character"]


@pytest.fixture
def cast(any_cast):
    any_cast.add(name="Ash")
    connect_discord(user=any_cast.gm.user, campaign_id=any_cast.campaign.id, url=WEBHOOK)
    return any_cast


def test_preparing_looks_like_as_many_notes_behind_the_screen(cast):
    def prepare():
        vane = enter_person(cast, "Xsecret", gold=900)
        cast.do("quick-character", name="Xsecret twin", person=True)
        cast.do("set-ware", ware={"name": "Xsecret seal"})
        cast.do("grant-item", character=vane, item="Xsecret seal")
        cast.do("roll", character=vane, expression="1d20")
        lineup = {"creatures": [{"creature": "Wolf"}], "people": [{"character": vane}]}
        cast.do("prepare-encounter", name="Xsecret ambush", title="Xsecret", **lineup)

    def mutter():
        for _ in range(6):
            cast.do("note", text="Nothing", visibility="gm")

    assert differing(seen_after(cast, prepare), seen_after(cast, mutter)) == []


def test_in_the_order_one_of_the_gms_people_looks_like_a_monster(cast):
    def person():
        id = enter_person(cast, "Vane", gold=900)
        cast.do("add-person", character=id, initiative=5)
        cast.do("spend-gold", character=id, gold=3, reason="xsecret")
        return id

    def monster():
        cast.do("note", text="Nothing", visibility="gm")
        id = cast.spawn(written={"name": "Vane"}, initiative=5)
        cast.do("note", text="Nothing", visibility="gm")
        return id

    sheet = ("characters/{id}/", "characters/{id}/history/", "characters/{id}/export/")
    one, other = seen_after(cast, person, *sheet), seen_after(cast, monster, *sheet)
    assert b"Vane" in one["table"][1]
    # The entry that says "Vane appears." has its action's name.
    one, other = (
        {name: repr(reply).replace("add-person", "add-monsters") for name, reply in world.items()}
        for world in (one, other)
    )
    assert differing(one, other) == []


def test_a_companion_has_no_past_from_behind_the_screen(cast):
    first = len(cast.log()) + 1

    def hire(name, law):
        id = enter_person(cast, name, alignment_points={"law": law})
        cast.do("edit", character=id, values={"name": "Wren", "alignment/points/law": 1}, reason="xsecret")
        cast.do("give-companion", owner="alice", character=id)
        assert scene_for(cast.alice).controls(cast.sheet(id))
        return id

    parts = ("", "history/", "alignment/", *(f"history/{first + n}/" for n in (0, 1, 3)))
    past = [f"characters/{{id}}/{part}" for part in parts]
    one = seen_after(cast, lambda: hire("Xsecret spy", 3), *past)
    other = seen_after(cast, lambda: hire("Nobody", 2), *past)
    assert [one[path][0] for path in past] == [200, 200, 200, 404, 404, 200]
    assert differing(one, other) == []


def test_a_gm_who_becomes_a_player_loses_their_people(cast):
    vane = enter_person(cast, "Vane")
    ok(Api(cast.gm).send("PATCH", f"members/{cast.bob.key}/", {"role": "gm"}))
    ok(Api(cast.bob).send("PATCH", f"members/{cast.gm.key}/", {"role": "player"}))
    assert [Api(who).get(f"characters/{vane}/").status_code for who in (cast.gm, cast.bob)] == [404, 200]
