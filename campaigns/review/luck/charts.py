"""The geometry of a chart of one kind of die: its faces against the spread that fair dice would give."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# In the units of the SVG's viewBox. The face labels go below HEIGHT.
WIDTH = 320
HEIGHT = 110
MAX_TICKS = 12
GAP = 0.18  # of a bar's slot


class Bar(NamedTuple):
    faces: str
    tick: str  # its label on the axis, if there is room for one
    rolled: int
    x: float
    middle: float
    top: float
    height: float


class FaceChart(NamedTuple):
    sides: int
    rolled: int
    expected: float  # of each bar
    bars: list[Bar]
    bar_width: float
    expected_y: float
    # Two standard deviations either side of what is expected, where about 19 bars in 20 end.
    usual_top: float
    usual_height: float


def chart(sides: int, counts: Sequence[int]) -> FaceChart:
    """Each count is of an equal run of faces, and at least one is above zero."""
    total, run, slot = sum(counts), sides // len(counts), WIDTH / len(counts)
    expected = total / len(counts)
    leeway = 2 * math.sqrt(expected * (1 - 1 / len(counts)))
    high, low = expected + leeway, max(expected - leeway, 0)
    scale = HEIGHT / max(*counts, high)
    bars = []
    for index, count in enumerate(counts):
        first, last = index * run + 1, (index + 1) * run
        bars.append(
            Bar(
                faces=str(last) if run == 1 else f"{first} to {last}",
                tick=str(last) if len(counts) <= MAX_TICKS or index % 2 else "",
                rolled=count,
                x=round(slot * (index + GAP / 2), 1),
                middle=round(slot * (index + 0.5), 1),
                top=round(HEIGHT - count * scale, 1),
                height=round(count * scale, 1),
            )
        )
    return FaceChart(
        sides=sides,
        rolled=total,
        expected=expected,
        bars=bars,
        bar_width=round(slot * (1 - GAP), 1),
        expected_y=round(HEIGHT - expected * scale, 1),
        usual_top=round(HEIGHT - high * scale, 1),
        usual_height=round((high - low) * scale, 1),
    )
