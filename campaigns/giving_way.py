"""Long work pauses while short work is under way, since a process's threads share one interpreter.

A request is taken for short until it has spent a slice of time in a loop that gives way.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection

# Long work runs for a slice between pauses, so it keeps a sixth of its speed however busy the site is.
SLICE_SECONDS = 0.003
PAUSE_SECONDS = 0.015

T = TypeVar("T")

_short: set[int] = set()  # by thread
_changed = threading.Condition()


@contextmanager
def short_work() -> Iterator[None]:
    with _changed:
        _short.add(threading.get_ident())
    try:
        yield
    finally:
        _stop_being_short()


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """For a loop that may be long, such as one over a log. In a transaction it never pauses."""
    began = time.thread_time()
    for item in items:
        yield item
        if time.thread_time() - began >= SLICE_SECONDS:
            # Others may be waiting for a transaction's lock.
            if not connection.in_atomic_block:
                _pause()
            began = time.thread_time()


def _pause() -> None:
    _stop_being_short()
    with _changed:
        _changed.wait_for(lambda: not _short, PAUSE_SECONDS)


def _stop_being_short() -> None:
    with _changed:
        _short.discard(threading.get_ident())
        _changed.notify_all()
