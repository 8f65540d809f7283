"""What is stored, and how an older shape of it becomes today's. `docs/stored-shapes.md` is the guide.

A shape is a numbered layout of a game's sheet and table. Shape 1's blanks are frozen as data, and each later
shape is an `Upgrade` of the one before. So nothing that is stored depends on a default in the code.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from rules.core.changes import TABLE, Change, Tree, differences, write
from rules.core.sheet import Path
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal

FIRST_SHAPE = 1  # of whatever doesn't say
SHAPE = "shape"  # the key under which a stored sheet or table says
EACH = "*"  # in a path, every key of a collection

# It returns a new tree. It may be given only a branch of one, so it must pass over whatever is missing.
Edit = Callable[[Tree], Tree]


class _Marked(BaseModel):
    shape: int = FIRST_SHAPE


def shape_of(stored: Tree) -> int:
    """Of a stored sheet or table."""
    return validate(_Marked, {SHAPE: stored.get(SHAPE, FIRST_SHAPE)}).shape


def add_field(path: Path, value: Any) -> Edit:
    """Give a new field its value in all that was stored before, such as at `("items", EACH, "weight")`."""

    def add(holder: Any, rest: Path) -> Any:
        if not isinstance(holder, dict):
            return holder
        if len(rest) == 1:
            return holder if rest[0] in holder else {**holder, rest[0]: value}
        return {key: add(part, rest[1:]) if rest[0] in (EACH, key) else part for key, part in holder.items()}

    return lambda tree: add(tree, path)


def move_collection(old: str, new: str, convert: Callable[[Any], Any]) -> Edit:
    """Empty one collection into another, under the same keys, and drop it."""

    def move(tree: Tree) -> Tree:
        if old not in tree:
            return tree
        moved = {key: convert(value) for key, value in tree[old].items()}
        rest = {key: value for key, value in tree.items() if key != old}
        return {**rest, new: tree.get(new, {}) | moved}

    return move


@dataclass(frozen=True, slots=True)
class Upgrade:
    """From one shape to the next."""

    sheet: Sequence[Edit] = ()
    table: Sequence[Edit] = ()

    def of_table(self, tree: Tree) -> Tree:
        for edit in self.table:
            tree = edit(tree)
        return tree

    def of_definitions(self, tree: Tree) -> Tree:
        """Some of a table's collections, which must not gain the table's other new fields."""
        added = self.of_table({}).keys() - tree.keys()
        return {key: value for key, value in self.of_table(tree).items() if key not in added}

    def of_sheet(self, tree: Tree) -> Tree:
        for edit in self.sheet:
            tree = edit(tree)
        if isinstance(tree.get("brought"), dict):
            tree = {**tree, "brought": self.of_definitions(tree["brought"])}
        return tree


@dataclass(frozen=True, slots=True)
class Shapes:
    """Every shape of one game. Each method takes what was stored, and gives it in the latest shape."""

    first_sheet: Tree  # without an id
    first_table: Tree
    upgrades: Sequence[Upgrade] = ()  # to shape 2, to shape 3, and so on

    @property
    def latest(self) -> int:
        return FIRST_SHAPE + len(self.upgrades)

    def blank(self, subject: str) -> Tree:
        """What the first entry of a sheet, or of the table, changes."""
        if subject == TABLE:
            return self._upgraded(Upgrade.of_table, self.first_table, FIRST_SHAPE)
        return {"id": subject, **self._upgraded(Upgrade.of_sheet, self.first_sheet, FIRST_SHAPE)}

    def to_store(self, value: Frozen) -> Tree:
        """A sheet or a table, for a row or a file."""
        return {SHAPE: self.latest, **value.tree()}

    def sheet(self, stored: Tree) -> Tree:
        return self._whole(Upgrade.of_sheet, self.first_sheet, stored)

    def table(self, stored: Tree) -> Tree:
        return self._whole(Upgrade.of_table, self.first_table, stored)

    def definitions(self, stored: Tree, shape: int) -> Tree:
        return self._upgraded(Upgrade.of_definitions, stored, shape)

    def changes(self, stored: Iterable[Change], shape: int) -> list[Change]:
        """An entry's changes, as they would be logged today."""
        if shape == self.latest:
            return list(stored)
        return [upgraded for change in stored for upgraded in self._change(change, shape)]

    def _change(self, change: Change, shape: int) -> Iterator[Change]:
        """Upgrade the changed branch as it was before and after, and compare the two again."""
        values = (change.before, change.after)
        if change.delta is not None and change.before is None:
            values = (0, change.delta)  # a secret total, of which only the difference is logged
        before, after = (write({}, change.path, value) for value in values)
        upgrade = Upgrade.of_table if change.subject == TABLE else Upgrade.of_sheet
        new_before, new_after = (self._upgraded(upgrade, tree, shape) for tree in (before, after))
        absolute = change.delta is None
        old = list(differences(change.subject, before, after, absolute=absolute))
        new = list(differences(change.subject, new_before, new_after, absolute=absolute))
        yield from [change] if new == old else new

    def _whole(self, upgrade: Callable[[Upgrade, Tree], Tree], first_blank: Tree, stored: Tree) -> Tree:
        """A field that a file leaves out is as on the blank."""
        tree = {key: value for key, value in stored.items() if key != SHAPE}
        blank = self._upgraded(upgrade, first_blank, FIRST_SHAPE)
        return blank | self._upgraded(upgrade, tree, shape_of(stored))

    def _upgraded(self, upgrade: Callable[[Upgrade, Tree], Tree], tree: Tree, shape: int) -> Tree:
        if shape < FIRST_SHAPE:
            raise Refusal(f"There is no shape {shape}.")
        if shape > self.latest:
            raise Refusal("It was written by a newer Iridium, so ask this site's host to upgrade.")
        try:
            for each in self.upgrades[shape - FIRST_SHAPE :]:
                tree = upgrade(each, tree)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # A file may hold anything.
            raise Refusal(f"It is not laid out as shape {shape} is.") from error
        return tree
