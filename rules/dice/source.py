"""Where dice come from: the log's promised key, or real dice typed in."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.errors import Refusal


class Die(NamedTuple):
    sides: int
    face: int
    entered: bool


class NeedDie(Refusal):
    """The typed faces ran out. Nothing is written; the caller asks for this die and tries again."""

    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(f"The next die is a d{sides}, for {purpose}.", "faces")
        self.sides = sides
        self.purpose = purpose


class Dice(ABC):
    """One entry's dice, remembered in the order drawn."""

    entered: bool
    key: bytes | None = None  # which the entry must have, if the site draws them

    def __init__(self) -> None:
        self.drawn: list[Die] = []

    def roll(self, sides: int, purpose: str) -> int:
        """Draw one die. `purpose` ends the sentence "The next die is a d6, for ..."."""
        face = self._face(sides, purpose)
        self.drawn.append(Die(sides, face, self.entered))
        return face

    @property
    def site(self) -> "Dice":
        """The source of the dice that are not the actor's to type, such as a monster's."""
        return self

    def apart(self, key: bytes) -> "Dice":
        """The source for a later entry of the same action. If the site draws its dice, it uses this key."""
        return BorrowedDice(self)

    @property
    def key_used(self) -> bool:
        return any(not die.entered for die in self.drawn)

    def gather(self, roll_all: Callable[["Hand"], object]) -> None:  # noqa: B027
        """Call this first, if a secret or another's die decides which of the actor's own dice are needed.

        `roll_all` rolls from the hand every die that could be needed, going only by what the actor knows.
        The rule later gets each face by rolling with the same purpose. Only `MixedDice` has work to do.
        """

    @abstractmethod
    def _face(self, sides: int, purpose: str) -> int: ...


class BorrowedDice(Dice):
    """Faces taken in turn from another entry's source, and remembered here instead."""

    def __init__(self, source: Dice) -> None:
        super().__init__()
        self.entered = source.entered
        self._source = source

    def _face(self, sides: int, purpose: str) -> int:
        return self._source._face(sides, purpose)


def committed_face(key: bytes, nonce: str, index: int, sides: int) -> int:
    """Die number `index` of an entry. Values past the last whole multiple of `sides` would bias it."""
    fair_below = 2**64 - 2**64 % sides
    attempt = 0
    while True:
        value = int.from_bytes(hmac.digest(key, f"{nonce}:{index}:{attempt}".encode(), "sha256")[:8])
        if value < fair_below:
            return value % sides + 1
        attempt += 1


class CommittedDice(Dice):
    """Dice fixed by a key that the server promised and a nonce that the roller chose."""

    entered = False
    key: bytes

    def __init__(self, key: bytes, nonce: str) -> None:
        super().__init__()
        self.key = key
        self._nonce = nonce

    def apart(self, key: bytes) -> Dice:
        return CommittedDice(key, self._nonce)

    def _face(self, sides: int, purpose: str) -> int:
        return committed_face(self.key, self._nonce, len(self.drawn), sides)


class TypedDice(Dice):
    """Real dice, in the order that the rules draw them."""

    entered = True

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self.faces = faces
        self.used = 0

    def _face(self, sides: int, purpose: str) -> int:
        if self.used == len(self.faces):
            raise NeedDie(sides, purpose)
        face = self.faces[self.used]
        if not 1 <= face <= sides:
            raise Refusal(f"The d{sides} for {purpose} can't show {face}.", "faces")
        self.used += 1
        return face

    def check_all_used(self) -> None:
        if len(self.faces) > self.used:
            raise Refusal(
                f"Too many faces: this takes {self.used}, and {len(self.faces)} were given.", "faces"
            )


class Hand(TypedDice):
    """Real dice that are taken before it is known whether they will be needed."""

    def __init__(self, faces: Sequence[int], *, spares: bool) -> None:
        super().__init__(faces)
        self.held: list[tuple[int, str, int]] = []  # sides, purpose and face
        self._spares = spares

    def roll(self, sides: int, purpose: str) -> int:
        face = super().roll(sides, purpose)
        self.held.append((sides, purpose, face))
        return face

    def roll_spare(self, sides: int, purpose: str) -> int | None:
        """A die that only a secret could call for, such as a monster's armor. A program may leave it out."""
        return self.roll(sides, purpose) if self._spares else None
