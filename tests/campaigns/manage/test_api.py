"""Campaigns, invites, members, nights and the account."""

from uuid import UUID

import pytest
from django.test import Client

from tests.support.api_client import Api, ok, refused
from tests.support.factories import UserFactory


@pytest.mark.parametrize("system", ["iridium", "elric"])
def test_a_gm_starts_a_campaign_and_a_player_joins_by_invite(db, system):
    gm, player = Api(UserFactory(username="morgan")), Api(UserFactory(username="alice"))
    made = ok(gm.post("/campaigns/", {"name": "Źdźbło 龍", "system": system}), 201)
    assert (made["name"], made["system"], made["role"]) == ("Źdźbło 龍", system, "gm")
    gm.campaign_id = player.campaign_id = UUID(made["id"])
    assert player.get("").status_code == 404

    code = ok(gm.post("invites/"), 201)["code"]
    joined = ok(player.post(f"/invites/{code}/accept/"))
    assert (joined["id"], joined["role"]) == (made["id"], "player")
    assert [m["name"] for m in ok(player.get("members/"))["results"]] == ["morgan", "alice"]
    assert [c["id"] for c in ok(player.get("/campaigns/"))["results"]] == [made["id"]]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"name": "A", "system": "chess"}, "Choose one of"),
        ({"system": "elric"}, "required"),
        ({"name": "x" * 61, "system": "elric"}, "at most 60"),
        ({"name": "a\x00b", "system": "elric"}, "U+0000"),
        (b'{"name": ', "not valid JSON"),
        (b"[]", "JSON object"),
        (b'{"name": "\\ud800", "system": "elric"}', "not valid JSON"),
        (b'{"name":' + b"[" * 40 + b"]" * 40 + b"}", "30 levels"),
    ],
)
def test_bad_input_gets_400_with_its_cause(cast, body, reason):
    api = Api(cast.outsider)
    assert reason in refused(api.post("/campaigns/", body))
    assert ok(api.get("/campaigns/"))["results"] == []


def test_a_body_past_the_limit_is_refused(cast):
    assert "at most 1 MB" in refused(Api(cast.gm).act("note", text="x" * 2**20), 413)


def test_a_revoked_invite_lets_nobody_in(cast):
    gm = Api(cast.gm)
    invite = ok(gm.post("invites/", {"role": "spectator", "days": 1}), 201)
    assert ok(gm.get("invites/"))["results"] == [invite]
    assert gm.send("DELETE", f"invites/{invite['id']}/").status_code == 204
    assert "revoked" in refused(Api(cast.outsider).post(f"/invites/{invite['code']}/accept/"))
    assert Api(cast.outsider).post("/invites/nonsense/accept/").status_code == 404


def test_roles_change_and_members_go(cast):
    gm, alice, bob = Api(cast.gm), Api(cast.alice), Api(cast.bob)
    assert ok(gm.send("PATCH", f"members/{cast.bob.key}/", {"role": "spectator"}))["role"] == "spectator"
    assert gm.send("DELETE", f"members/{cast.bob.key}/").status_code == 204
    assert bob.get("log/").status_code == 404
    assert "only GM" in refused(gm.post("leave/"))
    ok(gm.post(f"members/{cast.alice.key}/hand-over/"))
    assert gm.post("leave/").status_code == 204
    assert ok(alice.get(""))["role"] == "gm"


def test_an_archived_campaign_takes_no_actions_until_it_is_reopened(cast):
    gm = Api(cast.gm)
    changed = ok(gm.send("PATCH", "", {"name": "The Fen", "archived": True}))
    assert (changed["name"], changed["archived"]) == ("The Fen", True)
    assert "archived" in refused(gm.act("roll", expression="1d6"))
    ok(gm.send("PATCH", "", {"archived": False}))
    ok(gm.act("roll", expression="1d6"))


def test_a_night_has_a_recap_and_its_dice_are_counted(cast):
    gm, alice = Api(cast.gm), Api(cast.alice)
    night = ok(gm.post("nights/", {"name": "The ford"}), 201)
    ok(alice.act("roll", expression="3d6"))
    ok(gm.post("nights/end/"))
    assert [each["name"] for each in ok(alice.get("nights/"))["results"]] == ["The ford"]
    recap = ok(alice.get(f"nights/{night['seq']}/"))
    assert recap["rolls"] == 1
    assert recap["markdown"].startswith("# The ford")
    luck = {each["name"]: each for each in ok(alice.get("statistics/"))["results"]}["alice"]
    assert (luck["tally"]["dice"], luck["verdict"]["kind"]) == (3, "too_few")


def test_a_token_revokes_itself_and_nobody_elses(cast):
    alice, bob = Api(cast.alice), Api(cast.bob)
    me = ok(alice.get("/me/"))
    assert me["username"] == "alice"
    path = f"/me/tokens/{me['tokens'][0]['id']}/"
    assert bob.send("DELETE", path).status_code == 404
    assert alice.send("DELETE", path).status_code == 204
    assert "revoked" in refused(alice.get("/me/"), 401)


def test_a_browsers_sign_in_does_not_open_the_api(cast):
    assert cast.client(cast.gm).get("/api/v1/campaigns/").status_code == 401


def test_an_unknown_address_gets_json(db):
    assert "ends in a slash" in refused(Client().post("/api/v1/campaigns"), 404)
