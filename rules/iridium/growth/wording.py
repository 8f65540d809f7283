"""What the log says of experience."""

from collections.abc import Sequence

from rules.iridium.data.names import Category
from rules.iridium.sheet import IridiumSheet
from rules.shared.support.wording import names, sentence


def advancement_news(before: IridiumSheet, after: IridiumSheet) -> list[str]:
    return party_advancement_news([(before, after)])


def party_advancement_news(changes: Sequence[tuple[IridiumSheet, IridiumSheet]]) -> list[str]:
    """From each sheet before and after. Those who earn the same share a sentence."""
    earners: dict[str, list[IridiumSheet]] = {}
    for before, after in changes:
        for category in Category:
            earned = after.advancements(category) - before.advancements(category)
            if earned > 0:
                what = "an advancement" if earned == 1 else f"{earned} advancements"
                earners.setdefault(f"{what} in {category.label}", []).append(after)
    return [f"{_they_earn(sheets)} {gain}!" for gain, sheets in earners.items()]


def award_text(sheets: Sequence[IridiumSheet], points: int, category: Category | None, reason: str) -> str:
    where = f"in {category.label}" if category else "to split"
    return sentence(f"{_they_earn(sheets)} {points} experience {where}", reason)


def _they_earn(sheets: Sequence[IridiumSheet]) -> str:
    verb = "earns" if len(sheets) == 1 else "each earn"
    return f"{names(sheets)} {verb}"
