"""A list for more values than should be in memory at once."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

V = TypeVar("V")


class Spool(Generic[V]):
    """The values wait in one file, and are read back in order."""

    def __init__(self, path: Path) -> None:
        path.touch()
        self._path = path

    def extend(self, values: Iterable[V]) -> None:
        with self._path.open("ab") as file:
            for value in values:
                pickle.dump(value, file)

    def __iter__(self) -> Iterator[V]:
        with self._path.open("rb") as file:
            # Only what `extend` wrote is ever read.
            while file.peek(1):
                yield pickle.load(file)
