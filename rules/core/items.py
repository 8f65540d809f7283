"""One line of a sheet's gear, and what tells it from another of its name."""

import json
from hashlib import sha256
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field

from rules.core.effects import Effect
from rules.core.powers import Powers
from rules.core.values import Count, Frozen, Id, Line, Name, name_key

MAX_ITEMS = 200
MAX_FORMER_ITEMS = 500

LineNumber = Annotated[int, Field(ge=2, le=MAX_ITEMS + MAX_FORMER_ITEMS + 1)]


class Wear(NamedTuple):
    """What use has done to an item."""

    text: str = ""
    ruined: bool = False
    mended_by: str = ""  # an action that takes `character` and `item`


class Item(Frozen):
    """One line of gear. Things share a line only if they are alike in every field, a game's own too."""

    name: Name
    quantity: Annotated[int, Field(ge=1, le=100_000)] = 1
    equipped: bool = False
    note: Line = ""
    # Tells a further line of one name from the first, which has none.
    number: LineNumber | None = None
    base: Name | None = None  # the shop's item whose figures it has, if its name is its own
    powers: Powers | None = None
    charges: Count | None = None
    unidentified: Id | None = None  # where `Table.true_items` keeps what it really is

    @property
    def label(self) -> str:
        """What pages and actions call this line, such as "Potion #2"."""
        return f"{self.name} #{self.number}" if self.number else self.name

    @property
    def key(self) -> str:
        return name_key(self.label)

    @property
    def ware_key(self) -> str:
        """Where the shop keeps its figures."""
        return name_key(self.base or self.name)

    def label_for(self, ware_name: str) -> str:
        """Its label in the shop's spelling, unless its name is its own."""
        return self.label if self.base else self.but(name=ware_name).label

    def powers_with(self, ware: Any) -> Powers | None:
        """Its own, or else those that all of its kind have. An unidentified item shows none."""
        if self.unidentified:
            return None
        return self.powers or (ware.powers if ware else None)

    def can_be_equipped(self, ware: Any) -> bool:
        return bool((ware and ware.wearable) or self.unidentified or (self.powers and self.powers.worn))

    @property
    def wielded_effects(self) -> list[Effect]:
        """What it adds to a roll that is made with it."""
        if self.powers and self.powers.wielded:
            return [Effect(name=self.name, bonuses=self.powers.wielded)]
        return []

    def unused(self) -> Self:
        """Without whatever use does to a single thing, such as wear. In a line of several, one has that."""
        return self

    def wear_on(self, ware: Any) -> Wear:
        return Wear()

    def spares(self, quantity: int) -> Self:
        """Some of this line, other than the one in use."""
        return self.unused().but(quantity=quantity, equipped=False, number=None)

    def stacks_with(self, other: "Item") -> bool:
        if name_key(self.name) != name_key(other.name) or self != self.unused() or other != other.unused():
            return False
        return self.likeness == other.likeness

    @property
    def likeness(self) -> str:
        """A digest of whatever tells it from another of its name, such as its note or its wear."""
        incidental = {"name", "quantity", "equipped", "number"}
        particulars = self.model_dump(mode="json", exclude=incidental, exclude_defaults=True)
        return sha256(json.dumps(particulars, sort_keys=True).encode()).hexdigest()[:12]


class TrueItem(Item):
    """What an unidentified item really is."""

    # If it came from another campaign, that one's own shop item whose figures it has. A reveal adds it here.
    ware: dict[str, Any] | None = None
