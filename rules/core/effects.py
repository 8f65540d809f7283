"""What an effect is: a condition, a spell, a feat or a racial trait, as data that any game can read."""

from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core.values import Count, Frozen, Id, Line, Modifier, Name, name_key
from rules.dice.notation import parse
from rules.errors import Refusal

MAX_EFFECTS = 20  # on one creature
MAX_PARTS = 20  # bonuses, restrictions or conditions in one effect
ROUNDS_A_MINUTE = 10
ROUNDS_AN_HOUR = 600
ROUNDS_A_DAY = 24 * ROUNDS_AN_HOUR
LONGEST = 366 * ROUNDS_A_DAY

# Restrictions that every game has. A game adds its own in `Sheet.RESTRICTIONS`.
NO_ACTIONS = "no actions"
NO_ATTACKS = "no attacks"
NO_SPELLS = "no spells"

# What can end an effect, besides time, rest and the next roll of a kind.
ENCOUNTER_ENDS = "encounter"
HURT = "hurt"

# Bonuses of any other type don't stack.
STACKING_TYPES = frozenset({"", "untyped", "dodge", "circumstance"})


@lru_cache(maxsize=4096)
def effect_key(text: str) -> str:
    """How effects write what they refer to: `Move_Quietly` is "move quietly"."""
    return name_key(text.replace("_", " "))


def _rollable(text: str) -> str:
    try:
        if text:
            parse(text)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    return text


Key = Annotated[Name, AfterValidator(effect_key)]
OptionalKey = Annotated[Line, Field(max_length=60), AfterValidator(effect_key)]
Keys = Annotated[tuple[Key, ...], Field(max_length=MAX_PARTS)]
Amount = Annotated[Line, AfterValidator(_rollable)]  # dice or a number, or nothing
Rounds = Annotated[int, Field(ge=1, le=LONGEST)]


class Bonus(Frozen):
    """A bonus or a penalty."""

    to: Key  # a kind of roll, such as "attack" or "saves"; or a score, a save or a skill
    amount: Modifier
    type: OptionalKey = ""
    when: OptionalKey = ""  # the one circumstance in which it counts, such as "melee"


class Tick(Frozen):
    """What an effect does as each round begins."""

    damage: Amount = ""
    healing: Amount = ""
    energy: OptionalKey = ""  # of the damage
    save: OptionalKey = ""  # a save or an attribute, which ends the effect when it succeeds
    dc: Modifier | None = None
    secret_dc: Id | None = None  # in place of a `dc` that is a monster's: its key in `Table.secret_dcs`


class Moment(Frozen):
    """A round of the campaign's clock, and whose turn it was in any encounter."""

    round: Annotated[int, Field(ge=0)]
    turn: Id | None = None
    late: bool | None = None  # the turn was a delayed or readied one, and so at another place in the order


class Effect(Frozen):
    """One that has the name of a game's standard condition does what that condition does, too."""

    name: Name
    source: Line = ""  # in words that everyone who sees the effect may read
    bonuses: Annotated[tuple[Bonus, ...], Field(max_length=MAX_PARTS)] = ()
    restrictions: Keys = ()
    conditions: Keys = ()  # standard conditions that it brings, as Hold Person brings Paralyzed
    each_round: Tick | None = None

    # It ends with the first of these to come. With none, it lasts until it is ended by hand.
    rounds: Rounds | None = None
    ends_on: Keys = ()  # `ENCOUNTER_ENDS`, `HURT`, or a kind of roll that uses it up
    rest_hours: Count | None = None  # a rest this long
    fades: bool = False  # each night's rest takes 1 off each penalty, as with ability damage
    then: Name | None = None  # the standard condition that it leaves when time or rest ends it

    # Set when it is put on a sheet.
    since: Moment | None = None
    own: bool | None = None  # its bearer chose it, and so may end it
    seen: bool = True  # whether the players know of it. Only a monster's can be unseen.

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def state(self) -> str:
        """Having it, as the `ground` of what it does."""
        return f"under {self.key}"
