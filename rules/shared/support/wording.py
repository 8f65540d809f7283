"""Small turns of phrase for sheets and the log."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from rules.core.sheet import Sheet


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: Fraction) -> str:
    """To a tenth of a percent. What is neither certain nor impossible is never rounded to either."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(999, 1000) < chance < 1:
        return "over 99.9%"
    return f"{float(chance * 100):.1f}".removesuffix(".0") + "%"


def modifier_note(modifier: int) -> str:
    """A sentence to append. A roller chooses the modifier, so the table sees it without opening the entry."""
    return f" The modifier was {signed(modifier)}." if modifier else ""


def modifier_tag(modifier: int) -> str:
    """To end the label of a button that rolls with a modifier."""
    return f", {signed(modifier)}" if modifier else ""


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a sentence lists them: "A, B and C"."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def names(sheets: Iterable[Sheet]) -> str:
    return listed([sheet.name for sheet in sheets])


def entry_news(sheet: Sheet) -> str:
    """What becomes of a sheet that is put into play."""
    return "is one of the GM's people" if sheet.monster else "joins the party"


def sentence(text: str, reason: str = "") -> str:
    """The text, with any reason after it, and one full stop."""
    text = f"{text}: {reason}" if reason else text
    return text if text.endswith((".", "!", "?", "…", "。")) else f"{text}."


def coins(gold: Decimal) -> str:
    return f"{gold:,.2f}".rstrip("0").rstrip(".")
