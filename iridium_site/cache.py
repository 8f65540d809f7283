"""Django's database cache, made safe against a clock that is set back."""

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.core.cache.backends.base import DEFAULT_TIMEOUT
from django.core.cache.backends.db import DatabaseCache

# Machines that share a database may disagree by this much.
SKEW_SECONDS = 60


class Dated(NamedTuple):
    written: float
    value: Any


class Cache(DatabaseCache):
    """Forgets what was written in the future, or a lockout would last until the clock had caught up."""

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        super().set(key, Dated(time.time(), value), timeout, version)

    def get_many(self, keys: Iterable[Any], version: int | None = None) -> dict[str, Any]:
        """`get` calls this too."""
        found = {}
        for key, stored in super().get_many(keys, version).items():
            if not isinstance(stored, Dated):
                found[key] = stored
            elif stored.written <= time.time() + SKEW_SECONDS:
                found[key] = stored.value
        return found
