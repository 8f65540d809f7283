"""The geometry of a step chart of three totals. Places are percentages, so text keeps its size."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from rules.core.alignment import BySide, Side

MOST_BANDS = 5


class ChartLine(NamedTuple):
    side: Side
    path: str
    end: str  # the height of its last point


class AlignmentChart(NamedTuple):
    ticks: list[tuple[int, str]]  # a number of points, and its height
    lines: list[ChartLine]


def tick_values(most: int) -> range:
    """From 0 to at least `most`, by ones, twos or fives of a power of ten."""
    steps = (unit * 10**power for power in itertools.count() for unit in (1, 2, 5))
    step = next(step for step in steps if step * MOST_BANDS >= most)
    return range(0, max(most, 1) + step, step)


def step_chart(totals: Sequence[BySide]) -> AlignmentChart:
    """Each total holds for an equal width, after a start at zero."""
    ticks = tick_values(max(points[side] for points in totals for side in Side))

    def height(points: int) -> str:
        return f"{100 - 100 * points / ticks[-1]:.4g}"

    def line(side: Side) -> ChartLine:
        values = [0, *(points[side] for points in totals)]
        steps = "".join(
            f"H{100 * place / len(values):.4g}V{height(now)}"
            for place, (was, now) in enumerate(itertools.pairwise(values), 1)
            if was != now
        )
        return ChartLine(side, f"M0 100{steps}H100", height(values[-1]))

    return AlignmentChart([(tick, height(tick)) for tick in ticks], [line(side) for side in Side])
