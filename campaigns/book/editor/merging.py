"""Two people's changes to one text, put together line by line. Neither's words are dropped."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.book.versions.differences import Difference, common_start, differences

THEIRS_MARK = "⚠ Saved meanwhile:"
MINE_MARK = "⚠ You wrote:"
END_MARK = "⚠ End of the clash"


class Merged(NamedTuple):
    text: str
    clashes: int  # the places where it holds both, between marks


class Patch(NamedTuple):
    """What each person changed in `lines[start:end]`."""

    start: int
    end: int
    theirs: list[Difference]
    mine: list[Difference]


def merge(base: str | None, theirs: str, mine: str) -> Merged:
    """`base` is what both began from. If that is unknown, so is who changed what, and they clash."""
    if mine in (base, theirs):
        return Merged(theirs, 0)
    if theirs == base:
        return Merged(mine, 0)
    if base is None:
        return Merged("\n".join(_both(_lines(theirs), _lines(mine))), 1)
    lines = _lines(base)
    merged: list[str] = []
    done = clashes = 0
    for patch in _patches(differences(lines, _lines(theirs)), differences(lines, _lines(mine))):
        merged += lines[done : patch.start]
        done = patch.end
        their_lines, my_lines = _applied(lines, patch, patch.theirs), _applied(lines, patch, patch.mine)
        if not patch.mine or their_lines == my_lines:
            merged += their_lines
        elif not patch.theirs:
            merged += my_lines
        elif patch.start == patch.end:
            merged += _both_additions(their_lines, my_lines)
        else:
            merged += _both(their_lines, my_lines)
            clashes += 1
    return Merged("\n".join(merged + lines[done:]), clashes)


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _patches(theirs: list[Difference], mine: list[Difference]) -> Iterator[Patch]:
    """Changes that overlap, or add lines at the same place, are one patch."""
    changes = [(change, False) for change in theirs] + [(change, True) for change in mine]
    patch = None
    for change, is_mine in sorted(changes, key=lambda each: (each[0].start, each[0].end)):
        if patch and change.start >= patch.end and (change.start, change.end) != (patch.start, patch.end):
            yield patch
            patch = None
        patch = patch or Patch(change.start, change.end, [], [])
        patch = patch._replace(end=max(patch.end, change.end))
        (patch.mine if is_mine else patch.theirs).append(change)
    if patch:
        yield patch


def _applied(lines: list[str], patch: Patch, changes: list[Difference]) -> list[str]:
    result: list[str] = []
    done = patch.start
    for change in changes:
        result += lines[done : change.start] + change.new
        done = change.end
    return result + lines[done : patch.end]


def _both_additions(theirs: list[str], mine: list[str]) -> list[str]:
    """One may only carry the other on, as when a save's reply was lost and its writer went on typing."""
    shorter, longer = sorted((theirs, mine), key=len)
    return longer if common_start(theirs, mine) == len(shorter) else theirs + mine


def _both(theirs: list[str], mine: list[str]) -> list[str]:
    return [THEIRS_MARK, *theirs, MINE_MARK, *mine, END_MARK]
