"""Reading, searching and exporting the log."""

import csv
import io
import json

from campaigns.log.verify import verify
from tests.support.api_client import Api, ok, refused


def test_pages_run_oldest_first_and_link_to_the_next(cast):
    for _ in range(4):
        cast.do("roll", expression="1d6")
    alice = Api(cast.alice)
    first = ok(alice.get("log/", after=1, limit=3))
    second = ok(alice.client.get(first["next"]))
    assert [[entry["seq"] for entry in page["results"]] for page in (first, second)] == [[2, 3, 4], [5]]
    assert second["next"] is None
    assert ok(alice.get("log/", after=5)) == {"results": [], "next": None}
    assert list(ok(alice.get("log/", after="-1"), 400)["errors"]) == ["after"]


def test_the_export_verifies_with_or_without_the_hidden_bodies(cast):
    cast.do("roll", expression="1d6", visibility="gm")
    cast.do("roll", expression="2d6", by=cast.alice)
    for who, hidden in ((cast.gm, 0), (cast.alice, 1)):
        text = Api(who).get("log/export/").getvalue()
        lines = [json.loads(line) for line in text.splitlines()]
        assert list(lines[1]) == ["seq", "prev", "public", "body_hash", "next_commitment", "hash", "body"]
        assert [line["public"] for line in lines] == [1, 0, 1]
        chain = verify(io.BytesIO(text))
        assert (chain.entries, chain.hidden, chain.drawn) == (3, hidden, 3 - hidden)


def test_search_filters_and_the_plain_log_says_that_it_does_not(cast):
    cast.do("note", text="A dragon!", by=cast.alice)
    cast.do("note", text="Two dragons!", by=cast.bob)
    alice = Api(cast.alice)
    assert [e["seq"] for e in ok(alice.get("log/search/", q="DRAGON"))["results"]] == [3, 2]
    assert [e["seq"] for e in ok(alice.get("log/search/", player=cast.bob.key))["results"]] == [3]
    assert "log/search/" in refused(alice.get("log/", q="dragon"))


def test_the_spreadsheet_has_a_row_for_each_entry(cast):
    cast.do("note", text="Źdźbło, 龍")
    rows = list(csv.reader(io.StringIO(Api(cast.alice).get("log/csv/").getvalue().decode("utf-8-sig"))))
    assert len(rows) == 3
    assert "morgan: Źdźbło, 龍" in rows[2]
