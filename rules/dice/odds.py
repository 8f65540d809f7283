"""The exact chance of each total of a roll."""

from fractions import Fraction

import icepool

from rules.dice.expression import OPERATORS, Expression, Grouped, Negated, Node, Number, Operation, Pool

# Roughly, the pairs of outcomes that get combined. Odds are worked out as people type, so they must be quick.
MAX_WORK = 60_000
WORK_PER_OUTCOME = 12


class _OutOfReach(Exception):
    pass


class _Counter:
    """Counts outcomes, charging for each step before it is taken."""

    def __init__(self) -> None:
        self.work = 0

    def charge(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise _OutOfReach

    def die(self, term: Node) -> icepool.Die[int]:
        match term:
            case Number():
                return icepool.Die([term.value])
            case Pool():
                return self.pool(term)
            case Grouped():
                return self.die(term.term)
            case Negated():
                return self.die(Operation(Number(0), "-", term.term))
            case Operation():
                left, right = self.die(term.left), self.die(term.right)
                low, high = term.bounds()
                pairs = len(left) * len(right)
                self.charge(pairs + WORK_PER_OUTCOME * min(pairs, high - low + 1))
                return left.binary_operator(right, OPERATORS[term.sign])
        raise TypeError(term)

    def pool(self, pool: Pool) -> icepool.Die[int]:
        if pool.explode:
            raise _OutOfReach
        kept = pool.kept_places(pool.number)
        outcomes = len(kept) * pool.sides
        self.charge(WORK_PER_OUTCOME * (outcomes + pool.number))
        if pool.selections:
            self.charge(pool.sides * pool.number * (outcomes + 20 * pool.number) // 2)
        elif pool.number > 1:
            self.charge(outcomes**2 // 2)
        faces = range(1, pool.sides + 1)
        rerolled = {face for face in faces if pool.reroll and pool.reroll.holds(face)}
        # Of the sides × sides ways to roll twice, a face stands in a whole row, or comes up after a reroll.
        die: icepool.Die[int] = icepool.Die(
            {face: len(rerolled) + (0 if face in rerolled else pool.sides) for face in faces}
        ).simplify()
        if pool.selections:
            return die.pool(pool.number)[kept.start : kept.stop].sum()
        return pool.number @ die


def odds(expression: Expression) -> dict[int, Fraction] | None:
    """Each possible total, lowest first, with its chance.

    None for a roll too large to count quickly, and for exploding dice: their tail runs a hundred dice
    long, and odds with the tail cut off would not be exact.
    """
    try:
        die = _Counter().die(expression.root)
    except _OutOfReach:
        return None
    ways = die.denominator()
    return {total: Fraction(count, ways) for total, count in die.items() if count}
