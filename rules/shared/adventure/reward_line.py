"""Read a reward as people write it: "300 xp, 50 gold, Longsword +1, 2 Law"."""

import re
from dataclasses import dataclass, field

from rules.core.alignment import Side
from rules.core.numbers import plain_digits
from rules.core.validation import validate
from rules.errors import Refusal
from rules.shared.adventure.dice_in_text import dice_in
from rules.shared.gear.gold import AwardGold
from rules.shared.gear.money import coins_in
from rules.shared.spoils.parts import MAX_LINES, Loot

FLAGS = re.IGNORECASE
EXAMPLE = "300 xp, 50 gold, Longsword +1, 2 Law"
PARTS = re.compile(r";|(?<!\d),|,(?!\d{3}\b)")
JOINER = re.compile(r" (?:and|plus|&|\+) ", FLAGS)
LEADING = re.compile(r"^(?:(?:and|an?) )+", FLAGS)
EACH = re.compile(r" (?:each|apiece|per (?:character|head|person))$", FLAGS)
SPLIT = re.compile(r" (?:to )?(?:split|share|shared)$", FLAGS)
AMOUNT = r"(?P<amount>[-+−]? ?(?:\d{1,3}(?:[, ]\d{3}){1,2}|\d{1,9}))"
UNIT = r"(?P<unit>xp|exp|experience|law|chaos|neutral)(?: points?)?"
POINTS = (re.compile(rf"{AMOUNT} ?(?:points? of )?{UNIT}", FLAGS), re.compile(rf"{UNIT}:? {AMOUNT}", FLAGS))
COINS_AT_END = re.compile(r" ?(?:[csgp]p|copper|silver|gold|platinum)(?: pieces?| coins?)?", FLAGS)
# What is nearly an amount must not be taken for an item.
NO_ITEM = re.compile(
    r"^[\W\d]*(?:gold)?$|^[\W\d]*\d ?(?:[csgp]p|law|chaos|neutral)\b|(?<![a-z])(?:xp|experience)\b", FLAGS
)


@dataclass(slots=True)
class Reward:
    experience: int = 0  # for each
    points: dict[Side, int] = field(default_factory=dict)  # for each
    gold: list[tuple[str, bool]] = field(default_factory=list)  # each sum, and whether it is split
    items: list[Loot] = field(default_factory=list)


def read_reward(line: str) -> Reward:
    reward = Reward()
    parts = [" ".join(part.split()) for part in PARTS.split(line.rstrip(". ")) if part.strip()]
    if not 1 <= len(parts) <= MAX_LINES:
        raise Refusal(f"A reward has from 1 to {MAX_LINES} parts, as in “{EXAMPLE}”.", "reward")
    for part in parts:
        # "Flint and steel" is one item, and "300 xp and a dagger" two things.
        pieces = JOINER.split(part)
        several = any(_add_amount(Reward(), piece) for piece in pieces)
        for piece in pieces if several else [part]:
            if not _add_amount(reward, piece):
                reward.items.append(_item(LEADING.sub("", piece)))
    return reward


def _add_amount(reward: Reward, part: str) -> bool:
    """Whether the part is experience, alignment points or gold."""
    text, each = EACH.subn("", LEADING.sub("", plain_digits(part)))
    for pattern in POINTS:
        if found := pattern.fullmatch(text):
            amount = int(re.sub("[, ]", "", found["amount"]).replace("−", "-"))
            _add_points(reward, found["unit"].lower(), amount, part)
            return True
    try:
        gold = _gold(SPLIT.sub("", text))
    except ValueError:
        raise _unread(part) from None
    if gold:
        validate(AwardGold, {"characters": ["anyone"], "gold": gold})
        reward.gold.append((gold, not each))
    return bool(gold)


def _add_points(reward: Reward, unit: str, amount: int, part: str) -> None:
    side = next((side for side in Side if side.value == unit), None)
    if amount == 0 or (amount < 0 and side is None):
        raise Refusal(f"“{part}” gives nothing.", "reward")
    if side:
        reward.points[side] = reward.points.get(side, 0) + amount
    else:
        reward.experience += amount


def _gold(text: str) -> str:
    """Coins, or dice that count a coin, as `award-gold` takes them. For anything else, nothing."""
    found = next(dice_in(text), None)
    if found and found.start == 0 and COINS_AT_END.fullmatch(text, found.end):
        return f"{found.dice.formula} {text[found.end :].strip()}"
    return text if coins_in(text) else ""


def _item(name: str) -> Loot:
    if any(dice_in(name)):
        raise Refusal(f"“{name}” has dice. In a reward only gold can, as in “3d6*10 gold”.", "reward")
    if NO_ITEM.search(name):
        raise _unread(name)
    return validate(Loot, {"item": name})


def _unread(part: str) -> Refusal:
    return Refusal(f"“{part}” was not understood. Write a reward such as “{EXAMPLE}”.", "reward")
