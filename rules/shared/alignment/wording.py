"""The sentences for an award of alignment points."""

from collections.abc import Iterable, Mapping

from rules.core.alignment import Side
from rules.core.sheet import Sheet
from rules.shared.alignment.deeds import Deed
from rules.shared.support.wording import listed, sentence


def points_text(side: Side, points: int) -> str:
    return f"{points:+} {side.label}" if points else f"0 {side.label}"


def applied_sentence(before: Sheet, after: Sheet, sides: Iterable[Side]) -> str:
    """How much of a loss was applied tells how much there was to lose, so the table isn't told."""
    moved = [
        points_text(side, after.alignment.points[side] - before.alignment.points[side]) for side in sides
    ]
    return f"{after.name}'s totals move by {listed(moved)}."


def _cause(deed: Deed | None, count: int | None, reason: str) -> str:
    if deed is None:
        return reason
    cause = deed.name
    if count and count > 1:
        cause += f", {count} times"
    if reason:
        cause += f" ({reason})"
    return cause


def award_sentence(
    names_by_gain: Mapping[str, list[str]], deed: Deed | None, count: int | None, reason: str
) -> str:
    """Those who gain the same are named together."""
    clauses = []
    for gain, names in names_by_gain.items():
        verb = "gets" if len(names) == 1 else "each get"
        clauses.append(f"{listed(names)} {verb} {gain}")
    return sentence("; ".join(clauses), _cause(deed, count, reason))
