"""What an Iridium Fantasy campaign keeps apart from its sheets."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self, TypeAlias

from pydantic import Field

from rules.core.effects import Effect
from rules.core.items import MAX_ITEMS
from rules.core.scene import Scene
from rules.core.table import HouseRules, Table
from rules.core.values import Count, Frozen, Id, Reason
from rules.iridium.data.equipment import WARES, IridiumWare
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import IridiumItem
from rules.iridium.spell import Spell

MAX_SPELLS = 300
MAX_REMINDERS = 50


class IridiumHouseRules(HouseRules):
    ties_succeed: bool = Field(
        default=False,
        title="A roll equal to the target succeeds",
        description="Otherwise a tie fails, except that 01 makes a target of 1.",
    )
    arrange_freely: bool = Field(
        default=False,
        title="Players arrange their attribute rolls freely",
        description="Otherwise the twelve rolls stay in the order that they fell.",
    )
    surplus_stays: bool = Field(
        default=True,
        title="Experience beyond 100 stays",
        description="98 + 5 earns an advancement and leaves 3. Otherwise it leaves 0.",
    )
    damage_modifiers: bool = Field(
        default=True,
        title="Maneuvers change damage",
        description="From -1 for Very Easy to ×4 for Heroic. Otherwise only the weapon's dice count.",
    )


class Feedback(Frozen):
    """A feedback that waits for the GM to say who else it caught."""

    caster: Id
    spell: Reason
    yards: Count
    damage: Count
    healing: Count | None = None
    leaves: Effect | None = None


class FinishedTask(Frozen):
    """A task that succeeded, and waits for the GM's award."""

    character: Id
    difficulty: Difficulty


class IridiumTable(Table):
    INCIDENTAL: ClassVar[tuple[tuple[str, ...], ...]] = (*Table.INCIDENTAL, ("tasks",))
    DEFINITIONS: ClassVar[tuple[str, ...]] = (*Table.DEFINITIONS, "spells")

    house: IridiumHouseRules = IridiumHouseRules()
    stash: Annotated[dict[str, IridiumItem], Field(max_length=MAX_ITEMS)] = {}  # type: ignore[assignment]
    wares: Annotated[dict[str, IridiumWare], Field(max_length=300)] = {}  # type: ignore[assignment]
    spells: Annotated[dict[str, Spell], Field(max_length=MAX_SPELLS)] = {}  # by `name_key`
    feedbacks: dict[str, Feedback] = {}
    tasks: dict[str, FinishedTask] = {}

    @property
    def catalog(self) -> Mapping[str, IridiumWare]:
        return {**WARES, **self.wares} if self.wares else WARES

    def prepared(self) -> Iterator[tuple[str, str]]:
        yield from super().prepared()
        yield from (("spells", key) for key, spell in self.spells.items() if spell.prepared)

    def with_prepared(self, shelf: str, key: str, *, prepared: bool) -> Self:
        if shelf != "spells":
            return super().with_prepared(shelf, key, prepared=prepared)
        return self.but(spells={**self.spells, key: self.spells[key].but(prepared=prepared or None)})


IridiumScene: TypeAlias = Scene[IridiumSheet, IridiumTable]
