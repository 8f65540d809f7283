"""Real dice, asked for one at a time. The form carries the faces given so far."""

from dataclasses import dataclass, field
from typing import Self

from django.http import QueryDict

from rules.dice.faces import parse_faces, percentile
from rules.dice.source import NeedDie
from rules.errors import Refusal


@dataclass(slots=True)
class RealDice:
    given: list[tuple[int, int]] = field(default_factory=list)  # sides and face
    asked: NeedDie | None = None
    typed: dict[str, str] = field(default_factory=dict)
    error: str = ""

    @classmethod
    def carried(cls, data: QueryDict) -> Self:
        """The dice that a form has already taken, and the one that it was asking for."""
        sides, faces = parse_faces(data.get("_sides", "")), parse_faces(data.get("_faces", ""))
        dice = cls(list(zip(sides, faces, strict=False)))
        if len(sides) > len(faces):
            dice.asked = NeedDie(sides[-1], data.get("_purpose", ""))
            dice.typed = {name: data.get(f"_{name}", "").strip() for name in ("face", "tens", "units")}
        return dice

    @property
    def faces(self) -> list[int]:
        return [face for _, face in self.given]

    @property
    def sides(self) -> list[int]:
        return [sides for sides, _ in self.given] + ([self.asked.sides] if self.asked else [])

    def take_answer(self) -> None:
        """Add the die that was asked for, or refuse what was typed."""
        if self.asked:
            self.given.append((self.asked.sides, self._answer(self.asked.sides)))
            self.asked, self.typed = None, {}

    def _answer(self, sides: int) -> int:
        if sides == 100:
            tens, units = self.typed["tens"], self.typed["units"]
            if not all(text.isdecimal() and len(text) <= 2 for text in (tens, units)):
                raise Refusal("Give both dice: the tens (00 to 90) and the units (0 to 9).", "faces")
            # With two plain d10s, the tens die shows a single digit.
            return percentile(int(tens) * (10 if len(tens) == 1 else 1), int(units))
        faces = parse_faces(self.typed["face"])
        ten_as_zero = faces == [10] and "1" not in self.typed["face"]
        if len(faces) != 1 or faces[0] > sides or (ten_as_zero and sides != 10):
            raise Refusal(f"Type the face of this one die, from 1 to {sides}.", "faces")
        return faces[0]
