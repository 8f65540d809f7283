"""Parsing and rolling with proof, against the `d20` package. Neither side has its cache."""

import json
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Row, Sizes, turns
from campaigns.log.chain import commitment
from rules.dice.notation import parse
from rules.dice.source import CommittedDice

# Both read these alike.
EXPRESSIONS = ["1d20", "1d20+5", "2d6+3", "1d100", "4d6kh3", "8d6", "2d20kl1+1d4-1", "(1d8+2)*2", "1d10*100"]
# In an environment of its own, because its lark-parser would overwrite our lark.
D20 = ["uv", "run", "--quiet", "--isolated", "--no-project", "--with", "d20==1.1.2", "--python"]


def ours(expressions: list[str]) -> float:
    """Processor seconds. Each roll also makes a key and its promise."""
    started = time.process_time()
    for text in expressions:
        key = secrets.token_hex(32)
        commitment(key)
        parse.__wrapped__(text).roll(CommittedDice(bytes.fromhex(key), "a request token"), "a roll")
    return time.process_time() - started


def measure(sizes: Sizes) -> Iterator[Row]:
    command = [*D20, sys.executable, str(Path(__file__).with_name("d20_side.py"))]
    batch = EXPRESSIONS * sizes.burst
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:

        def theirs(expressions: list[str]) -> float:
            assert other.stdout
            print(json.dumps(expressions), file=other.stdin, flush=True)
            return float(other.stdout.readline() or sys.exit("The d20 package could not be run."))

        rates: dict[object, list[float]] = {ours: [], theirs: []}
        for side in turns([ours, theirs], 1 + sizes.rounds):
            rates[side].append(len(batch) / side(batch))
    own, d20 = (median(each[1:]) for each in rates.values())
    measure = "Parses and rolls a second, with proof, against `d20`"
    yield Row(measure, f"{own:,.0f}; `d20` {d20:,.0f}", own / d20, "at least", 1.5)
