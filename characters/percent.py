"""A chance in words."""

from fractions import Fraction


def percent(chance: Fraction | float, *, whole: bool = False) -> str:
    """To a tenth, or `whole` for a sentence. A possibility is never rounded into a certainty."""
    least = Fraction(1, 100 if whole else 1000)
    if 0 < chance < least:
        return "under 1%" if whole else "<0.1%"
    if 1 - least < chance < 1:
        return "over 99%" if whole else ">99.9%"
    digits = 0 if whole else 1
    return f"{float(chance) * 100:.{digits}f}".removesuffix(".0") + "%"
