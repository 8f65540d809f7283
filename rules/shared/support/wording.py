"""Small turns of phrase for sheets and the log."""

from fractions import Fraction


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: Fraction) -> str:
    """Exact for up to three percentile rolls, whose product has at most four decimals."""
    return f"{float(chance * 100):.4f}".rstrip("0").rstrip(".") + "%"


def modifier_note(modifier: int) -> str:
    """A sentence to append. A roller chooses the modifier, so the table sees it without opening the entry."""
    return f" The modifier was {signed(modifier)}." if modifier else ""


def modifier_tag(modifier: int) -> str:
    """To end the label of a button that rolls with a modifier."""
    return f", {signed(modifier)}" if modifier else ""
