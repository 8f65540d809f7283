"""The queries that each page makes."""

from collections import defaultdict

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from benchmarks.inside.history import lengthen
from benchmarks.inside.seed import make_table, signed_in
from campaigns.log.writer import new_key
from campaigns.models import Head


def count() -> dict[str, list[int]]:
    """For each page, the count with 2 characters and the count with 20, each with a player of its own."""
    counts = defaultdict(list)
    for size in (2, 20):
        table = make_table(f"Party of {size}", size)
        lengthen(table, 100)
        gm, player, *_ = table
        here = gm.campaign_id
        pages = {
            "the GM's table": (gm, reverse("table", args=[here])),
            "a player's table": (player, reverse("table", args=[here])),
            "a sheet": (player, reverse("character", args=[here, table[player]])),
            "the log": (player, reverse("log", args=[here])),
            "statistics": (player, reverse("statistics", args=[here])),
            "members": (gm, reverse("members", args=[here])),
        }
        for name, (member, url) in pages.items():
            client = signed_in(member)
            # As if another worker had changed a sheet. A copy in memory would hide a query for each one.
            Head.objects.filter(campaign_id=here).update(stamp=new_key())
            with CaptureQueriesContext(connection) as queries:
                status = client.get(url).status_code
            if status != 200:
                raise RuntimeError(f"{url} got {status}")
            counts[name].append(len(queries))
    return counts
