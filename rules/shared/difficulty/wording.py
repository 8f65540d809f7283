"""What simulated fights come to, in words."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import median_low

from rules.shared.difficulty.simulation import MOST_ROUNDS, Fight
from rules.shared.support.wording import counted

# A few dozen fights can tell these apart, and nothing finer.
SHARES = {
    Fraction(1, 50): "almost none",
    Fraction(1, 10): "1 in 10",
    Fraction(1, 5): "1 in 5",
    Fraction(1, 3): "1 in 3",
    Fraction(1, 2): "half",
    Fraction(2, 3): "2 in 3",
    Fraction(4, 5): "4 in 5",
    Fraction(9, 10): "9 in 10",
    Fraction(49, 50): "almost all",
}


def share(some: int, of: int) -> str:
    if some in (0, of):
        return "all" if some else "none"
    return SHARES[min(SHARES, key=lambda near: abs(near - Fraction(some, of)))]


def fights_text(fights: Sequence[Fight]) -> str:
    played = len(fights)
    won = share(sum(fight.won for fight in fights), played)
    fell = share(sum(fight.someone_fell for fight in fights), played)
    died = share(sum(fight.someone_died for fight in fights), played)
    text = f"Played {played} times: the party wins {won}; someone falls in {fell}, and dies in {died}."
    if undecided := sum(not (fight.won or fight.lost) for fight in fights):
        return f"{text} After {MOST_ROUNDS} rounds it is still undecided in {share(undecided, played)}."
    return f"{text} It takes about {counted(median_low(fight.rounds for fight in fights), 'round')}."
