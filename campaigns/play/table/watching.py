"""A scene that notes what is read from it, so that nobody has to declare what a drawing depends on.

Whatever was worked out from a scene still holds for any scene that gives the same answers.
"""

from collections.abc import Callable, Iterator, Mapping, ValuesView
from typing import Any

from rules.core.scene import Scene
from rules.core.sheet import Sheet

AnyScene = Scene[Any, Any]
Ask = Callable[[AnyScene, Any], Any]
# Each question, as a function and what it is about, with the answer that it got.
Reads = dict[tuple[Ask, Any], Any]


def _field(scene: AnyScene, name: str) -> object:
    return getattr(scene, name)


def _sheet(scene: AnyScene, id: str) -> object:
    return scene.sheets.get(id)


def _actor(scene: AnyScene, name: str) -> object:
    return getattr(scene.actor, name)


def _controls(scene: AnyScene, id: str) -> bool:
    return id in scene.sheets and scene.controls(scene.sheets[id])


def _outside(scene: AnyScene, call: tuple[str, tuple[Any, ...]]) -> object:
    name, arguments = call
    return getattr(scene.outside, name)(*arguments)


# Sheets and tables are immutable, so these must be the very same. Equal ones may differ in their order.
BY_IDENTITY = (_field, _sheet)


def still_hold(reads: Reads, scene: AnyScene) -> bool:
    for (ask, about), before in reads.items():
        now = ask(scene, about)
        if now is not before and (ask in BY_IDENTITY or now != before):
            return False
    return True


class Watcher:
    def __init__(self, scene: AnyScene) -> None:
        self.real = scene
        self.reads: Reads = {}

    def ask(self, ask: Ask, about: object) -> Any:
        answer = self.reads[ask, about] = ask(self.real, about)
        return answer

    def scene(self) -> AnyScene:
        scene = object.__new__(WatchedScene)
        object.__setattr__(scene, "watcher", self)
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
        value = self.watcher.ask(_field, name)
        object.__setattr__(self, name, value)
        return value

    def controls(self, sheet: Sheet) -> bool:
        """Noted as one question, so that all the players who get the same answer can share a drawing."""
        if self.watcher and self.sheets.get(sheet.id) is sheet:
            return bool(self.watcher.ask(_controls, sheet.id))
        return super().controls(sheet)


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
