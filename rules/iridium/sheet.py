"""A character or a monster in Iridium Fantasy."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from rules.core.effects import Effect
from rules.core.items import MAX_ITEMS
from rules.core.sheet import MAX_SKILLS, Limit, Path, Sheet, Stage, Status
from rules.core.values import Count, Label, Line, Paragraph, name_key
from rules.iridium.data.effects import NO_BLOCK, SUNLIGHT
from rules.iridium.data.equipment import UNARMED
from rules.iridium.data.names import (
    MAX_PERCENT,
    Attribute,
    Category,
    Morality,
    Occupation,
    Race,
    Suboccupation,
)
from rules.iridium.data.races import is_dwarf
from rules.iridium.data.skills import IridiumSkill
from rules.iridium.sheet_parts import (
    CreationProgress,
    IridiumItem,
    LastAttack,
    ProposedSkill,
    Statblock,
    WeaponExperience,
)
from rules.iridium.spell import Spell

DEAD_AT = -5
POINTS_PER_ADVANCEMENT = 100
MAX_PROPOSALS = 40
MAX_LIFE = 100_000
MAX_WEAPONS = 400


class IridiumSheet(Sheet):
    INCIDENTAL: ClassVar[tuple[Path, ...]] = (*Sheet.INCIDENTAL, ("last_attack",), ("last_spell",))
    BOOKKEEPING: ClassVar[tuple[Path, ...]] = (
        *((name,) for name in ("last_attack", "last_spell", "rolled", "life_origin", "won_good", "insane")),
        ("making",),
        ("statblock", "spells"),
    )
    RESTRICTIONS: ClassVar[tuple[str, ...]] = (*Sheet.RESTRICTIONS, NO_BLOCK)

    race: Race | Literal[""] = ""
    occupation: Occupation | None = None
    suboccupation: Suboccupation = Suboccupation.REGULAR
    morality: Morality = Morality.NEUTRAL
    quest: Paragraph = ""
    # Each category's points, with 100 more for each advancement that waits. Undoing an award is then a
    # subtraction, which fails just when its advancement has been spent.
    experience: dict[str, Annotated[int, Field(ge=0, le=1_000_000)]] = {c.value: 0 for c in Category}
    pool: Count = 0  # task experience that the player has yet to split
    skills: Annotated[dict[str, IridiumSkill], Field(max_length=MAX_SKILLS)] = {}  # type: ignore[assignment]
    proposed: Annotated[dict[str, ProposedSkill], Field(max_length=MAX_PROPOSALS)] = {}  # by `name_key`
    inventions: Count = 0  # skills that the player may still invent
    items: Annotated[dict[str, IridiumItem], Field(max_length=MAX_ITEMS)] = {}  # type: ignore[assignment]
    weapons: Annotated[dict[str, WeaponExperience], Field(max_length=MAX_WEAPONS)] = {}  # by `name_key`
    blocks: bool = True
    blocks_with: Label | None = None
    sunlit: bool = False
    last_attack: LastAttack | None = None
    last_spell: Line = ""
    statblock: Statblock | None = None
    # What creation rolled. It stays, to show where numbers come from and to keep a single roll single.
    rolled: dict[str, Count] = {}  # attributes, before the race's modifiers
    life_origin: Line = ""
    won_good: bool | None = None
    insane: bool | None = None
    making: CreationProgress | None = None

    @property
    def is_creature(self) -> bool:
        return self.statblock is not None

    @property
    def status(self) -> Status:
        if self.life > 0 or self.stage in (Stage.CREATING, Stage.GONE):
            return Status.OK
        return Status.DEAD if self.life <= DEAD_AT else Status.UNCONSCIOUS

    @property
    def known_race(self) -> Race | None:
        return self.race or None

    @property
    def own_spells(self) -> Mapping[str, Spell]:
        """A monster's, by `name_key`. A character's are the campaign's."""
        return (self.statblock.spells or {}) if self.statblock else {}

    def standing_effects(self) -> Iterable[Effect]:
        return [SUNLIGHT] if self.sunlit and self.race == Race.DARK_ELF else []

    def limits(self) -> Iterator[Limit]:
        yield from super().limits()
        for attribute in (each for each in Attribute if each in self.scores):
            path, score = ("scores", attribute.value), self.scores[attribute]
            if attribute == Attribute.MAGICAL_APTITUDE and is_dwarf(self.race):
                yield Limit(path, f"A dwarf's {attribute.label}", score, 0, 0)
            else:
                yield Limit(path, attribute.label, score, 1, MAX_PERCENT)

    def points(self, category: Category) -> int:
        return self.experience.get(category, 0) % POINTS_PER_ADVANCEMENT

    def advancements(self, category: Category) -> int:
        return self.experience.get(category, 0) // POINTS_PER_ADVANCEMENT

    def plus_experience(self, category: Category, points: int) -> Self:
        banked = self.experience.get(category, 0) + points
        return self.but(experience={**self.experience, category.value: banked})

    def experience_with(self, weapon: str) -> WeaponExperience:
        return self.weapons.get(name_key(weapon)) or WeaponExperience(weapon=weapon)

    def with_weapons(self, *records: WeaponExperience) -> Self:
        return self.but(weapons=self.weapons | {name_key(record.weapon): record for record in records})

    def counting_uses(self, *weapons: str) -> Self:
        """With a record for each weapon, so that its first use can be undone apart from later ones."""
        return self.with_weapons(*map(self.experience_with, (*weapons, UNARMED)))
