"""A scene that notes what is read from it, so that nobody has to declare what a drawing depends on.

Whatever was worked out from a scene still holds for any scene that gives the same answers.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, ValuesView
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel

from rules.core.scene import Scene
from rules.core.sheet import Sheet
from rules.core.table import Table
from rules.shared.support.scene import AnyScene

Ask = Callable[[AnyScene, Any], Any]
Question = tuple[Ask, Any]  # a function, and what it is about
Reads = dict[Question, Any]  # each with the answer that it got
# The results of `Scene.reuse`, by function and sheet, each with what it read.
Results = dict[tuple[Callable[..., Any], str], tuple[Reads, Any]]


def _field(scene: AnyScene, name: str) -> object:
    return getattr(scene, name)


def _sheet(scene: AnyScene, id: str) -> object:
    return scene.sheets.get(id)


def _table(scene: AnyScene, name: str) -> object:
    return getattr(scene.table, name)


def _actor(scene: AnyScene, name: str) -> object:
    return getattr(scene.actor, name)


def _controls(scene: AnyScene, id: str) -> bool:
    return id in scene.sheets and scene.controls(scene.sheets[id])


def _outside(scene: AnyScene, call: tuple[str, tuple[Any, ...]]) -> object:
    name, arguments = call
    return getattr(scene.outside, name)(*arguments)


# Sheets and tables are immutable, so these must be the very same. Equal ones may differ in their order.
BY_IDENTITY = (_field, _sheet)


class Answers(Reads):
    """A real scene's answers, each worked out when it is first looked up."""

    def __init__(self, scene: AnyScene) -> None:
        self.scene = scene
        self._equal: dict[tuple[Question, int], tuple[object, bool]] = {}

    def __missing__(self, question: Question) -> Any:
        ask, about = question
        answer = self[question] = ask(self.scene, about)
        return answer

    @cached_property
    def table_to_watch(self) -> Table:
        real = self.scene.table
        table_type: type = type(real)
        return _watched_type(table_type).model_construct(**dict(real))

    def agree_with(self, reads: Reads) -> bool:
        for question, before in reads.items():
            if self[question] is not before and not self._equals(question, before):
                return False
        return True

    def _equals(self, question: Question, before: object) -> bool:
        if question[0] in BY_IDENTITY:
            return False
        key = question, id(before)
        if key not in self._equal:
            # `before` is kept so that nothing else takes its id.
            self._equal[key] = before, self[question] == before
        return self._equal[key][1]


class Watcher:
    """Notes the reads of one piece of work. It may reuse `earlier` results, and puts its own in `kept`."""

    def __init__(self, answers: Answers, earlier: Results, kept: Results) -> None:
        self.answers, self.earlier, self.kept = answers, earlier, kept
        self.reads: Reads = {}

    def ask(self, ask: Ask, about: object) -> Any:
        question = ask, about
        if question not in self.reads:
            self.reads[question] = self.answers[question]
        return self.reads[question]

    def inner(self) -> "Watcher":
        return Watcher(self.answers, self.earlier, self.kept)

    def reuse(self, work: Callable[[Any, Any], Any], id: str) -> Any:
        known = self.kept.get((work, id)) or self.earlier.get((work, id))
        if known is None or not self.answers.agree_with(known[0]):
            inner = self.inner()
            result = work(inner.scene(), inner.ask(_sheet, id))
            # A generator reads the scene only as it is gone through, and that can be done only once.
            known = inner.reads, list(result) if isinstance(result, Iterator) else result
        reads, result = self.kept[work, id] = known
        self.reads.update(reads)
        return result

    def scene(self) -> AnyScene:
        scene = object.__new__(WatchedScene)
        object.__setattr__(scene, "watcher", self)
        # A campaign never changes its game.
        object.__setattr__(scene, "game", self.answers.scene.game)
        object.__setattr__(scene, "sheets", WatchedSheets(self))
        object.__setattr__(scene, "actor", WatchedActor(self))
        object.__setattr__(scene, "outside", WatchedOutside(self))
        return scene


class WatchedScene(Scene[Any, Any]):
    """Its other fields start empty, and are noted and filled in when they are first read."""

    # A copy made by `dataclasses.replace` has none, and needs none: making it has read every field.
    watcher: Watcher | None = None

    def __getattr__(self, name: str) -> Any:
        if self.watcher is None:
            raise AttributeError(name)
        value = _watched_table(self.watcher) if name == "table" else self.watcher.ask(_field, name)
        object.__setattr__(self, name, value)
        return value

    def controls(self, sheet: Sheet) -> bool:
        """Noted as one question, so that all the players who get the same answer can share a drawing."""
        if self.watcher and self.sheets.get(sheet.id) is sheet:
            return bool(self.watcher.ask(_controls, sheet.id))
        return super().controls(sheet)

    def reuse(self, work: Callable[[Any, Any], Any], sheet: Sheet) -> Any:
        if self.watcher and self.sheets.get(sheet.id) is sheet:
            return self.watcher.reuse(work, sheet.id)
        return super().reuse(work, sheet)

    def narrowly(self, work: Callable[[Any, Any], Any], about: Any) -> Any:
        return self.watcher.ask(work, about) if self.watcher else super().narrowly(work, about)


def _watched_table(watcher: Watcher) -> Table:
    """A copy whose fields and properties are noted one by one, since every turn changes some of them."""
    table = watcher.answers.table_to_watch.model_copy()
    object.__setattr__(table, "watcher", watcher)
    return table


@cache
def _watched_type(table_type: type[Table]) -> type[Table]:
    properties = [name for name, _ in inspect.getmembers(table_type, lambda each: isinstance(each, property))]
    values = {*table_type.model_fields, *properties} - {*dir(BaseModel)}

    def read(table: Table, name: str) -> Any:
        # Copying, comparing and dumping all go through `__dict__`.
        if name not in values and name != "__dict__":
            return object.__getattribute__(table, name)
        try:
            watcher: Watcher = object.__getattribute__(table, "watcher")
        except AttributeError:
            # A copy of the copy, which has read all of it.
            return object.__getattribute__(table, name)
        if name == "__dict__":
            watcher.ask(_field, "table")
            return object.__getattribute__(table, name)
        return watcher.ask(_table, name)

    body = {"__module__": __name__, "__slots__": ("watcher",), "__getattribute__": read}
    return type(table_type.__name__, (table_type,), body)


class WatchedSheets(Mapping[str, Sheet]):
    """Looking one up depends on that sheet alone. Going through them depends on them all."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __getitem__(self, id: str) -> Sheet:
        sheet: Sheet | None = self._watcher.ask(_sheet, id)
        if sheet is None:
            raise KeyError(id)
        return sheet

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def values(self) -> ValuesView[Sheet]:
        return self._all().values()

    def _all(self) -> Mapping[str, Sheet]:
        sheets: Mapping[str, Sheet] = self._watcher.ask(_field, "sheets")
        return sheets


class WatchedActor:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = self._watcher.ask(_actor, name)
        return value


class WatchedOutside:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments: self._watcher.ask(_outside, (name, arguments))
