"""Everything that a rule may look at."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from rules.core.game import Creature, Game
from rules.core.past import PastEntry
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table
from rules.dice.source import Dice
from rules.errors import Forbidden, Refusal

S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=Table)
A = TypeVar("A")
R = TypeVar("R")

MAX_SHEETS = 300
MAX_SHEETS_OF_A_PLAYER = 30

NOT_NOW = {
    Stage.CREATING: "{name} is not finished yet.",
    Stage.PENDING: "{name} is waiting for the GM's approval.",
    Stage.ACTIVE: "{name} is already in play.",
    Stage.RETIRED: "{name} has retired.",
}


class Actor(NamedTuple):
    """The member who acts, or who is looking."""

    id: str
    name: str
    gm: bool
    spectator: bool = False
    archived: bool = False  # the campaign is, so nobody can act in it


class Outside(Protocol):
    """What only the site knows. Few rules ask, so it is fetched on demand."""

    def new_id(self) -> str: ...

    def new_key(self) -> bytes:
        """A secret dice key, for `Dice.apart`."""

    def players(self) -> Mapping[str, str]:
        """The names of the members who can own a character, by key."""

    def members(self) -> Mapping[str, Actor]:
        """Everyone who is in the campaign, spectators too, by key. An unclaimed seat is nobody."""

    def bestiary(self) -> Mapping[str, Creature]:
        """The acting GM's creatures for this game, by `name_key`."""

    def portrait(self, id: str) -> str:
        """The address of a sheet's thumbnail, or "" if it has none."""

    def gone_sheet(self, id: str) -> Sheet | None: ...

    def action_at(self, seq: int) -> Sequence[PastEntry]:
        """The entries of the action that wrote this one, oldest first. For GMs' actions only."""

    def changes_since(self, seq: int, subject: str) -> Sequence[PastEntry]:
        """The later entries that changed a sheet or the table, oldest first. For GMs' actions only."""


@dataclass(frozen=True, slots=True)
class Scene(Generic[S, T]):
    game: Game[S, T]
    sheets: Mapping[str, S]  # by id, oldest first, without those that are gone
    table: T
    actor: Actor
    dice: Dice  # has no faces while a page or a preview is made
    outside: Outside

    def sheet(self, id: str, field: str = "character", stages: Collection[Stage] = (Stage.ACTIVE,)) -> S:
        """The sheet that an input names. To a player, a hidden monster is one that doesn't exist."""
        sheet = self.sheets.get(id)
        if sheet is None or not self.sees(sheet):
            where = "in sight. Your target may have left" if field == "target" else "in this campaign"
            raise Refusal(f"There is no such character {where}.", field)
        if sheet.stage not in stages:
            raise Refusal(NOT_NOW[sheet.stage].format(name=sheet.name), field)
        return sheet

    def sees(self, sheet: Sheet) -> bool:
        return self.actor.gm or not sheet.hidden

    def controls(self, sheet: Sheet) -> bool:
        """Whether the actor may act for this sheet, and read its secrets."""
        return self.actor.gm or (sheet.owner == self.actor.id and not sheet.monster)

    @property
    def may_type_dice(self) -> bool:
        return self.actor.gm or self.table.house.real_dice

    def party(self) -> list[S]:
        """The players' characters and companions in play, the dead among them."""
        return [s for s in self.sheets.values() if s.stage == Stage.ACTIVE and not s.monster]

    def heroes(self) -> list[S]:
        """The party without its companions, who get an award only when the GM picks them."""
        return [sheet for sheet in self.party() if not sheet.companion]

    def monsters(self) -> list[S]:
        """The monsters in play that the actor can see."""
        return [s for s in self.sheets.values() if s.monster and self.sees(s) and not s.off_stage]

    def people(self) -> list[S]:
        """The GM's finished people that the actor can see. Those on stage are among the `monsters` too."""
        return [s for s in self.sheets.values() if s.is_person and s.stage == Stage.ACTIVE and self.sees(s)]

    def everyone(self) -> list[S]:
        """All in play that the actor can see: the party, the monsters, and then the GM's other people."""
        return [*self.party(), *self.monsters(), *(sheet for sheet in self.people() if sheet.off_stage)]

    def as_known(self) -> Self:
        """To a player's pages, files and actions, what the GM has only prepared doesn't exist."""
        if self.actor.gm:
            return self
        return replace(self, table=self.table.as_players_know())

    def facing(self, ids: Iterable[object]) -> Self:
        """`as_known`, for an action on these sheets. The armor of the GM's people counts, known or not."""
        known = self.as_known()
        named = [self.sheets[id] for id in ids if isinstance(id, str) and id in self.sheets]
        people = [sheet for sheet in named if sheet.is_person]
        if known is self or not people:
            return known
        carried = {item.ware_key for sheet in people for item in sheet.items.values()}
        wares = {key: ware for key, ware in self.table.wares.items() if key in carried}
        return replace(known, table=known.table.but(wares=known.table.wares | wares))

    def reuse(self, work: Callable[[Self, S], R], sheet: S) -> R:
        """`work(scene, sheet)`. An open page keeps the result until something that it read has changed.

        So `work` must be a plain function of those two, and nobody may change what it returns.
        """
        return work(self, sheet)

    def narrowly(self, work: Callable[[Self, A], R], about: A) -> R:
        """`work(scene, about)`, for a small answer that takes much reading, such as the whole turn order.

        An open page then depends on the answer alone, and not on all that `work` read. `about` is hashable.
        """
        return work(self, about)

    def with_sheets(self, sheets: Iterable[S]) -> Self:
        """The scene after some changes, for a rule that is made of other rules."""
        return replace(self, sheets={**self.sheets, **{sheet.id: sheet for sheet in sheets}})

    def dice_of(self, sheet: Sheet) -> Dice:
        """Where this sheet's dice come from. A player can type only their own character's."""
        return self.dice if self.controls(sheet) else self.dice.site

    def monster_will_roll(self) -> None:
        """Refuse a player's real dice outright, in a rule that doesn't use `dice_of` and `dice.gather`."""
        if self.dice.entered and not self.actor.gm:
            raise Forbidden("A monster rolls in this action, so only a GM can type in its dice.", "faces")

    def blank(self) -> S:
        """A new, empty sheet."""
        if len(self.sheets) >= MAX_SHEETS:
            raise Refusal(f"A campaign holds at most {MAX_SHEETS} characters and monsters. Remove some.")
        if not self.actor.gm and len(self._own()) >= MAX_SHEETS_OF_A_PLAYER:
            raise Refusal(f"A player can have at most {MAX_SHEETS_OF_A_PLAYER} characters in a campaign.")
        return self.game.sheet_type(id=self.outside.new_id())

    def blank_person(self) -> S:
        """A new sheet for one of the GM's people. It has no owner, who might one day be no GM."""
        if not self.actor.gm:
            raise Forbidden("Only a GM can make one of the GM's people.", "person")
        return self.blank().but(monster=True, hidden=True)

    def begin_character(self, name: str, *, person: bool = False) -> S:
        """A sheet for guided creation. One at a time, or starting over would be a free reroll."""
        if person:
            return self.blank_person().but(name=name, stage=Stage.CREATING)
        for sheet in self._own():
            if sheet.stage == Stage.CREATING:
                raise Refusal(f"Finish {sheet.name} first, or ask the GM to discard that character.")
        return self.blank().but(name=name, owner=self.actor.id, stage=Stage.CREATING)

    def finish_character(self, sheet: S) -> S:
        """Put a made character into play. A player's next one needs the GM, or dying would be a reroll."""
        others = [*self.heroes(), *(s for s in self.sheets.values() if s.moved_away)]
        second = any(other.owner == sheet.owner for other in others)
        return sheet.but(stage=Stage.PENDING if second and not self.actor.gm else Stage.ACTIVE)

    def _own(self) -> list[S]:
        return [sheet for sheet in self.sheets.values() if sheet.owner == self.actor.id]
