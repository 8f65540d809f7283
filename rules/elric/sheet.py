"""An Elric character or creature."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.core.alignment import Side
from rules.core.effects import Bonus, Effect
from rules.core.modifiers import effect_total, modified_score
from rules.core.sheet import MAX_SKILLS, Fault, Limit, Sheet, Stage, Status
from rules.core.values import Count, Label, Line, Signed, name_key
from rules.elric.creature_traits import CreatureType
from rules.elric.data import conditions
from rules.elric.data.equipment import Group
from rules.elric.data.feats import HIT_POINTS, PROFICIENCY_KEYS, Feat
from rules.elric.data.levels import MAX_LEVEL, Ability, Path, Save, level_earned, modifier, rank_limit
from rules.elric.data.origins import Calling, Personality, Race, favored_skills
from rules.elric.data.tactics import DISARMED
from rules.elric.data.traits import feat_effect, personality_effect
from rules.elric.data.weapon_qualities import ALIGNMENTS
from rules.elric.sheet_parts import (
    ElricAlignment,
    ElricSkill,
    KnownSpell,
    LastAttack,
    Making,
    Nature,
    Sleep,
    Statblock,
)

DEAD_AT = -10
DESTROYED_AT_0 = (CreatureType.CONSTRUCT, CreatureType.UNDEAD)
ALIGNMENTS_BY_SIDE: dict[Side | None, tuple[str, ...]] = {Side.LAW: ("lawful",), Side.CHAOS: ("chaotic",)}
INCORPOREAL = Effect(
    name="Incorporeal",
    bonuses=(Bonus(to=conditions.CONCEALMENT, amount=50, when=conditions.SOLID),),
    seen=False,
)
CREATING_OR_ACTIVE = (Stage.CREATING, Stage.ACTIVE)
EXPERIENCE = "total"
PURSES = {"skill_points": "skill points", "feat_picks": "feats", "ability_picks": "ability increases"}

Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]


class ElricSheet(Sheet):
    INCIDENTAL = (
        *Sheet.INCIDENTAL,
        ("last_attack",),
        ("stable",),
        ("ranks_need",),
        ("statblock", "felled_by"),
    )
    BOOKKEEPING = (
        *((name,) for name in ("making", "levels_taken", "life_basis", "magic_basis", "last_attack")),
        *(("statblock", "felled_by"), ("sleep", "caster"), ("ranks_need",), ("life_from_effects",)),
    )
    COINS = {"cp": Decimal("0.01"), "sp": Decimal("0.1"), "gp": Decimal(1), "pp": Decimal(10)}
    CONDITIONS = conditions.CONDITIONS
    WORSENS = conditions.WORSENS
    RESTRICTIONS = (*Sheet.RESTRICTIONS, *conditions.RESTRICTIONS)

    race: Race | Literal[""] = ""
    life: Signed = Field(default=10, title="Hit points")
    life_max: Count = Field(default=10, title="Maximum hit points")
    scores: dict[str, Count] = {ability.value: 10 for ability in Ability}
    experience: dict[str, Annotated[int, Field(ge=0, le=100_000_000)]] = {EXPERIENCE: 0}
    alignment: ElricAlignment = ElricAlignment()
    skills: Annotated[dict[str, ElricSkill], Field(max_length=MAX_SKILLS)] = {}  # type: ignore[assignment]

    personality: Personality | None = None
    language: Line = Field(default="", title="Other Language, if Educated")
    path: Path = Path.DEFENSE
    odd_save: Save = Field(default=Save.FORTITUDE, title="The save that differs")
    favored: Side | None = None
    calling: Calling | None = None
    making: Making | None = None

    level: Level = 1
    # Those bought with experience, as a paper sheet's were not. An undo must take them off newest first.
    levels_taken: Annotated[tuple[Level, ...], Field(max_length=200)] = ()
    # For each skill, the taken level whose limit its bought ranks need. Paper and a GM may pass the limit.
    ranks_need: Annotated[dict[str, Level], Field(max_length=MAX_SKILLS)] = {}
    # Still to spend. They are signed so that an undo which overdraws one shows up in `faults`.
    skill_points: Signed = Field(default=0, title="Skill points to spend")
    feat_picks: Signed = Field(default=0, title="Feats to choose")
    ability_picks: Signed = Field(default=0, title="Ability increases to choose")
    feats: Annotated[dict[str, Feat], Field(max_length=100)] = {}  # by `name_key`

    magic: Signed = Field(default=10, title="Magic points")
    magic_max: Count = Field(default=10, title="Maximum magic points")
    grimoire: Annotated[dict[str, KnownSpell], Field(max_length=400)] = {}  # by `name_key`
    # What each maximum last followed. A paper sheet or a GM may set a maximum apart from its ability.
    life_basis: Signed = 10
    magic_basis: Count = 10
    life_from_effects: Signed = 0  # how far effects have moved both present and maximum hit points

    stable: bool = False
    slain: bool = Field(default=False, title="Dead with hit points left")
    sleep: Sleep | None = None
    parries_with: Label | None = None
    last_attack: LastAttack | None = None
    statblock: Statblock | None = None

    @property
    def is_creature(self) -> bool:
        return self.statblock is not None

    @property
    def status(self) -> Status:
        if self.slain or self._dead_of_wounds:
            return Status.DEAD
        if self.life < 0 and self.statblock and self.statblock.regeneration:
            return Status.UNCONSCIOUS
        if self.life < 0:
            return Status.STABLE if self.stable else Status.DYING
        if self.fainted or (self.sleep and not self.sleep.awake_for):
            return Status.UNCONSCIOUS
        return Status.DISABLED if self.life == 0 else Status.OK

    @property
    def _dead_of_wounds(self) -> bool:
        block = self.statblock
        if block and block.regeneration:
            return max(self.life, self.life_max - block.lasting_damage) <= DEAD_AT
        return self.life <= (0 if block and block.type in DESTROYED_AT_0 else DEAD_AT)

    @property
    def summary(self) -> str:
        if self.is_creature:
            return "Creature"
        who = " ".join(word.label for word in (self.personality, self.race, self.calling) if word)
        return who if self.making else f"{who}, level {self.level}"

    @property
    def fainted(self) -> bool:
        return self.magic <= 0 < self.magic_max

    @property
    def total_experience(self) -> int:
        return self.experience.get(EXPERIENCE, 0)

    @property
    def levels_waiting(self) -> int:
        return 0 if self.is_creature else max(0, level_earned(self.total_experience) - self.level)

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
        """Of the score underneath, which is what growth goes by. A roll takes `ability_terms`."""
        return modifier(self.scores[ability]) if self.scores[ability] else 0

    def score(self, ability: Ability) -> int:
        """As it stands under effects. They don't touch an ability that a creature lacks."""
        return modified_score(self, ability) if self.scores[ability] else 0

    def emptied(self, ability: Ability) -> bool:
        return self.score(ability) == 0 < self.scores[ability]

    @property
    def incorporeal(self) -> bool:
        return self.statblock is not None and "incorporeal" in self.statblock.subtypes

    @property
    def alignments(self) -> tuple[str, ...]:
        """Which of good, evil, lawful and chaotic it is, to a ward. A character goes by its allegiance."""
        if self.statblock is None:
            return ALIGNMENTS_BY_SIDE.get(self.alignment.allegiance, ())
        words = {*self.statblock.subtypes, *(self.statblock.alignment or "").split()}
        if self.statblock.nature == Nature.DEMON and not self.statblock.alignment:
            words.add("evil")
        return tuple(each for each in ALIGNMENTS if each in words)

    def takes_a_move_to_end(self, effect: Effect) -> bool:
        return effect.name.startswith(DISARMED) or super().takes_a_move_to_end(effect)

    def standing_effects(self) -> Iterable[Effect]:
        effects = [feat_effect(feat) for feat in self.feats.values() if feat.bonuses]
        if self.incorporeal:
            effects.append(INCORPOREAL)
        if self.personality:
            effects.insert(0, personality_effect(self.personality, self.language))
        return effects

    def restricted_by(self, *restrictions: str) -> Effect | None:
        """Besides what effects say outright, an ability that they bring to 0 leaves anyone helpless."""
        effect = super().restricted_by(*restrictions)
        if effect or not self.effects or set(restrictions).isdisjoint(conditions.HELPLESS.restrictions):
            return effect
        return self._helpless_at_zero

    @cached_property
    def _helpless_at_zero(self) -> Effect | None:
        emptied = next(filter(self.emptied, Ability), None)
        return conditions.HELPLESS.but(name=f"{emptied.label} 0") if emptied else None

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
        sheet = super().settled()._following_abilities()._following_effects()
        return sheet.but(alignment=sheet.alignment.with_highs(), stable=sheet.stable and sheet.life < 0)

    def _following_abilities(self) -> Self:
        """A rise adds to the present points too. A fall takes only those that no longer fit."""
        sheet = self
        living = self.status != Status.DEAD
        if change := self.natural_life - self.life_basis:
            most = max(1, self.life_max + change)
            gain = max(0, change) if living else 0
            life = min(most, self.life + gain)
            sheet = sheet.but(life=life, life_max=most, life_basis=self.natural_life)
        if change := self.scores[Ability.POWER] - self.magic_basis:
            most = max(0, self.magic_max + change)
            magic = min(most, self.magic + max(0, change))
            sheet = sheet.but(magic=magic, magic_max=most, magic_basis=self.scores[Ability.POWER])
        return sheet

    def _following_effects(self) -> Self:
        """Effects move present and maximum hit points alike, both ways, but raise nobody from the dead."""
        if not (self.effects or self.life_from_effects or self.worn_effects()):
            return self
        moved = self.score(Ability.CONSTITUTION) - self.scores[Ability.CONSTITUTION]
        moved += effect_total(self, conditions.HIT_POINTS)
        change = max(moved - self.life_from_effects, 1 - self.life_max)
        dead = self.status == Status.DEAD
        level = self.statblock.hit_dice if self.statblock else self.level
        drained = level is not None and level + effect_total(self, conditions.LEVEL) <= 0
        return self.but(
            life=self.life + (min(0, change) if dead else change),
            life_max=self.life_max + change,
            life_from_effects=self.life_from_effects + change,
            slain=self.slain or drained or self.emptied(Ability.CONSTITUTION),
        )

    def limits(self) -> Iterator[Limit]:
        yield from super().limits()
        least = 0 if self.is_creature else 1  # the walking dead have no Constitution
        for ability in Ability:
            yield Limit(("scores", ability.value), ability.label, self.scores[ability], least)
        for key, skill in self.skills.items():
            yield Limit(
                ("skills", key, "value"),
                f"{skill.name}, with its ranks from Law,",
                skill.value,
                skill.from_law,
            )
            yield Limit(
                ("skills", key, "from_law"), f"Ranks from Law in {skill.name}", skill.from_law, 0, skill.value
            )

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        if not 0 <= self.magic <= self.magic_max:
            message = f"{self.name}'s magic points must stay between 0 and their maximum."
            yield Fault(message, (("magic",), ("magic_max",)))
        for field, what in PURSES.items():
            if getattr(self, field) < 0:
                yield Fault(f"{self.name} has already spent those {what}.", ((field,),))
        if any(level_earned(self.total_experience) < taken <= self.level for taken in self.levels_taken):
            message = f"{self.name} took a level with that experience. Undo or lower the level first."
            yield Fault(message, (("levels_taken",),))
        for key, skill in self.skills.items():
            lost = key in self.ranks_need and self.ranks_need[key] not in self.levels_taken
            if lost and skill.bought > rank_limit(self.level):
                yield Fault(f"{self.name}'s ranks in {skill.name} need a higher level.", (("skills", key),))
        for side in Side:
            if self.alignment.benefits(side) < 0:
                message = f"{self.name} has already spent that {side.label} benefit."
                yield Fault(message, (("alignment", "spent", side.value),))
