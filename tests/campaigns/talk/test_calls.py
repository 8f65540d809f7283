from django.urls import reverse

from tests.support.campaign_pages import get


def calls(cast, who):
    return get(cast, who, "calls").json()["calls"]


def titles(cast, who):
    return [call["title"] for call in calls(cast, who)]


def mark_read(cast, who, *seqs):
    return cast.client(who).post(reverse("calls-read", args=[cast.campaign.id]), {"seq": seqs})


def test_a_whisper_calls_those_it_names_until_each_has_read_it(cast):
    to = [str(member.key) for member in (cast.alice, cast.bob, cast.spectator)]
    seq = cast.do("note", by=cast.alice, text="Run", to=to).seq
    assert [titles(cast, who) for who in (cast.gm, cast.alice, cast.bob)] == [[], [], ["A whisper"]]
    assert mark_read(cast, cast.bob, seq).status_code == 204
    assert [titles(cast, who) for who in (cast.bob, cast.spectator)] == [[], ["A whisper"]]
    cast.do("undo", seq=seq, reason="Out of turn")
    assert calls(cast, cast.spectator) == []
    assert mark_read(cast, cast.bob, "x").status_code == 400


def test_each_turn_and_each_asked_roll_is_a_new_call_for_its_player_alone(cast):
    ash = cast.add(name="Ash")
    cast.do("start-encounter")
    [first] = calls(cast, cast.alice)
    cast.do("next-turn")
    [second] = calls(cast, cast.alice)
    assert first["title"] == second["title"] == "Your turn"
    assert first["id"] != second["id"]

    for _ in range(2):
        cast.do("ask", characters=[ash], expression="1d6")
    assert titles(cast, cast.alice) == ["Your turn", "Waiting for you", "Waiting for you"]
    assert len({call["id"] for call in calls(cast, cast.alice)}) == 3
    assert calls(cast, cast.bob) == calls(cast, cast.gm) == []
