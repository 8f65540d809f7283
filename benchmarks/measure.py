"""What every measure shares: its sizes, its turns, and its rows of the table."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")


class Sizes(NamedTuple):
    rounds: int  # of a measure whose turn is a burst of work
    burst: int  # requests or rolls in one such turn
    campaigns: int  # each with five streams
    taps: int
    samples: int  # of each page, on each log
    logs: tuple[int, int]
    bulk_log: int  # and ten times this
    bulk_rounds: int
    fight_rounds: int
    fight_taps: int  # of one kind, in one turn
    fight_scale: int  # how many times the small fight the large one is
    busy_tables: tuple[int, ...]  # tried in turn, until one is too many
    busy_pace: float  # 1 is a real table's
    changes: int  # to one sheet, and ten times this
    greed_rolls: int  # by the quiet table, for each kind of costly request
    archive_bytes: int  # and ten times this
    book_pages: int  # and a tenth of this


FULL = Sizes(
    rounds=6,
    burst=120,
    campaigns=200,
    taps=1000,
    samples=20,
    logs=(1000, 1_000_000),
    bulk_log=5000,
    bulk_rounds=3,
    fight_rounds=6,
    fight_taps=12,
    fight_scale=10,
    busy_tables=(10, 25, 50, 75, 100, 125),
    busy_pace=1,
    changes=1000,
    greed_rolls=80,
    archive_bytes=1_000_000,
    book_pages=1000,
)
TINY = Sizes(
    rounds=2,
    burst=16,
    campaigns=4,
    taps=20,
    samples=2,
    logs=(200, 2000),
    bulk_log=100,
    bulk_rounds=1,
    fight_rounds=1,
    fight_taps=2,
    fight_scale=2,
    busy_tables=(2,),
    busy_pace=0.05,
    changes=20,
    greed_rolls=2,
    archive_bytes=20_000,
    book_pages=20,
)


class Row(NamedTuple):
    measure: str
    measured: str
    result: float
    bound: Literal["at least", "at most"]
    target: float
    unit: str = "x"

    @property
    def met(self) -> bool:
        return self.result >= self.target if self.bound == "at least" else self.result <= self.target

    def __str__(self) -> str:
        result = f"{self.result}" if isinstance(self.result, int) else f"{self.result:.2f}"
        target = f"{self.bound} {self.target:g}{self.unit}"
        cells = self.measure, self.measured, result + self.unit, target, "yes" if self.met else "**no**"
        return f"| {' | '.join(cells)} |"


def turns(sides: Sequence[T], rounds: int) -> Iterator[T]:
    """Each side once a round, forwards and backwards by turns, so that drift and noise fall on all alike."""
    for number in range(rounds):
        yield from sides[:: -1 if number % 2 else 1]


def p95(samples: Sequence[float]) -> float:
    return sorted(samples)[math.ceil(len(samples) * 0.95) - 1]


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[math.ceil(len(samples) * 0.99) - 1]
