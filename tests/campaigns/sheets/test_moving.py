"""Moving a character to another campaign."""

import pytest

from campaigns.models import Role
from characters.notes import read_notes, save_notes
from rules.core.sheet import Stage
from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast
from tests.support.factories import MemberFactory


def seat(cast, member, role=Role.PLAYER):
    return MemberFactory(campaign=cast.campaign, user=member.user, role=role)


def move(who, id, to, **headers):
    return Api(who).post(f"characters/{id}/move/", {"campaign": str(to.campaign.id)}, **headers)


def test_a_character_retires_here_and_waits_there_for_that_gm(any_cast):
    there = Cast(any_cast.campaign.system, "2")
    alice = seat(there, any_cast.alice)
    id = any_cast.add(name="Ash", gold=12)
    before = any_cast.sheet(id)
    save_notes(any_cast.alice, id, "Mine")

    [new] = {ok(move(any_cast.alice, id, there, idempotency_key="k"), 201)["id"] for _ in range(2)}
    assert (any_cast.sheet(id).stage, there.sheet(new).stage) == (Stage.RETIRED, Stage.PENDING)
    assert "retired" in refused(move(any_cast.alice, id, there))
    there.do("approve", character=new)
    assert there.state().sheets == {new: before.but(id=new, owner=str(alice.key))}
    assert read_notes(alice, new) == "Mine"


def test_a_gm_of_both_moves_a_character_and_it_stays_its_players(cast):
    there = Cast("iridium", "2")
    seat(there, cast.gm, Role.GM)
    seat(there, cast.alice)
    moved = ok(move(cast.gm, cast.add(name="Ash"), there), 201)
    assert (moved["owner"], moved["stage"]) == ("alice", "active")


@pytest.mark.parametrize(
    ("system", "role"), [("elric", "player"), ("iridium", "spectator"), ("iridium", None)]
)
def test_it_must_be_a_campaign_of_the_same_game_in_which_one_plays(cast, system, role):
    there = Cast(system, "2")
    if role:
        seat(there, cast.alice, role)
    id = cast.add(name="Ash")
    assert "another campaign of the same game" in refused(move(cast.alice, id, there))
    assert cast.sheet(id).stage == Stage.ACTIVE


def test_a_character_that_cannot_arrive_does_not_leave(cast, monkeypatch):
    there = Cast("iridium", "2")
    seat(there, cast.alice)
    there.add(name="Birch")
    id, entries = cast.add(name="Ash"), len(cast.log())
    monkeypatch.setattr("rules.core.scene.MAX_SHEETS", 1)
    assert "holds at most" in refused(move(cast.alice, id, there))
    assert (cast.sheet(id).stage, len(cast.log())) == (Stage.ACTIVE, entries)
    assert ok(Api(cast.alice).get(f"/characters/{id}/"))["stage"] == "active"


def with_a_secret(cast):
    """Ash has a Stick, which is really the GM's own Doom Rod."""
    id = cast.add(name="Ash")
    cast.do("set-ware", ware={"name": "Doom Rod", "note": "It hums"})
    cast.do("grant-item", character=id, item="Doom Rod", looks_like="Stick", charges=7)
    return id, cast.sheet(id).items["stick"].unidentified


@pytest.mark.parametrize("mover", ["gm", "alice"])
def test_what_an_unidentified_item_is_goes_along_unseen(cast, mover):
    there = Cast("iridium", "2")
    there.gm.campaign.members.filter(pk=there.gm.pk).update(user=cast.gm.user)
    there.gm.refresh_from_db()
    alice = seat(there, cast.alice)
    id, mark = with_a_secret(cast)
    new = ok(move(getattr(cast, mover), id, there), 201)["id"]
    if mover == "alice":
        there.do("approve", character=new)
    for path in ("log/export/", f"characters/{new}/export/"):
        assert b"Stick" in (seen := Api(alice).get(path).getvalue())
        assert b"Doom Rod" not in seen
    there.do("identify-item", mark=mark)
    assert there.sheet(new).items["doom rod"].charges == 7
    assert there.state().table.wares["doom rod"].note == "It hums"


def test_a_player_cannot_take_a_secret_to_another_gm(cast):
    there = Cast("iridium", "2")
    seat(there, cast.alice, Role.GM)
    id, _ = with_a_secret(cast)
    assert "carries something unidentified" in refused(move(cast.alice, id, there))
    assert cast.sheet(id).stage == Stage.ACTIVE


def test_a_gms_export_has_what_an_unidentified_item_is(cast):
    id, mark = with_a_secret(cast)
    file = Api(cast.gm).get(f"characters/{id}/export/").json()
    there = Cast("iridium", "2")
    new = ok(Api(there.gm).post("characters/import/", file), 201)["id"]
    there.do("identify-item", mark=mark)
    assert list(there.sheet(new).items) == ["doom rod"]
