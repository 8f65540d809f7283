"""A dictionary for more values than should be in memory at once."""

import pickle
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

V = TypeVar("V")


class DiskDict(Mapping[str, V]):
    """Each value is a file in a new folder. Only the keys stay in memory, in the order of their coming."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._numbers: dict[str, int] = {}

    def __setitem__(self, key: str, value: V) -> None:
        number = self._numbers.setdefault(key, len(self._numbers))
        (self._folder / str(number)).write_bytes(pickle.dumps(value))

    def __getitem__(self, key: str) -> V:
        # Only what `__setitem__` wrote is ever read.
        value: V = pickle.loads((self._folder / str(self._numbers[key])).read_bytes())
        return value

    def __contains__(self, key: object) -> bool:
        return key in self._numbers

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)
