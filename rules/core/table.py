"""What a campaign keeps apart from its sheets. A game subclasses `Table`, `HouseRules` and `Ware`."""

from collections.abc import Iterator
from decimal import Decimal
from enum import auto
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from rules.core.effects import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, Effect
from rules.core.harm import MAX_DUE_SAVES, DueSave, SecretSave
from rules.core.items import MAX_ITEMS, Item, TrueItem
from rules.core.powers import Powers
from rules.core.values import Count, Frozen, Gold, Id, Line, Modifier, Name, Word

MAX_KEPT_EFFECTS = 100
MAX_RECENT_HAZARDS = 5
MAX_SPOILS = 20
MAX_PREPARED = 100
MAX_PREPARED_LINES = 20


class Visibility(Word):
    PUBLIC = auto()
    PRIVATE = auto()  # the roller, the owners of the characters concerned, and GMs
    BLIND = auto()  # GMs only, though a player rolled
    GM = auto()

    @property
    def secrecy(self) -> int:
        """The fewer who may read an entry, the higher."""
        return {Visibility.PUBLIC: 0, Visibility.PRIVATE: 1}.get(self, 2)


class HouseRules(Frozen):
    """Each field's title and description are shown on the settings and rules pages."""

    real_dice: bool = Field(
        default=False,
        title="Players may type in real dice",
        description="A GM always may. Typed dice are marked in the log.",
    )


class Ware(Frozen):
    """Something in the shop."""

    name: Name
    price: Gold | None = Field(
        default=None, description="In gold. With none, players learn of it only when it is given or offered."
    )
    bundle: Annotated[int, Field(ge=1, le=1000, description="How many the price buys.")] = 1
    note: Line = ""

    @property
    def shelf(self) -> str:
        """The heading that the shop lists it under."""
        return "Goods"

    @property
    def figures(self) -> str:
        """What it does, in a few words, such as its damage."""
        return self.note

    @property
    def wearable(self) -> bool:
        return False

    @property
    def is_weapon(self) -> bool:
        return False

    @property
    def powers(self) -> Powers | None:
        """What every one of its kind can do, as a stock potion can."""
        return None

    def enchanted(self, plus: int) -> Powers | None:
        """What a "+1" after its name gives it, if it can have one."""
        return None


class Spoils(Frozen):
    """A fight that has ended, and whose rewards are still to be given."""

    name: Line
    characters: tuple[Id, ...]
    defeated: str = ""
    experience: Count | None = None  # for each character, as the game suggests it


class Encounter(Frozen):
    name: Line = ""
    round: Count = 1
    # Whose turn the players are told it is. It may name a sheet that has since left the order.
    turn: Id | None = None


class PreparedCreature(Frozen):
    name: Name
    count: Annotated[int, Field(ge=1, le=100)] = 1
    hidden: bool = False
    # A copy of a GM's own creature, and that GM's key. A built-in one needs neither.
    details: dict[str, Any] | None = None
    copied_from: Id | None = None


class PreparedPerson(Frozen):
    character: Id = Field(title="Who")
    hidden: bool = Field(default=False, title="Starts hidden")


class PreparedEncounter(Frozen):
    name: Name
    title: Line = ""  # the `Encounter.name` that the players see
    creatures: Annotated[tuple[PreparedCreature, ...], Field(max_length=MAX_PREPARED_LINES)] = ()
    people: Annotated[tuple[PreparedPerson, ...], Field(max_length=MAX_PREPARED_LINES)] = ()


class Holding(Frozen):
    """A turn that was delayed, or an action that was readied."""

    round: Count  # of the turn in which it was declared
    readied: bool = False
    plan: Line = ""
    taken_in: Count | None = None  # the round in which they stepped in


class Request(Frozen):
    """A roll that the GM has asked a character for."""

    character: Id
    text: Annotated[str, Field(max_length=500)]
    action: Name
    inputs: dict[str, Any]
    visibility: Visibility = Visibility.PUBLIC


class Offer(Frozen):
    """A deed that play suggests, waiting for the GM to award or dismiss it."""

    character: Id
    deed: Line
    reason: Line
    cr: Count | None = None


# What the tracker keeps for its own use, so that nobody loses a turn or has two.
TURN_RECORDS = (("due",), ("unseen_due",), ("held_turn",), ("holding",), ("former_places",), ("brought_in",))


class Table(Frozen):
    # Changes to these fields are logged for GMs only.
    GM_ONLY: ClassVar[frozenset[str]] = frozenset(
        {
            "offers",
            "places",
            "unseen_due",
            "held_turn",
            "holding",
            "former_places",
            "brought_in",
            "prepared_encounters",
            "kept_effects",
            "prepared_wares",
            "true_items",
            "secret_saves",
            "secret_dcs",
            "rewarded_quests",
            "spoils",
        }
    )
    # As on a sheet: an undo leaves one of these alone if it has changed again since.
    INCIDENTAL: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("offers",),
        ("requests",),
        ("recent_hazards",),
        ("places",),
        *TURN_RECORDS,
    )
    # Collections of what an action has left for later. An undo of it also undoes whatever finished it.
    UNFINISHED: ClassVar[frozenset[str]] = frozenset({"spoils", "due_saves", "secret_saves"})
    # Collections by `name_key` that a sheet refers to by name. A character file carries those that it uses.
    DEFINITIONS: ClassVar[tuple[str, ...]] = ("wares",)

    house: HouseRules = HouseRules()
    # Game time since midnight of the first day, without the rounds of an encounter that is under way.
    hour: Annotated[int, Field(ge=0, le=100_000_000)] = 8
    round_of_hour: Annotated[int, Field(ge=0)] = 0  # an encounter may take it past the hour
    encounter: Encounter | None = None
    # Where the GM has moved combatants to, by id. A place between two others would tell of the hidden.
    places: dict[str, float] = {}
    # The round of each combatant's next turn, by id: for those in plain sight, and for the hidden.
    due: dict[str, Count] = {}
    unseen_due: dict[str, Count] = {}
    # The combatant, and the round, of the turn that was under way when the order last changed.
    held_turn: tuple[Id, Count] | None = None
    # Where in the order effects began, by `turns.moment_key`, from before the order last changed.
    former_places: dict[str, float] = {}
    # By id, what each combatant last delayed or readied. `holding.held_by` says whether it has lapsed.
    holding: dict[str, Holding] = {}
    # By `name_key`: the encounters that GMs have prepared, and those of them that are in the present fight.
    prepared_encounters: Annotated[dict[str, PreparedEncounter], Field(max_length=MAX_PREPARED)] = {}
    brought_in: dict[str, Literal[True]] = {}
    requests: Annotated[dict[str, Request], Field(max_length=200)] = {}
    due_saves: Annotated[dict[str, DueSave], Field(max_length=MAX_DUE_SAVES)] = {}
    secret_saves: Annotated[dict[str, SecretSave], Field(max_length=MAX_DUE_SAVES)] = {}
    # By `Tick.secret_dc`. One outlasts its effect, which an undo may bring back.
    secret_dcs: dict[str, Modifier] = {}
    # The inputs of the latest hazards that the table saw, newest first, without their targets.
    recent_hazards: Annotated[tuple[dict[str, Any], ...], Field(max_length=MAX_RECENT_HAZARDS)] = ()
    offers: dict[str, Offer] = {}
    # The GM's own items, and the game's with changed figures, by `name_key`.
    wares: Annotated[dict[str, Ware], Field(max_length=300)] = {}
    # The keys of those that the GM has neither offered nor given to anyone.
    prepared_wares: dict[str, Literal[True]] = {}
    # The effects that the GM has kept for reuse, by `name_key`.
    kept_effects: Annotated[dict[str, Effect], Field(max_length=MAX_KEPT_EFFECTS)] = {}
    stash_gold: Gold = Decimal(0)
    stash: Annotated[dict[str, Item], Field(max_length=MAX_ITEMS)] = {}  # by `Item.key`
    # What each unidentified item really is, by its `Item.unidentified`.
    true_items: Annotated[dict[str, TrueItem], Field(max_length=MAX_ITEMS)] = {}
    fights_ended: Count = 0
    spoils: Annotated[dict[str, Spoils], Field(max_length=MAX_SPOILS)] = {}  # by the fight's number
    rewarded_quests: dict[str, Literal[True]] = {}  # by the key of the quest's page

    @property
    def clock(self) -> int:
        """The present round, counted from midnight of the first day."""
        fought = self.encounter.round - 1 if self.encounter else 0
        return self.hour * ROUNDS_AN_HOUR + self.round_of_hour + fought

    @property
    def time(self) -> str:
        hours, minute = divmod(self.clock // ROUNDS_A_MINUTE, 60)
        day, hour = divmod(hours, 24)
        return f"Day {day + 1}, {hour:02}:{minute:02}"

    def rounds_later(self, rounds: int) -> Self:
        hours, round_of_hour = divmod(self.round_of_hour + rounds, ROUNDS_AN_HOUR)
        return self.but(hour=self.hour + hours, round_of_hour=round_of_hour)

    def prepared(self) -> Iterator[tuple[str, str]]:
        """The collection and key of each definition that the GM has neither offered nor given to anyone."""
        return (("wares", key) for key in self.wares if key in self.prepared_wares)

    def with_prepared(self, shelf: str, key: str, *, prepared: bool) -> Self:
        """With a definition kept from the players, or known to them. Not every shelf can keep one secret."""
        if shelf != "wares":
            return self
        if prepared:
            return self.but(prepared_wares={**self.prepared_wares, key: True})
        return self.with_ware_known(key)

    def with_nothing_told(self, before: Self) -> Self:
        """With whatever was prepared `before` still prepared, and each definition that is new since."""
        table, secret = self, set(before.prepared())
        for shelf in self.DEFINITIONS:
            for key in getattr(self, shelf):
                if (shelf, key) in secret or key not in getattr(before, shelf):
                    table = table.with_prepared(shelf, key, prepared=True)
        return table

    def with_ware_known(self, key: str) -> Self:
        """Once the GM has offered or given it."""
        return self.but(prepared_wares={other: True for other in self.prepared_wares if other != key})

    def as_players_know(self) -> Self:
        """Without what the GM has only prepared, and what unidentified items are."""
        prepared = set(self.prepared())
        shelves = {
            shelf: {key: thing for key, thing in getattr(self, shelf).items() if (shelf, key) not in prepared}
            for shelf, _ in prepared
        }
        if not (shelves or self.true_items):
            return self
        return self.but(**shelves, prepared_wares={}, true_items={})

    def with_prepared_from(self, whole: Self) -> Self:
        """The reverse of `as_players_know`, for a table that a player's action has changed since."""
        prepared = set(whole.prepared())
        shelves = {}
        for shelf, _ in prepared:
            known = getattr(self, shelf)
            shelves[shelf] = {
                key: thing
                for key, thing in (getattr(whole, shelf) | known).items()
                if key in known or (shelf, key) in prepared
            }
        true_items = self.true_items | whole.true_items
        return self.but(**shelves, prepared_wares=whole.prepared_wares, true_items=true_items)
