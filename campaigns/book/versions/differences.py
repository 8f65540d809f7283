"""Where two lists of lines or words differ.

This is the patience method: items that occur once in each list anchor the rest. `difflib` is not used, since
its cost can grow with the cube of the length, and a page is up to 200,000 characters that anyone may choose.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Each round looks for anchors between those of the round before, and reads each item about once.
ROUNDS = 4


class Difference(NamedTuple):
    """`old[start:end]` became `new`."""

    start: int
    end: int
    new: list[str]


def differences(old: Sequence[str], new: Sequence[str]) -> list[Difference]:
    """In order, with at least one unchanged item between any two."""
    return list(_differences(old, new, 0, ROUNDS))


def common_start(first: Sequence[str], second: Sequence[str]) -> int:
    """How many items both begin with."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))


def _differences(old: Sequence[str], new: Sequence[str], offset: int, rounds: int) -> Iterator[Difference]:
    head = common_start(old, new)
    old, new, offset = old[head:], new[head:], offset + head
    tail = common_start(old[::-1], new[::-1])
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    if not old and not new:
        return
    anchors = _anchors(old, new) if rounds else []
    if not anchors:
        yield Difference(offset, offset + len(old), list(new))
        return
    old_from = new_from = 0
    for old_at, new_at in [*anchors, (len(old), len(new))]:
        yield from _differences(old[old_from:old_at], new[new_from:new_at], offset + old_from, rounds - 1)
        old_from, new_from = old_at + 1, new_at + 1


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The places of the items that each list has once: as many as come in the same order in both."""
    in_old, in_new = Counter(old), Counter(new)
    new_places = {item: at for at, item in enumerate(new) if in_old[item] == in_new[item] == 1}
    old_places = {new_places[item]: at for at, item in enumerate(old) if item in new_places}
    return [(old_places[at], at) for at in _longest_rising(list(old_places))]


def _longest_rising(numbers: list[int]) -> list[int]:
    lowest_ends: list[int] = []  # of the rising runs of each length
    before: dict[int, int | None] = {}
    for number in numbers:
        length = bisect_left(lowest_ends, number)
        before[number] = lowest_ends[length - 1] if length else None
        lowest_ends[length : length + 1] = [number]
    run = []
    last = lowest_ends[-1] if lowest_ends else None
    while last is not None:
        run.append(last)
        last = before[last]
    return run[::-1]
