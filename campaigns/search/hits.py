"""What a search finds."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.searching import Search, fold

EXCERPT_LENGTH = 160
# How much of a long line comes before the words that were found.
LEAD_IN = 50


class Hit(NamedTuple):
    title: str
    url: str
    note: str = ""  # what it is, or whose
    excerpt: str = ""
    secret: bool = False  # found in something that only GMs read


class Found(NamedTuple):
    """The best hits of one kind."""

    hits: list[Hit]
    total: int
    # Where to go on, if there may be more than were counted.
    further: str = ""


def closeness(search: Search, folded_name: str) -> int:
    """For sorting: the very name first, then a name that holds the words, then the rest."""
    if search.is_exactly(folded_name):
        return 0
    return 1 if search.finds_folded(folded_name) else 2


def best(search: Search, hits: Iterable[Hit], limit: int) -> Found:
    ranked = sorted(hits, key=lambda hit: closeness(search, fold(hit.title)))
    return Found(ranked[:limit], len(ranked))


def excerpt(search: Search, text: str, folded: str | None = None) -> str:
    """The part of a text where the words are, or else its start. `folded` has the same lines as `text`."""
    lines = text.split("\n")
    if folded is None:
        folded = "\n".join(map(fold, lines))
    before = folded[: search.first_place(folded.replace("\n", " ")) or 0]
    line = lines[before.count("\n")]
    # Folding drops punctuation, so this is only near the place.
    folded_line = folded.split("\n")[before.count("\n")]
    place = len(before.rpartition("\n")[2]) * len(line) // max(len(folded_line), 1)
    start = 0 if len(line) <= EXCERPT_LENGTH else max(place - LEAD_IN, 0)
    part = line[start : start + EXCERPT_LENGTH]
    if start:
        part = "…" + (part.partition(" ")[2] or part)
    if start + EXCERPT_LENGTH < len(line):
        part = (part.rpartition(" ")[0] or part) + "…"
    return part
