"""What has happened to one sheet, or to the table, since the entry that is to be undone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from heapq import merge
from typing import NamedTuple

from rules.core.changes import Change
from rules.core.past import PastEntry
from rules.core.sheet import Path


class Direction(Enum):
    """How a change moved its field."""

    UP = auto()
    DOWN = auto()
    SET = auto()

    @classmethod
    def of(cls, change: Change) -> "Direction":
        if not change.delta:
            return cls.SET
        return cls.UP if change.delta > 0 else cls.DOWN


class LaterChange(NamedTuple):
    entry: PastEntry
    change: Change


class LaterChanges:
    """The changes that are in force, filed by field, so that no question reads the whole history again."""

    def __init__(self, subject: str, start: int, entries: Iterable[PastEntry]) -> None:
        # An entry and the undo that struck it out cancel each other, if both came after the start.
        self.entries = [
            entry
            for entry in entries
            if not entry.undone_by and (entry.undoes is None or entry.undoes < start)
        ]
        self._at: dict[tuple[Path, Direction], list[LaterChange]] = defaultdict(list)
        self._inside: dict[tuple[Path, Direction], list[LaterChange]] = defaultdict(list)
        for entry in self.entries:
            for change in entry.changes:
                if change.subject == subject:
                    self._file(LaterChange(entry, change))

    def _file(self, later: LaterChange) -> None:
        path, direction = later.change.path, Direction.of(later.change)
        self._at[path, direction].append(later)
        for length in range(len(path)):
            self._inside[path[:length], direction].append(later)

    def touching(self, path: Path, directions: Collection[Direction]) -> Iterator[LaterChange]:
        """The changes to a field, to a part of it or to what holds it, newest first."""
        files = [self._inside[path, direction] for direction in directions]
        files += [
            self._at[path[:length], direction] for length in range(len(path) + 1) for direction in directions
        ]
        return merge(*map(reversed, files), key=lambda later: -later.entry.seq)


class Staying(NamedTuple):
    """The later changes that come after one entry, and are not being undone with it."""

    later: LaterChanges
    after: int
    going: Collection[int]  # each action's first entry

    def touching(
        self, path: Path = (), directions: Collection[Direction] = tuple(Direction)
    ) -> Iterator[LaterChange]:
        """Newest first."""
        for later in self.later.touching(path, directions):
            if later.entry.seq <= self.after:
                return
            if later.entry.first_seq not in self.going:
                yield later

    def newest(
        self, path: Path = (), directions: Collection[Direction] = tuple(Direction)
    ) -> LaterChange | None:
        return next(self.touching(path, directions), None)
