"""Damage copied from another game's stat block, such as `2d4+4/18-20`."""

import re

# /18-20 or /20, with any multiplier after it.
CRITICAL_RANGE = re.compile(r"\s*/\s*(?:1\d\s*[-−–]\s*)?20(?![\dd%])(?:\s*[x×*]\s*[2-6]\b)?", re.IGNORECASE)


def damage_dice(written: str) -> str:
    """The dice to roll. This game has no critical hits, and a range left in would divide the damage."""
    return CRITICAL_RANGE.sub("", written)
