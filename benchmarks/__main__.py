"""Measure, and print the table."""

import argparse
import os
import platform
import sys
import time

from benchmarks import book, bulk, fight, greed, growth, imports, pages, streams, throughput, undo
from benchmarks.measure import FULL, TINY, Row
from benchmarks.sites import database_name
from iridium_site.hosting.server import allow_many_sockets

MEASURES = {
    "throughput": throughput.measure,
    "log": throughput.log_page,
    "streams": streams.measure,
    "fight": fight.costs,
    "busy": fight.busy,
    "growth": growth.measure,
    "book": book.measure,
    "queries": pages.queries,
    "bulk": bulk.measure,
    "undo": undo.measure,
    "greed": greed.measure,
    "imports": imports.measure,
    "weight": pages.weight,
}


def measure_name(text: str) -> str:
    if text not in MEASURES:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(MEASURES)}")
    return text


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description="Measure the site on servers of its own. DATABASE_URL chooses PostgreSQL over SQLite.",
    )
    parser.add_argument("measures", nargs="*", type=measure_name, help=f"default: {' '.join(MEASURES)}")
    parser.add_argument("--check", action="store_true", help="exit 1 if a target is missed")
    parser.add_argument("--tiny", action="store_true", help="only show that it works; the figures are noise")
    options = parser.parse_args(argv)

    allow_many_sockets()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{database_name()}, Python {platform.python_version()}, {machine}.", end="")
    print(" Tiny sizes, so the figures mean little.\n" if options.tiny else "\n")
    print("| Measure | Measured | Result | Target | Met |\n|---|---|---|---|---|", flush=True)
    rows: list[Row] = []
    started = time.monotonic()
    for name in options.measures or MEASURES:
        for row in MEASURES[name](TINY if options.tiny else FULL):
            print(row, flush=True)
            rows.append(row)
    met = sum(row.met for row in rows)
    print(f"\n{met} of {len(rows)} targets met, in a run of {time.monotonic() - started:.0f} s.")
    return int(options.check and met < len(rows))


if __name__ == "__main__":
    sys.exit(main())
