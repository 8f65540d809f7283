"""Open streams on a real server."""

import re

from campaigns.live.hub import STREAMS_A_USER
from tests.support.table import Table


def change(table, code):
    """Change the database from another process, as a host's command would. `seats` are this table's."""
    models = "from campaigns.models import Member"
    table.server.shell(f"{models}; seats = Member.objects.filter(campaign={table.id!r}); {code}")


def test_each_reader_gets_what_they_may_read_in_order(table):
    streams = {name: table.follow(name).ready() for name in ("morgan", "alice", "bob")}
    streams["bob's program"] = table.follow("bob", api=True).ready()
    for visibility in ("public", "private", "blind"):
        table.roll(f"1d6 # marker-{visibility}", by="alice", visibility=visibility)
    table.roll("1d6 # marker-gm", visibility="gm")

    told = {name: stream.entries(4) for name, stream in streams.items()}
    assert {name: set(re.findall(r"marker-(\w+)", str(entries))) for name, entries in told.items()} == {
        "morgan": {"public", "private", "blind", "gm"},
        "alice": {"public", "private"},
        "bob": {"public"},
        "bob's program": {"public"},
    }
    assert all([entry["seq"] for entry in entries] == [2, 3, 4, 5] for entries in told.values())
    assert told["bob's program"] == table.get("log/?after=1", by="bob").json()["results"]


def test_a_stream_follows_its_readers_present_seat(table):
    removed, demoted, staying = (table.follow(name).ready() for name in ("alice", "morgan", "bob"))
    change(
        table,
        "seats.filter(name='alice').update(active=False);seats.filter(name='morgan').update(role='player')",
    )
    table.roll(by="bob", visibility="private")
    assert list(removed) == [("end", {"reason": "removed"})]
    assert list(demoted) == [("reset", {"reason": "role"})]
    assert staying.entries(1)[0]["seq"] == 2


def test_a_stream_ends_with_what_it_was_opened_by(table):
    signed_out, new_password = table.follow("alice").ready(), table.follow("bob").ready()
    revoked = table.follow("morgan", api=True).ready()
    others = table.follow("morgan").ready(), table.follow("alice", api=True).ready()

    assert table.http.post("/accounts/logout/", headers=table.cookie("alice")).status_code == 302
    change(
        table,
        "seats.get(name='bob').user.change_password(None);"
        "seats.get(name='morgan').user.api_tokens.all().delete()",
    )
    assert list(signed_out) == list(new_password) == list(revoked) == []
    table.roll(by="alice")
    assert [stream.entries(1)[0]["seq"] for stream in others] == [2, 2]


def test_an_entry_from_another_process_arrives(table):
    stream = table.follow("alice").ready()
    change(
        table,
        "from campaigns.play.perform import perform; gm = seats.get(name='morgan');"
        "perform(user=gm.user, campaign_id=gm.campaign_id, action='roll', inputs={'expression': 'd6'})",
    )
    assert stream.entries(1)[0]["seq"] == 2


def test_a_users_oldest_stream_gives_way(server):
    # On a server with one worker, since each worker keeps its own count.
    with Table(server) as table:
        oldest, *others = [table.follow("alice").ready() for _ in range(STREAMS_A_USER + 1)]
        assert list(oldest) == [("end", {"reason": "crowded"})]
        table.roll()
        assert {stream.entries(1)[0]["seq"] for stream in others} == {2}
