"""For each line of expressions, prints the processor seconds that `d20` takes to parse and roll them."""

import json
import sys
import time

import d20
from d20.diceast import parser

for line in sys.stdin:
    expressions = json.loads(line)
    started = time.process_time()
    # Given a tree instead of text, `roll` passes its cache by.
    totals = [d20.roll(parser.parse(text, start="expr")).total for text in expressions]
    print(time.process_time() - started, flush=True)
