"""An Elric character or creature."""

from collections.abc import Iterator
from enum import auto
from typing import Annotated, Self

from pydantic import Field

from rules.core.sheet import MAX_SKILLS, Alignment, BySide, Fault, Sheet, Side, Skill, Status
from rules.core.values import Count, Frozen, Id, Line, Name, Paragraph, Signed, Word, name_key
from rules.elric.feats import HIT_POINTS, PROFICIENCY_KEYS, Feat
from rules.elric.gear import DiceText, Group, Multiplier, Threat
from rules.elric.levels import MAX_LEVEL, Ability, Path, Save, level_earned, modifier
from rules.elric.origins import Calling, Personality, favored_skills
from rules.elric.spells import SpellLevel

DEAD_AT = -10
EXPERIENCE = "total"
PURSES = {"skill_points": "skill points", "feat_picks": "feats", "ability_picks": "ability increases"}

Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]


class ElricAlignment(Alignment):
    """Each point of a total's highest mark is one benefit, so a point lost and regained pays once."""

    high: BySide = BySide()
    spent: BySide = BySide()
    from_magic: Count = 0  # Chaos points that buy nothing, or each spell would pay for the next

    def benefits(self, side: Side) -> int:
        return self.high[side] - self.spent[side]

    def with_highs(self) -> Self:
        earning = self.points.plus(Side.CHAOS, -self.from_magic)
        return self.but(high=BySide(**{side.value: max(self.high[side], earning[side]) for side in Side}))

    def spending(self, side: Side, benefits: int) -> Self:
        return self.but(spent=self.spent.plus(side, benefits))

    def with_magic(self, points: int) -> Self:
        return self.but(points=self.points.plus(Side.CHAOS, points), from_magic=self.from_magic + points)


class ElricSkill(Skill):
    from_law: Count = 0  # how many of its ranks stand outside the rank limit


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
    weapon: Name
    full: bool = False
    thrown: bool = False
    two_hands: bool = False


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


class CreatureAttack(Frozen):
    name: Name = Field(title="Attack", description="Such as Claw.")
    bonus: int = Field(default=0, ge=-100, le=100, title="Attack bonus")
    damage: Annotated[DiceText, Field(min_length=1)] = Field(
        default="1d6", title="Damage", description="With every bonus, such as 1d6+3."
    )
    threat_from: Threat = 20
    multiplier: Multiplier = 2
    times: int = Field(default=1, ge=1, le=8, title="Times in a full attack")


class Statblock(Frozen):
    """A creature's figures, which are final: nothing is added to them."""

    nature: Nature = Nature.ORDINARY
    challenge_rating: Annotated[float, Field(ge=0, le=100)] = 1
    armor: Count = 0
    saves: dict[str, Signed] = {}
    attacks: dict[str, CreatureAttack] = {}  # by `name_key`
    notes: Paragraph = ""
    felled_by: Id | None = None


class ElricSheet(Sheet):
    INCIDENTAL = (*Sheet.INCIDENTAL, ("last_attack",), ("stable",), ("statblock", "felled_by"))

    life: Signed = 10
    life_max: Count = 10
    scores: dict[str, Count] = {ability.value: 10 for ability in Ability}
    experience: dict[str, Annotated[int, Field(ge=0, le=100_000_000)]] = {EXPERIENCE: 0}
    alignment: ElricAlignment = ElricAlignment()
    skills: Annotated[dict[str, ElricSkill], Field(max_length=MAX_SKILLS)] = {}  # type: ignore[assignment]

    personality: Personality | None = None
    language: Line = ""  # the Other Language of an Educated character
    path: Path = Path.DEFENSE
    odd_save: Save = Save.FORTITUDE
    favored: Side | None = None
    calling: Calling | None = None
    making: Making | None = None

    level: Level = 1
    level_price: Count = 0  # the experience that the last level-up needed; a paper sheet's level needs none
    # Still to spend. They are signed so that an undo which overdraws one shows up in `faults`.
    skill_points: Signed = 0
    feat_picks: Signed = 0
    ability_picks: Signed = 0
    feats: Annotated[dict[str, Feat], Field(max_length=100)] = {}  # by `name_key`

    magic: Signed = 10
    magic_max: Count = 10
    grimoire: Annotated[dict[str, KnownSpell], Field(max_length=400)] = {}  # by `name_key`
    # What each maximum last followed. A paper sheet or a GM may set a maximum apart from its ability.
    life_basis: Signed = 10
    magic_basis: Count = 10

    stable: bool = False
    slain: bool = False  # dead with hit points left
    sleep: Sleep | None = None
    parries_with: Name | None = None
    last_attack: LastAttack | None = None
    statblock: Statblock | None = None

    @property
    def status(self) -> Status:
        if self.slain or self.life <= DEAD_AT:
            return Status.DEAD
        if self.life < 0:
            return Status.STABLE if self.stable else Status.DYING
        if self.fainted or (self.sleep and not self.sleep.awake_for):
            return Status.UNCONSCIOUS
        return Status.DISABLED if self.life == 0 else Status.OK

    @property
    def fainted(self) -> bool:
        return self.magic <= 0 < self.magic_max

    @property
    def conscious(self) -> bool:
        return self.status in (Status.OK, Status.DISABLED)

    @property
    def total_experience(self) -> int:
        return self.experience.get(EXPERIENCE, 0)

    @property
    def levels_waiting(self) -> int:
        return max(0, level_earned(self.total_experience) - self.level)

    @property
    def weapon_groups(self) -> list[Group]:
        return [group for group, key in PROFICIENCY_KEYS.items() if key in self.feats]

    @property
    def favored_skills(self) -> tuple[str, ...]:
        return favored_skills(self.personality, self.language) if self.personality else ()

    @property
    def natural_life(self) -> int:
        from_feats = sum(feat.bonuses.get(HIT_POINTS, 0) for feat in self.feats.values())
        return self.scores[Ability.CONSTITUTION] + from_feats

    def modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    def has(self, feat: Feat) -> bool:
        return name_key(feat.name) in self.feats

    def with_feat(self, feat: Feat) -> Self:
        return self.but(feats={**self.feats, name_key(feat.name): feat})

    def raising(self, ability: Ability, points: int = 1) -> Self:
        return self.but(scores={**self.scores, ability.value: self.scores[ability] + points})

    def with_maximums(self, life: int, magic: int) -> Self:
        """Both at full. From here on they move as their abilities do."""
        sheet = self.but(life_basis=self.natural_life, magic_basis=self.scores[Ability.POWER])
        return sheet.but(life=life, life_max=life, magic=magic, magic_max=magic)

    def settled(self) -> Self:
        sheet = super().settled()._following_abilities()
        return sheet.but(alignment=sheet.alignment.with_highs(), stable=sheet.stable and sheet.life < 0)

    def _following_abilities(self) -> Self:
        """A rise adds to the present points too. A fall takes only those that no longer fit."""
        sheet = self
        living = self.status != Status.DEAD
        if change := self.natural_life - self.life_basis:
            most = max(1, self.life_max + change)
            life = min(most, self.life + max(0, change) * living)
            sheet = sheet.but(life=life, life_max=most, life_basis=self.natural_life)
        if change := self.scores[Ability.POWER] - self.magic_basis:
            most = max(0, self.magic_max + change)
            magic = min(most, self.magic + max(0, change))
            sheet = sheet.but(magic=magic, magic_max=most, magic_basis=self.scores[Ability.POWER])
        return sheet

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if not 0 <= self.magic <= self.magic_max:
            message = f"{self.name}'s magic points must stay between 0 and their maximum."
            yield Fault(message, (("magic",), ("magic_max",)))
        for field, what in PURSES.items():
            if getattr(self, field) < 0:
                yield Fault(f"{self.name} has already spent those {what}.", ((field,),))
        if self.total_experience < self.level_price and self.level >= level_earned(self.level_price):
            message = f"{self.name} took a level with that experience. Undo or lower the level first."
            yield Fault(message, (("level_price",),))
        for side in Side:
            if self.alignment.benefits(side) < 0:
                message = f"{self.name} has already spent that {side.label} benefit."
                yield Fault(message, (("alignment", "spent", side.value),))
