"""Counts of dice and outcomes, kept apart by who may read the entries that they come from."""

from collections.abc import Iterator

from pydantic import BaseModel, Field

from campaigns.log.body import Body
from campaigns.log.reading import may_read
from campaigns.log.typed_dice import drawn_steps
from campaigns.models import Member
from rules.core.changes import TABLE
from rules.core.outcome import Step
from rules.core.table import Visibility

# Only these have their faces counted, which keeps the ledger small. Any die counts as high or low.
COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)
MAX_BARS = 20
MONSTERS = "monsters"


def bars(sides: int) -> int:
    """A d100 is counted in fives."""
    return min(sides, MAX_BARS)


class Tally(BaseModel):
    dice: int = 0
    # The sum of each face's distance from its die's average, in standard deviations.
    height: float = 0
    faces: dict[int, list[int]] = Field(default_factory=dict)  # by sides
    checks: int = 0
    successes: int = 0
    expected: float = 0
    variance: float = 0

    def count(self, step: Step) -> None:
        for sides, face, _ in step.faces:
            if sides > 1 and 1 <= face <= sides <= 10_000:
                self.dice += 1
                self.height += (face - (sides + 1) / 2) / ((sides**2 - 1) / 12) ** 0.5
                if sides in COMMON_DICE:
                    self._bars(sides)[(face - 1) * bars(sides) // sides] += 1
        if step.success is not None and step.chance is not None and 0 <= step.chance <= 1:
            self.checks += 1
            self.successes += step.success
            self.expected += step.chance
            self.variance += step.chance * (1 - step.chance)

    def absorb(self, other: "Tally") -> None:
        self.dice += other.dice
        self.height += other.height
        self.checks += other.checks
        self.successes += other.successes
        self.expected += other.expected
        self.variance += other.variance
        for sides, counts in other.faces.items():
            self.faces[sides] = [a + b for a, b in zip(self._bars(sides), counts, strict=True)]

    def _bars(self, sides: int) -> list[int]:
        return self.faces.setdefault(sides, [0] * bars(sides))


class KnownCharacter(BaseModel):
    """A player character, as public entries tell of it."""

    name: str = ""
    owner: str | None = None


class Shelf(BaseModel):
    """The tallies from entries that have the same readers, by member key or sheet id."""

    visibility: Visibility
    audience: str
    # A revealed entry is counted again here, for those who could not read it at first.
    revealed: bool
    tallies: dict[str, Tally] = Field(default_factory=dict)

    def counts_for(self, reader: Member) -> bool:
        return may_read(reader, self.visibility, self.audience, revealed=False) != self.revealed


class Ledger(BaseModel):
    characters: dict[str, KnownCharacter] = Field(default_factory=dict)
    shelves: dict[str, Shelf] = Field(default_factory=dict)

    def meet(self, body: Body) -> None:
        """Learn of characters. Only a player's sheet is ever changed by a public entry."""
        if body.visibility != Visibility.PUBLIC:
            return
        for change in body.changes:
            if change.subject != TABLE and change.path in (("name",), ("owner",)):
                figure = self.characters.setdefault(change.subject, KnownCharacter())
                if isinstance(change.after, str) and change.after:
                    setattr(figure, change.path[0], change.after)
        for change in body.changes:
            if change.subject != TABLE and change.path == ("companion",):
                self._meet_companion(change.subject, body, given=change.after)

    def _meet_companion(self, id: str, body: Body, *, given: bool) -> None:
        """It may have been named behind the screen. Once it is taken back, its dice are the monsters'."""
        if given:
            self.characters.setdefault(id, KnownCharacter()).name = body.names.get(id, "")
        else:
            self.characters.pop(id, None)

    def count(self, body: Body, *, revealed: bool = False) -> None:
        steps = drawn_steps(body)
        if not steps:
            return
        audience = " ".join(body.audience)
        label = f"{body.visibility} {audience} {revealed}"
        if label not in self.shelves:
            self.shelves[label] = Shelf(visibility=body.visibility, audience=audience, revealed=revealed)
        tallies = self.shelves[label].tallies
        for step in steps:
            for subject in self._rollers(body, step):
                if subject not in tallies:
                    tallies[subject] = Tally()
                tallies[subject].count(step)

    def _rollers(self, body: Body, step: Step) -> Iterator[str]:
        """A character's dice are also its player's, whoever tapped the button."""
        if step.by in self.characters:
            yield step.by
            if owner := self.characters[step.by].owner:
                yield owner
        elif step.by:
            yield MONSTERS
        elif body.who:
            yield body.who.id

    def totals_for(self, reader: Member) -> dict[str, Tally]:
        totals: dict[str, Tally] = {}
        for shelf in self.shelves.values():
            if shelf.counts_for(reader):
                for subject, tally in shelf.tallies.items():
                    totals.setdefault(subject, Tally()).absorb(tally)
        return totals
