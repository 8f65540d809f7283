"""Finding things that are kept by `name_key`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from rules.core.values import name_key, snake

V = TypeVar("V")


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return snake(name).removeprefix("the_").replace("_", "")


def named(things: Mapping[str, V], name: str) -> V | None:
    """The thing of this very name, or else as people type it: "chain mail", "move_quietly", "runesleep"."""
    if (key := name_key(name)) in things:
        return things[key]
    letters = _letters(name)
    return next((thing for key, thing in things.items() if letters and _letters(key) == letters), None)


def without(things: Mapping[str, V], unwanted: str) -> dict[str, V]:
    return {key: thing for key, thing in things.items() if key != unwanted}
