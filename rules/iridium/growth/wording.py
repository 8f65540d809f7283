"""What the log says of experience."""

from collections.abc import Sequence

from rules.iridium.data.names import Category
from rules.iridium.sheet import IridiumSheet
from rules.shared.support.wording import names, sentence


def advancement_news(before: IridiumSheet, after: IridiumSheet) -> list[str]:
    news = []
    for category in Category:
        earned = after.advancements(category) - before.advancements(category)
        if earned > 0:
            what = "an advancement" if earned == 1 else f"{earned} advancements"
            news.append(f"{after.name} earns {what} in {category.label}!")
    return news


def award_text(sheets: Sequence[IridiumSheet], points: int, category: Category | None, reason: str) -> str:
    verb = "earns" if len(sheets) == 1 else "each earn"
    where = f"in {category.label}" if category else "to split"
    return sentence(f"{names(sheets)} {verb} {points} experience {where}", reason)
