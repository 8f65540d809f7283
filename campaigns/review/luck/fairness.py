"""Are these dice cursed? Each test gives the chance that fair dice would stray at least as far."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from campaigns.review.luck.ledger import Tally

# Fair dice are called odd this often, however many tests there are to fail.
FALSE_ALARMS = 0.01
# Below these, the approximations that the tests rest on are too rough.
LEAST_EXPECTED = 5
LEAST_DICE = 30
LEAST_VARIANCE = 5


class Finding(NamedTuple):
    question: str
    p: float
    oddity: str  # what to say if p is small


class Verdict(NamedTuple):
    kind: str  # "too_few", "fair" or "odd"
    headline: str
    explanation: str
    findings: Sequence[Finding]


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The upper tail, by the recurrence Q(a + 1, x) = Q(a, x) + x^a e^-x / Γ(a + 1)."""
    x = statistic / 2
    if x == 0:
        return 1.0
    a, tail = (0.5, math.erfc(math.sqrt(x))) if freedom % 2 else (1.0, math.exp(-x))
    while a < freedom / 2:
        tail += math.exp(a * math.log(x) - x - math.lgamma(a + 1))
        a += 1
    return min(tail, 1.0)


def spread_test(counts: Sequence[int]) -> float | None:
    """Pearson's test for an even spread. Neighbouring faces are pooled until each group expects enough."""
    total = sum(counts)
    for groups in range(len(counts), 1, -1):
        if len(counts) % groups == 0 and total / groups >= LEAST_EXPECTED and total >= LEAST_DICE:
            width, expected = len(counts) // groups, total / groups
            pooled = (sum(counts[start : start + width]) for start in range(0, len(counts), width))
            return chi_square_tail(sum((n - expected) ** 2 / expected for n in pooled), groups - 1)
    return None


def _two_sided(deviations: float) -> float:
    return math.erfc(max(deviations, 0) / math.sqrt(2))


def findings(tally: Tally) -> list[Finding]:
    found = []
    if tally.variance >= LEAST_VARIANCE:
        surplus = tally.successes - tally.expected
        # The half corrects for a count's being whole.
        p = _two_sided((abs(surplus) - 0.5) / math.sqrt(tally.variance))
        oddity = f"Checks succeed {'more' if surplus > 0 else 'less'} often than their odds say."
        found.append(Finding("Successes against their odds", p, oddity))
    if tally.dice >= LEAST_DICE:
        p = _two_sided(abs(tally.height) / math.sqrt(tally.dice))
        oddity = f"The dice run {'high' if tally.height > 0 else 'low'}."
        found.append(Finding("All dice, high or low", p, oddity))
    for sides, counts in sorted(tally.faces.items()):
        if (spread := spread_test(counts)) is not None:
            found.append(Finding(f"Spread of the d{sides}", spread, f"The d{sides} favours some faces."))
    return found


def judge(tally: Tally) -> Verdict:
    found = findings(tally)
    if not found:
        so_far = f"A fair test takes at least {LEAST_DICE} dice. Rolled so far: {tally.dice}."
        return Verdict("too_few", "Too few rolls to tell", so_far, found)
    oddest = min(found, key=lambda finding: finding.p)
    # Bonferroni's correction: with more tests, more chances to look odd.
    p = oddest.p * len(found)
    if p >= FALSE_ALARMS:
        return Verdict("fair", "Not cursed", "Nothing here is out of the ordinary for fair dice.", found)
    rarity = f"{math.floor(1 / p):,}" if p > 1e-6 else "a million"
    explanation = (
        f"{oddest.oddity} Fair dice do something this odd at most about 1 time in {rarity}. "
        "Verify the log to check that each die was drawn honestly."
    )
    return Verdict("odd", "Stranger than chance", explanation, found)
