"""What changed between two texts, laid out to be read."""

import re
from typing import Literal, NamedTuple

from campaigns.book.versions.differences import differences

WORDS_AND_GAPS = re.compile(r"\w+|\s+|.", re.DOTALL)
LINES_AROUND = 2
# Past these, the rest is shown as one change, so that a page stays small however much was rewritten.
MOST_PASSAGES = 100
MOST_CHANGES_IN_A_PASSAGE = 50


class Run(NamedTuple):
    fate: Literal["kept", "removed", "added"]
    text: str


def changed_passages(old: str, new: str) -> list[list[Run]]:
    """Each has the lines that changed, word by word, and a few on either side."""
    old_lines, new_lines = _lines(old), _lines(new)
    changes = differences(old_lines, new_lines)
    if len(changes) > MOST_PASSAGES:
        return [_runs(old, new)]
    passages: list[list[Run]] = []
    shown_to = 0
    for change, following in zip(changes, [*changes[1:], None], strict=False):
        start = max(shown_to, change.start - LINES_AROUND)
        if not passages or start > shown_to:
            passages.append([])
        shown_to = min(change.end + LINES_AROUND, following.start if following else len(old_lines))
        passages[-1] += [
            Run("kept", "".join(old_lines[start : change.start])),
            *_runs("".join(old_lines[change.start : change.end]), "".join(change.new)),
            Run("kept", "".join(old_lines[change.end : shown_to])),
        ]
    return [[run for run in passage if run.text] for passage in passages]


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.split("\n")] if text else []


def _runs(old: str, new: str) -> list[Run]:
    words = WORDS_AND_GAPS.findall(old)
    changes = differences(words, WORDS_AND_GAPS.findall(new))
    if len(changes) > MOST_CHANGES_IN_A_PASSAGE:
        return [Run("removed", old), Run("added", new)]
    runs = []
    done = 0
    for change in changes:
        runs += [
            Run("kept", "".join(words[done : change.start])),
            Run("removed", "".join(words[change.start : change.end])),
            Run("added", "".join(change.new)),
        ]
        done = change.end
    return [run for run in [*runs, Run("kept", "".join(words[done:]))] if run.text]
