"""Noticing that the database's files are damaged, as by a failing disk."""

import sqlite3
import threading
import time
from contextlib import closing

from django.db import connection

ADVICE = (
    "The database is damaged, as happens when a disk fails. The host should stop the site, keep the damaged "
    "files, and run `iridium restore` with the latest backup into a new data folder or database."
)
POSTGRESQL_DAMAGE = ("XX001", "XX002")  # data_corrupted, index_corrupted
# After each scan, the next waits this many times as long as it took. So scans take 1% of a core at most.
REST = 100

_scanning = threading.Lock()
_next_scan = 0.0
_found = threading.Event()


def is_damage(error: BaseException | None) -> bool:
    return error is not None and (
        # The low byte is the primary code.
        getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or getattr(error, "sqlstate", None) in POSTGRESQL_DAMAGE
        or is_damage(error.__cause__)
    )


def note_damage() -> None:
    _found.set()


def is_damaged() -> bool:
    """Whether this process has met damage. On SQLite it first looks for some, if a scan is due."""
    global _next_scan
    if connection.vendor == "sqlite" and time.monotonic() >= _next_scan and _scanning.acquire(blocking=False):
        began = time.monotonic()
        try:
            if not _sqlite_is_sound():
                note_damage()
        finally:
            _next_scan = time.monotonic() + REST * (time.monotonic() - began)
            _scanning.release()
    return _found.is_set()


def _sqlite_is_sound() -> bool:
    # A connection of its own, because one in use would answer from the pages that it remembers.
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        try:
            return database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        except sqlite3.Error as error:
            return not is_damage(error)
