"""The parts of an Elric sheet."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field

from rules.core.alignment import Alignment, BySide, Side
from rules.core.sheet import Skill
from rules.core.values import Count, Frozen, Id, Label, Name, Paragraph, Signed, Word
from rules.elric.creature_traits import CreatureTraits
from rules.elric.data.damage_text import DamageText
from rules.elric.data.equipment import Group, Multiplier, Threat
from rules.elric.data.spells import SpellLevel
from rules.elric.data.tactics import Tactic


class ElricAlignment(Alignment):
    """Each point of a total's highest mark is one benefit, so a point lost and regained pays once."""

    high: BySide = Field(default=BySide(), title="Benefits earned")
    spent: BySide = Field(default=BySide(), title="Benefits spent")
    # These buy nothing, or each spell would pay for the next.
    from_magic: Count = Field(default=0, title="Chaos points from magic")

    def benefits(self, side: Side) -> int:
        return self.high[side] - self.spent[side]

    def with_highs(self) -> Self:
        earning = self.points.plus(Side.CHAOS, -self.from_magic)
        highs = {side.value: max(self.high[side], earning[side]) for side in Side}
        return self.but(high=self.high.but(**highs))

    @property
    def has_benefits(self) -> bool:
        return any(self.benefits(side) for side in Side)

    def taking_back(self, before: Self) -> Self:
        highs = {}
        for side in Side:
            lost = max(0, before.points[side] - self.points[side])
            highs[side.value] = min(self.high[side], max(self.spent[side], before.high[side] - lost))
        return self.but(high=self.high.but(**highs)).with_highs()

    def spending(self, side: Side, benefits: int) -> Self:
        return self.but(spent=self.spent.plus(side, benefits))

    def with_magic(self, points: int) -> Self:
        return self.but(points=self.points.plus(Side.CHAOS, points), from_magic=self.from_magic + points)


class ElricSkill(Skill):
    from_law: Count = Field(default=0, title="Ranks from Law")  # they stand outside the rank limit

    @property
    def bought(self) -> int:
        return self.value - self.from_law


class KnownSpell(Frozen):
    name: Name
    level: SpellLevel


class Sleep(Frozen):
    """The Runesleep. The clock counts both numbers down."""

    caster: Id
    ends_in: Count | None = None
    awake_for: Count = 0


class LastAttack(Frozen):
    target: Id
    weapon: Label
    full: bool = False
    thrown: bool = False
    two_hands: bool = False
    modifier: Signed = 0
    tactics: tuple[Tactic, ...] = ()  # those that can be kept up
    off_hand: Label | None = None


class Making(Frozen):
    """What guided creation has rolled and been told so far."""

    rolls: tuple[int, ...] = ()
    arranged: dict[str, Count] = {}  # before the race's adjustments
    weapon_group: Group | None = None
    path_chosen: bool = False
    fortune_rolled: bool = False  # starting alignment points and gold


class Nature(Word):
    ORDINARY = auto()
    DEMON = auto()
    ELEMENTAL = auto()
    UNDEAD = auto()


class AttackKind(Word):
    MELEE = auto()
    MISSILE = auto()
    TOUCH = auto()
    RANGED_TOUCH = auto()


AT_RANGE = (AttackKind.MISSILE, AttackKind.RANGED_TOUCH)


class CreatureAttack(Frozen):
    name: Name = Field(title="Attack", description="Such as Claw.")
    bonus: int = Field(default=0, ge=-100, le=100, title="Attack bonus")
    damage: Annotated[DamageText, Field(min_length=1)] = Field(
        default="1d6",
        title="Damage",
        description="With every bonus, such as 1d6+3 or 2d4+4/18-20 plus 1d6 fire.",
    )
    threat_from: Threat = 20
    multiplier: Multiplier = 2
    times: int = Field(default=1, ge=1, le=12, title="Times in a full attack")
    kind: AttackKind | None = Field(
        default=None,
        title="Kind of attack",
        description="A touch ignores armor. Empty means melee, unless it is named for a missile weapon.",
    )
    further: int | None = Field(
        default=None, ge=0, le=3, title="Further attacks", description="At −5 each: +16/+11/+6 has 2."
    )
    routine: int | None = Field(
        default=None,
        ge=1,
        le=12,
        title="Which full attack",
        description="Attacks with the same number are made together. Empty means 1, "
        "with melee and missiles kept apart.",
    )

    @property
    def penalties(self) -> tuple[int, ...]:
        """One for each of its blows in a full attack."""
        return (0,) * self.times + tuple(-5 * number for number in range(1, (self.further or 0) + 1))


class Statblock(CreatureTraits):
    """A creature's figures, which only effects add to."""

    nature: Nature = Nature.ORDINARY
    challenge_rating: Annotated[float, Field(ge=0, le=100)] = 1
    armor: Count = 0
    saves: dict[str, Signed] = {}
    attacks: dict[str, CreatureAttack] = {}  # by `name_key`
    notes: Paragraph = ""
    felled_by: Id | None = None
    lasting_damage: Count = 0  # what regeneration can't heal
