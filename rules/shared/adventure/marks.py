"""A mark is inline code that says what to run, such as `hazard: 2d6 fire, Reflex DC 15 half`."""

import re
from enum import Enum, auto
from typing import NamedTuple

MARK = re.compile(r"\s*(?P<kind>[A-Za-z]{4,9})\s*[:：](?P<line>.*)", re.DOTALL)
MARK_IN_TEXT = re.compile(r"`([^`]+)`")


class Kind(Enum):
    ROLL = auto()
    TABLE = auto()
    HAZARD = auto()
    CHECK = auto()
    ENCOUNTER = auto()
    MONSTERS = auto()
    REWARD = auto()


KINDS = {kind.name.lower(): kind for kind in Kind} | {
    "dice": Kind.ROLL,
    "trap": Kind.HAZARD,
    "save": Kind.CHECK,
    "monster": Kind.MONSTERS,
    "rewards": Kind.REWARD,
}


class Mark(NamedTuple):
    kind: Kind
    line: str


def read_mark(code: str) -> Mark | None:
    found = MARK.fullmatch(code)
    kind = KINDS.get(found["kind"].lower()) if found else None
    return Mark(kind, " ".join(found["line"].split())) if found and kind else None
