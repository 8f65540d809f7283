"""What every action shares: real dice, visibility, tokens and limits."""

import pytest

from tests.support.api_client import Api, ok, refused


def test_a_roll_replies_with_its_entry(any_cast):
    entry = ok(Api(any_cast.alice).act("roll", expression="2d6 + 3"))
    assert entry["seq"] == 2
    assert [(die["sides"], die["entered"]) for die in entry["dice"]] == [(6, False)] * 2
    assert entry["result"]["total"] == sum(die["face"] for die in entry["dice"]) + 3


def test_real_dice_must_be_exactly_enough(cast):
    gm = Api(cast.gm)
    short = ok(gm.act("roll", expression="1d6 + 1d8", faces=[4]), 400)
    assert "d8" in short["detail"]
    assert short["next_die"]["sides"] == 8
    assert "d6" in refused(gm.act("roll", expression="1d6", faces=[]))
    refused(gm.act("roll", expression="1d6 + 1d8", faces=[4, 5, 6]))
    refused(gm.act("roll", expression="1d6", faces=[7]))
    assert len(cast.log()) == 1
    entry = ok(gm.act("roll", expression="1d6 + 1d8", faces=[4, 5]))
    assert entry["result"]["total"] == 9
    assert entry["dice"] == [
        {"sides": 6, "face": 4, "entered": True},
        {"sides": 8, "face": 5, "entered": True},
    ]


def test_a_player_types_dice_only_where_the_house_allows(cast):
    alice = Api(cast.alice)
    refused(alice.act("roll", expression="1d6", faces=[6]), 403)
    ok(Api(cast.gm).act("set-house-rules", real_dice=True))
    assert ok(alice.get("table/"))["house_rules"]["real_dice"] is True
    assert ok(alice.act("roll", expression="1d6", faces=[6]))["result"]["total"] == 6


def test_a_blind_roll_tells_its_roller_nothing_even_when_sent_again(cast):
    alice, roll = Api(cast.alice), {"expression": "1d6", "visibility": "blind"}
    for _ in range(2):
        entry = ok(alice.post("actions/roll/", roll, idempotency_key="k"))
        assert entry == {"seq": 2, "hash": cast.log()[1].hash, "hidden": True, "dice": [], "result": None}


def test_a_token_counts_once_for_one_user_and_one_request(cast):
    alice, roll = Api(cast.alice), {"expression": "5d100"}
    first = ok(alice.post("actions/roll/", roll, idempotency_key="k"))
    assert first["nonce"] == "k"
    assert ok(alice.post("actions/roll/", roll, idempotency_key="k")) == first
    refused(alice.post("actions/roll/", {"expression": "1d4"}, idempotency_key="k"), 409)
    assert ok(Api(cast.bob).post("actions/roll/", roll, idempotency_key="k"))["seq"] == first["seq"] + 1
    assert "at most 100" in refused(alice.post("actions/roll/", roll, idempotency_key="k" * 101))


def test_too_many_actions_get_429(cast, settings):
    settings.ACTIONS_PER_MINUTE = 2
    alice = Api(cast.alice)
    replies = [alice.act("roll", expression="1d6") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert 0 < int(replies[2]["Retry-After"]) <= 60


@pytest.mark.parametrize(
    "inputs",
    [
        {"expression": "1d0"},
        {"expression": 7},
        {"expression": "1d6", "visibility": "loud"},
        {"expression": "1d6", "faces": "6"},
        {"expression": "1d6", "colour": "red"},
    ],
)
def test_bad_inputs_name_their_field(cast, inputs):
    assert list(ok(Api(cast.gm).act("roll", **inputs), 400)["errors"]) == [list(inputs)[-1]]


def test_alignment_comes_from_a_deed_or_from_amounts(any_cast):
    gm, id = Api(any_cast.gm), any_cast.add(name="Ash")
    award = {"characters": [id], "reason": "At the ford"}
    ok(gm.act("award-alignment", **award, law=12, neutral=1))
    ok(gm.act("award-alignment", **award, deed="summoned_a_demon", count=2))
    ok(gm.act("award-alignment", **award, deed="killed_a_demon", cr=7))
    # Law: 12, then twice -5, then 7.
    assert ok(gm.get(f"/characters/{id}/"))["alignment_points"] == {"law": 9, "chaos": 2, "neutral": 1}
    refused(Api(any_cast.alice).act("award-alignment", **award, law=1), 403)


def test_an_undo_is_previewed_made_once_and_kept_in_the_log(any_cast):
    gm, id = Api(any_cast.gm), any_cast.add(name="Ash", life={"current": 9, "max": 9})
    seq = ok(gm.act("damage", character=id, points=4))["seq"]
    preview = ok(gm.post("actions/undo/preview/", {"seq": seq}))
    assert "5 → 9" in preview["intro"]
    assert list(preview["missing"]) == ["reason"]
    refused(Api(any_cast.alice).act("undo", seq=seq, reason="Ouch"), 403)
    undo = ok(gm.act("undo", seq=seq, reason="Wrong target"))
    assert ok(gm.get(f"/characters/{id}/"))["life"]["current"] == 9
    assert ok(gm.get(f"log/{seq}/"))["undone_by"] == undo["seq"]
    assert "already" in refused(gm.act("undo", seq=seq, reason="Again"))


def test_a_preview_offers_choices_and_writes_nothing(any_cast):
    gm, id = Api(any_cast.gm), any_cast.add(name="Ash")
    entries = len(any_cast.log())
    assert len(ok(gm.post("actions/award-alignment/preview/"))["choices"]["deed"]) == 55
    preview = ok(
        gm.post("actions/award-alignment/preview/", {"characters": [id], "law": 3, "reason": "Oath"})
    )
    assert preview["lines"] == ["Ash: Law 0 → 3"]
    assert list(ok(gm.post("actions/award-alignment/preview/", {"law": []}), 400)["errors"]) == ["law"]
    refused(Api(any_cast.bob).post("actions/check/preview/", {"character": id.upper()}), 403)
    assert len(any_cast.log()) == entries


def test_the_list_of_actions_follows_the_role(any_cast):
    def names(who):
        return {action["name"] for action in ok(Api(who).get("actions/"))["results"]}

    assert names(any_cast.gm) == set(any_cast.campaign.game.actions)
    assert names(any_cast.alice) & {"roll", "check", "undo", "approve"} == {"roll", "check"}
    assert names(any_cast.spectator) == set()
