"""The stream's view alone. With no ASGI wrapper to take over, its reply is the catch-up."""

import pytest
from django.urls import reverse

from campaigns.live import views
from campaigns.live.events import EntryEvents
from campaigns.log.reading import entries_of
from tests.support.table import Stream


def events(cast, who, **cursor):
    reply = cast.client(who).get(reverse("stream", args=[cast.campaign.id]), cursor)
    assert reply["Content-Type"] == "text/event-stream"
    return list(Stream(iter(reply.text.splitlines())))


def test_it_resumes_after_the_clients_cursor(cast):
    had, *missed = [cast.do("roll", expression="1d6") for _ in range(3)]
    told = events(cast, cast.alice, after=had.seq, hash=had.hash)
    assert [(name, data["seq"]) for name, data in told] == [("entry", 3), ("entry", 4), ("ready", 4)]
    assert [data["text"] for _, data in told[:2]] == [seen.body.text for seen in missed]


def test_with_no_cursor_it_starts_at_the_end(cast):
    last = cast.do("roll", expression="1d6")
    assert events(cast, cast.alice) == [("ready", {"seq": 2, "hash": last.hash})]


@pytest.mark.parametrize("cursor", [{"after": 2}, {"after": 1, "hash": "f" * 64}])
def test_a_cursor_that_the_log_does_not_hold_is_told_so(cast, cursor):
    assert events(cast, cast.alice, **cursor) == [("reset", {"reason": "rewritten"})]


def test_catching_up_is_bounded(cast, monkeypatch):
    monkeypatch.setattr(views, "CATCH_UP", 2)
    for _ in range(3):
        cast.do("roll", expression="1d6")
    assert events(cast, cast.alice, after=1) == [("reset", {"reason": "behind"})]
    assert len(events(cast, cast.alice, after=2)) == 3


@pytest.mark.parametrize("cursor", [{"after": "x"}, {"after": -1}, {"after": 10**30}, {"hash": "\0"}])
def test_a_bad_cursor_is_refused(cast, cursor):
    assert cast.client(cast.alice).get(reverse("stream", args=[cast.campaign.id]), cursor).status_code == 400


def test_hidden_entries_look_alike(cast):
    cast.do("roll", expression="1d6", visibility="gm")
    cast.do("roll", expression="9d6 # ambush", visibility="blind", by=cast.alice)
    (_, first), (_, second), _ = events(cast, cast.alice, after=1)
    assert first.keys() == second.keys() == {"seq", "hash", "text", "changed", "html"}
    assert (first["text"], first["changed"]) == (second["text"], True) == (second["text"], second["changed"])
    assert first["html"].replace(first["hash"], "").replace("2", "3") == second["html"].replace(
        second["hash"], ""
    )


def test_a_plain_roll_changes_nothing_and_a_new_character_does(cast):
    cast.do("roll", expression="1d6")
    cast.add(name="Brand")
    changed = [data["changed"] for name, data in events(cast, cast.alice, after=1) if name == "entry"]
    assert changed[:2] == [False, True]


def test_each_kind_of_reader_costs_one_rendering(cast):
    cast.do("roll", expression="1d6", visibility="private", by=cast.alice)
    shown = []

    def show(seen, member):
        shown.append((member.name, seen.body is not None))
        return {}

    entry_events = EntryEvents(list(entries_of(cast.gm).order_by("seq")))
    for member in (cast.gm, cast.alice, cast.bob, cast.spectator):
        entry_events.tell(member, show, after=1)
    assert shown == [("morgan", True), ("alice", True), ("bob", False)]
