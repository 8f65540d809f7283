"""An import's transactions."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.log.writer import write_turn


@contextmanager
def short_turn() -> Iterator[None]:
    """One of an import's many transactions. On SQLite, every other campaign waits for each."""
    with write_turn(), transaction.atomic():
        yield
