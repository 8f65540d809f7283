"""The jobs that read a whole log, timed apart from the start of Python and Django."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

import psutil

from campaigns.log.export import export_log
from campaigns.models import Member, Role
from iridium_site.hosting.cli.data import backup
from iridium_site.hosting.cli.verify import verify

EXPORT = Path("log.jsonl")


def export() -> None:
    with EXPORT.open("wb") as file:
        file.writelines(export_log(Member.objects.get(role=Role.GM)))


JOBS: dict[str, Callable[[], None]] = {
    "export": export,
    "backup": lambda: backup(Path("backup.gz")),
    "verify": lambda: verify(EXPORT, None),
}


def timed(job: str) -> tuple[float, int]:
    """`verify` exits if it finds a fault in the last export."""
    return watched(JOBS[job])


def watched(work: Callable[[], object]) -> tuple[float, int]:
    """Seconds, and the most bytes in memory."""
    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.02):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    started = time.perf_counter()
    with redirect_stdout(sys.stderr):
        work()
    seconds = time.perf_counter() - started
    done.set()
    return seconds, max(*sizes, process.memory_info().rss)
