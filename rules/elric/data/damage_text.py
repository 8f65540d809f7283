"""Damage as a stat block prints it, such as `2d4+4/18-20/x3 plus 1d6 fire`."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from rules.core.values import Line
from rules.shared.support.dice_text import rollable

CRITICAL = re.compile(
    r"""
    (?: \s*[/(,\s]\s* (?P<threat>1\d)\s*[-−–]\s*20 | \s*/\s*20 )?
    (?: \s*(?:[/(,]|(?<=[-−–/]20))\s* [x×*]\s*(?P<times>[2-6]) )?
    \s*\)?\s*$
    """,
    re.IGNORECASE | re.VERBOSE,
)
# After a bonus, and not straight after the dice: 1d6x2 is a product.
BARE_MULTIPLIER = re.compile(r"(.*d\d+\s*[-−–+]\s*\d+)\s*[x×]\s*([2-6])\s*", re.IGNORECASE)
NO_DAMAGE = "0"  # of an attack that only delivers something else, as in `0 plus paralysis`
PLUS = re.compile(r"\s(?:plus|and)\s", re.IGNORECASE)


class Damage(NamedTuple):
    dice: str
    extra: str = ""  # dice that a critical hit doesn't multiply
    threat_from: int | None = None
    multiplier: int | None = None
    riders: str = ""  # such as poison, for the GM to deal with


@lru_cache(maxsize=256)
def read_damage(text: str) -> Damage:
    first, *others = PLUS.split(text.partition("#")[0])
    parts = [_without_critical(part) for part in (first, *others)]
    with_numbers = [part.dice for part in parts[1:] if re.search(r"\d", part.dice)]
    return Damage(
        dice=parts[0].dice,
        extra=" + ".join(with_numbers),
        threat_from=next((part.threat_from for part in parts if part.threat_from), None),
        multiplier=next((part.multiplier for part in parts if part.multiplier), None),
        riders=" and ".join(part.dice for part in parts[1:] if part.dice not in with_numbers),
    )


def _without_critical(text: str) -> Damage:
    if bare := BARE_MULTIPLIER.fullmatch(text):
        return Damage(bare[1].strip(), multiplier=int(bare[2]))
    found = CRITICAL.search(text)
    if found is None or not re.search(r"\d", found[0]):
        return Damage(text.strip())
    dice = text[: found.start()].strip()
    if not re.search(r"[^-−–+*/x×(]$", dice):  # arithmetic after all, as in 1d6 + 15 - 20
        return Damage(text.strip())
    dice += ")" * (dice.count("(") - dice.count(")"))
    threat, times = found["threat"], found["times"]
    return Damage(dice, threat_from=int(threat) if threat else None, multiplier=int(times) if times else None)


def _readable(text: str, info: ValidationInfo) -> str:
    if text:
        damage = read_damage(text)
        rollable(damage.dice or text, info)
        if damage.extra:
            rollable(f"{damage.dice} + {damage.extra}", info)
    return text


DamageText = Annotated[Line, AfterValidator(_readable)]
