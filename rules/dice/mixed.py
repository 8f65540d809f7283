"""A player's real dice, among the site's: they type their own character's, and the site draws the rest.

A refusal writes nothing, so it must not depend on a drawn die or on a monster's numbers. Being asked for
damage would tell of a hit. So a rule first gathers every die that the player could need, and from then on
nothing is refused: a face that isn't needed is dropped, and a die that wasn't gathered is drawn.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from rules.dice.source import CommittedDice, Dice, Die, Hand, NeedDie, TypedDice
from rules.errors import Refusal


class MixedDice(TypedDice):
    """`one_by_one` says that a page asks for the faces in turn, so the list may be only a beginning."""

    def __init__(self, faces: Sequence[int], site: CommittedDice, *, one_by_one: bool = False) -> None:
        super().__init__(faces)
        # A drawn die is numbered by its place among all of the entry's dice, so there is one list.
        self.drawn = site.drawn
        self._site = site
        self._one_by_one = one_by_one
        self._gathered: defaultdict[tuple[int, str], deque[int]] | None = None

    @property
    def site(self) -> Dice:
        return self._site

    def apart(self, key: bytes) -> Dice:
        return self._site.apart(key)

    def gather(self, roll_all: Callable[[Hand], object]) -> None:
        self._gathered = defaultdict(deque)
        for sides, purpose, face in self._read(roll_all).held:
            self._gathered[sides, purpose].append(face)

    def _read(self, roll_all: Callable[[Hand], object]) -> Hand:
        """The faces with the dice that are rolled just in case, or else, if they fit exactly, without."""
        faces = self.faces[self.used :]
        whole, short = Hand(faces, spares=True), Hand(faces, spares=False)
        problem = _problem(roll_all, whole)
        if problem is None:
            return whole
        if self._one_by_one:
            raise problem
        short_problem = _problem(roll_all, short)
        if short_problem is None and short.used == len(faces):
            return short
        raise short_problem if isinstance(short_problem, NeedDie) else problem

    def roll(self, sides: int, purpose: str) -> int:
        if self._gathered is not None:
            held = self._gathered[sides, purpose]
            if not held:
                return self._site.roll(sides, purpose)
            self.drawn.append(Die(sides, held[0], entered=True))
            return held.popleft()
        try:
            return super().roll(sides, purpose)
        except Refusal:
            if not self.key_used:
                raise
            return self._site.roll(sides, purpose)

    def check_all_used(self) -> None:
        if self._gathered is None and not self.key_used:
            super().check_all_used()


def _problem(roll_all: Callable[[Hand], object], hand: Hand) -> Refusal | None:
    try:
        roll_all(hand)
    except Refusal as refusal:
        return refusal
    return None
