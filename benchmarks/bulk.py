"""Export, backup and verify, on a log and on one ten times as long."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.measure import Row, Sizes, turns
from benchmarks.sites import new_site

# What counts as flat memory.
FLAT = 1.1


def measure(sizes: Sizes) -> Iterator[Row]:
    few, many = sizes.bulk_log, 10 * sizes.bulk_log
    with (
        new_site(entries=few, serve=False) as (small, _),
        new_site(entries=many, serve=False) as (big, _),
    ):
        for job in ("export", "backup", "verify"):
            seconds, peaks = defaultdict(list), defaultdict(list)
            for site in turns([small, big], sizes.bulk_rounds):
                took, peak = site.call("jobs.timed", job=job)
                seconds[site].append(took)
                peaks[site].append(peak / 1e6)
            short, long = median(seconds[small]), median(seconds[big])
            low, high = max(peaks[small]), max(peaks[big])
            name = f"{job.title()} at {many:,} entries against {few:,}"
            yield Row(f"{name}: time", f"{long:.2f} s; {short:.2f} s", long / short, "at most", 11)
            yield Row(f"{name}: peak memory", f"{high:.0f} MB; {low:.0f} MB", high / low, "at most", FLAT)
