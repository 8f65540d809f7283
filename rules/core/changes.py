"""The difference between two states, as a list of changes that can be replayed or reversed."""

from collections.abc import Iterator
from typing import Any

from rules.core.sheet import Path
from rules.core.values import Frozen

TABLE = "table"  # the subject of changes to the table; any other subject is a sheet's id

Tree = dict[str, Any]


class Change(Frozen):
    """One field's change. With a `delta` it is a counter's, and others may be added before or after it."""

    subject: str
    path: Path
    before: Any = None
    after: Any = None
    delta: int | float | None = None

    @property
    def of_alignment(self) -> bool:
        return self.subject != TABLE and self.path[:1] == ("alignment",)

    def touches(self, subject: str, path: Path) -> bool:
        shared = min(len(path), len(self.path))
        return subject == self.subject and path[:shared] == self.path[:shared]

    def reversed(self) -> "Change":
        return self.but(before=self.after, after=self.before, delta=self.delta and -self.delta)

    def as_counter(self) -> "Change":
        """With its `delta`, if it moves a number on a sheet. A place in the turn order is no quantity."""
        if self.subject == TABLE or self.path[0] == "seat":
            return self
        if _is_number(self.before) and _is_number(self.after):
            return self.but(delta=round(self.after - self.before, 2))
        return self


class Conflict(Exception):
    """A change doesn't fit the state that it is applied to."""

    def __init__(self, subject: str, *paths: Path) -> None:
        super().__init__(subject, paths)
        self.subject = subject
        self.paths = paths


def differences(subject: str, before: Tree, after: Tree, *, absolute: bool = False) -> Iterator[Change]:
    for path, old, new in _leaves((), before, after):
        change = Change(subject=subject, path=path, before=old, after=new)
        counted = change.as_counter()
        if counted.delta and change.of_alignment:
            # Totals are secret, so the log holds only what was gained or lost.
            yield counted.but(before=None, after=None)
        else:
            yield change if absolute else counted


def apply(tree: Tree, change: Change) -> Tree:
    """A copy of the tree with the change made."""
    present = read(tree, change.path)
    if change.delta is not None and _is_number(present):
        return write(tree, change.path, round(present + change.delta, 2))
    if change.delta is None and present == change.before and isinstance(read(tree, change.path[:-1]), dict):
        return write(tree, change.path, change.after)
    raise Conflict(change.subject, change.path)


def read(tree: Any, path: Path) -> Any:
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def write(tree: Tree, path: Path, value: Any) -> Tree:
    """A copy of the tree with one value set, or removed if it is None."""
    key = path[0]
    if len(path) > 1:
        value = write(tree.get(key, {}), path[1:], value)
    return {k: v for k, v in {**tree, key: value}.items() if v is not None}


def _leaves(path: Path, before: Any, after: Any) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            yield from _leaves((*path, key), before.get(key), after.get(key))
    else:
        yield path, before, after


def _is_number(value: object) -> bool:
    return type(value) in (int, float)
