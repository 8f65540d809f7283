"""What an Elric campaign keeps apart from its sheets."""

from collections.abc import Iterator, Mapping
from enum import auto
from typing import Annotated, Self, TypeAlias

from pydantic import Field

from rules.core.scene import Scene
from rules.core.table import HouseRules, Table
from rules.core.values import Count, Frozen, Id, Name, Word, name_key, sentence_case
from rules.elric.creature_traits import NaturalArmor, SpecialAttack
from rules.elric.data.equipment import ElricWare, stock
from rules.elric.data.feats import Feat
from rules.elric.data.skills import SkillDefinition, find_skill
from rules.elric.data.spells import MELNIBONEAN, Spell, arcane
from rules.elric.sheet import ElricSheet
from rules.errors import Refusal

MAX_JUDGEMENTS = 50
MAX_SECOND_SAVES = 100

DC = Annotated[int, Field(ge=-100, le=200)]


class CastingChaos(Word):
    ONE = auto()
    NONE = auto()
    ONE_A_LEVEL = auto()

    @property
    def label(self) -> str:
        return sentence_case(self.value)


class ElricHouseRules(HouseRules):
    casting_chaos: CastingChaos = Field(
        default=CastingChaos.ONE,
        title="Chaos points for casting a spell",
        description="One for each casting, none, or one for each level of the spell.",
    )
    natural_armor: NaturalArmor = Field(
        default=NaturalArmor.HALF,
        title="How much of a creature's natural armor counts",
        description="All, half or none of it is added to worn armor. Half rounds down.",
    )


class SecondSave(Frozen):
    """A poison that has yet to take hold a second time."""

    character: Id
    attack: SpecialAttack
    due: Annotated[int, Field(ge=0)]  # a round of the clock


class Judgement(Frozen):
    """A spell whose effect the GM has yet to judge."""

    spell: Name
    caster: Id
    target: Id | None = None
    rounds: Count = 0  # until it takes hold
    due_round: Count | None = None  # if it was cast in an encounter


class OwnSpell(Spell):
    prepared: bool | None = None  # the GM has yet to offer or teach it


class OwnFeat(Feat):
    prepared: bool | None = None  # the GM has yet to offer it

    @property
    def as_taken(self) -> Feat:
        return Feat.model_construct(name=self.name, note=self.note, bonuses=self.bonuses)


class OwnSkill(SkillDefinition):
    prepared: bool | None = None  # it came with one of the GM's people


PREPARED_SHELVES = ("spells", "feats", "skills")


class ElricTable(Table):
    GM_ONLY = Table.GM_ONLY | {"second_saves"}
    UNFINISHED = Table.UNFINISHED | {"second_saves"}
    DEFINITIONS = (*Table.DEFINITIONS, "skills", "spells")

    house: ElricHouseRules = ElricHouseRules()
    wares: Annotated[dict[str, ElricWare], Field(max_length=300)] = {}  # type: ignore[assignment]
    dc: DC = 15  # what a check is rolled against when nobody names another
    # The group's own additions, each by `name_key`.
    skills: Annotated[dict[str, OwnSkill], Field(max_length=50)] = {}
    feats: Annotated[dict[str, OwnFeat], Field(max_length=200)] = {}
    proposed_feats: Annotated[dict[str, Feat], Field(max_length=20)] = {}
    spells: Annotated[dict[str, OwnSpell], Field(max_length=200)] = {}
    chosen_spells: tuple[str, ...] = tuple(MELNIBONEAN)  # of the published ones
    judgements: Annotated[dict[str, Judgement], Field(max_length=MAX_JUDGEMENTS)] = {}
    second_saves: Annotated[dict[str, SecondSave], Field(max_length=MAX_SECOND_SAVES)] = {}

    @property
    def catalog(self) -> Mapping[str, ElricWare]:
        return {**stock(), **self.wares}

    def ware(self, key: str) -> ElricWare | None:
        return self.wares.get(key) or stock().get(key)

    def skill(self, name: str, field: str = "skill") -> SkillDefinition:
        definition = find_skill(name, self.skills)
        if definition is None:
            raise Refusal(f"There is no skill called {name}. A GM can add skills to the list.", field)
        return definition

    def spell(self, name: str) -> Spell | None:
        """Any spell, even one that can't be learned here. The GM's own stands in for an arcane namesake."""
        key = name_key(name)
        return MELNIBONEAN.get(key) or self.spells.get(key) or arcane().get(key)

    def prepared(self) -> Iterator[tuple[str, str]]:
        yield from super().prepared()
        for shelf in PREPARED_SHELVES:
            yield from ((shelf, key) for key, thing in getattr(self, shelf).items() if thing.prepared)

    def with_prepared(self, shelf: str, key: str, *, prepared: bool) -> Self:
        if shelf not in PREPARED_SHELVES:
            return super().with_prepared(shelf, key, prepared=prepared)
        things = getattr(self, shelf)
        return self.but(**{shelf: {**things, key: things[key].but(prepared=prepared or None)}})

    def learnable(self) -> dict[str, Spell]:
        return {key: spell for key in (*self.chosen_spells, *self.spells) if (spell := self.spell(key))}


ElricScene: TypeAlias = Scene[ElricSheet, ElricTable]


def others_in_sight(scene: ElricScene, sheet: ElricSheet) -> list[ElricSheet]:
    """Whom a character could aim at, the other side first."""
    sides = (scene.party(), scene.monsters()) if sheet.monster else (scene.monsters(), scene.party())
    return [other for side in sides for other in side if other.id != sheet.id and not other.hidden]
