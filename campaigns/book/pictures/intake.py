"""Turning an upload into a picture, one at a time, since a large one takes hundreds of megabytes."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from typing import IO

from campaigns.book.pictures.limits import MAX_BYTES, TOO_MANY_BYTES
from campaigns.book.pictures.sizes import FULL_SIDE, Sized
from campaigns.errors import TooFast
from rules.errors import Refusal

# Each upload in line holds one of the server's threads, and play needs the rest.
LONGEST_LINE = 8

_line = threading.BoundedSemaphore(LONGEST_LINE)
# Always the same thread, since the C library keeps what a thread has freed for that thread alone.
_worker = ThreadPoolExecutor(1, thread_name_prefix="pictures")


class PictureTime(threading.local):
    """The processor time that the worker has spent for this thread, so that its user is charged for it."""

    seconds = 0.0


picture_time = PictureTime()


def read_upload(file: IO[bytes], *, side: int = FULL_SIDE) -> Sized:
    """This can take seconds, so never call it with a campaign locked."""
    if not _line.acquire(blocking=False):
        raise TooFast("The site is working on too many pictures. Try again in a few seconds.", 10)
    try:
        return _in_turn(file, side, imported=False)
    finally:
        _line.release()


def read_import(file: IO[bytes]) -> Sized:
    """As `read_upload`, but it waits however long the line is, and keeps our own exports as they are."""
    return _in_turn(file, FULL_SIDE, imported=True)


def _in_turn(file: IO[bytes], side: int, *, imported: bool) -> Sized:
    # pyproject.toml leaves Pillow out where it has no wheels, and the rest of the site runs without it.
    if find_spec("PIL") is None:
        raise Refusal("This site can't take pictures until its host installs Pillow.", "file")
    from campaigns.book.pictures.encoding import size_picture

    spent = 0.0

    def work() -> Sized:
        nonlocal spent
        started = time.thread_time()
        try:
            data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise Refusal(TOO_MANY_BYTES, "file")
            return size_picture(data, side=side, imported=imported)
        finally:
            spent = time.thread_time() - started

    try:
        return _worker.submit(work).result()
    finally:
        picture_time.seconds += spent
