"""Small turns of phrase for sheets and the log."""

from fractions import Fraction


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: Fraction) -> str:
    return f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".") + "%"
