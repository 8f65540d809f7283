"""The part of a sheet that every game has. A game subclasses `Sheet`, and `Skill` and `Item` if it needs to.

The log records a number on a sheet as the amount by which it moved, so that one change can be undone while
later ones stay. Three habits make that work:

- Derive what can be derived (status, advancements waiting, armor) in properties instead of storing it.
- Give a counter's key a default, so that its first change is a difference too.
- Keep collections as dicts. A tuple changes as a whole.
"""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from itertools import chain, count
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field

from rules.core.alignment import Alignment
from rules.core.effects import MAX_EFFECTS, NO_ACTIONS, NO_ATTACKS, NO_SPELLS, Effect, effect_key
from rules.core.items import MAX_FORMER_ITEMS, MAX_ITEMS, Item
from rules.core.values import Count, Frozen, Gold, Id, Line, Name, Paragraph, Signed, Word, name_key

MAX_SKILLS = 200

Path = tuple[str, ...]
Definitions = dict[str, dict[str, Any]]  # parts of a table's `DEFINITIONS`, as plain data


class Stage(Word):
    CREATING = auto()
    PENDING = auto()  # waits for the GM's approval
    ACTIVE = auto()
    RETIRED = auto()
    GONE = auto()  # not yet made, discarded, or a monster that has left play; only the log knows it


class Status(Word):
    OK = auto()
    UNCONSCIOUS = auto()
    DISABLED = auto()
    DYING = auto()
    STABLE = auto()
    DEAD = auto()


class Need(Enum):
    """The state that an action needs its character to be in. `Sheet.why_not` says whether they are."""

    NOTHING = auto()  # it is done to the character, or only keeps their records
    ALIVE = auto()
    CONSCIOUS = auto()
    CONSCIOUS_OR_GM = auto()  # a GM may see to the belongings of the fallen
    # Conscious, and under no effect that forbids it.
    ACTING = auto()
    ATTACKING = auto()
    CASTING = auto()


# What each need is for, and the restrictions that stand in its way.
FORBIDDING = {
    Need.ACTING: ("act", (NO_ACTIONS,)),
    Need.ATTACKING: ("attack", (NO_ACTIONS, NO_ATTACKS)),
    Need.CASTING: ("cast spells", (NO_ACTIONS, NO_SPELLS)),
}


class Skill(Frozen):
    name: Name
    value: Annotated[int, Field(ge=0, le=1000)]  # a percentage or a number of ranks


class Seat(Frozen):
    """A place in the turn order, from `initiative` and then `tiebreak`. `Table.places` may overrule it."""

    place: float
    initiative: Signed = 0
    tiebreak: Signed = 0


class Fault(NamedTuple):
    """A state that the rules can't reach, and the fields whose changes could have led to it."""

    message: str
    paths: tuple[Path, ...]


class Limit(NamedTuple):
    """The floor and ceiling that the rules put on one number of a sheet."""

    path: Path
    label: str
    value: int
    least: int
    most: int | None = None

    @property
    def breach(self) -> str:
        """How the number breaks the limit, or "" if it doesn't."""
        if self.value < self.least:
            return f"{self.label} can't be less than {self.least}."
        if self.most is not None and self.value > self.most:
            return f"{self.label} can't be more than {self.most}."
        return ""


class Sheet(Frozen):
    """A character or one monster. A new field needs an upgrade: see `rules.core.shapes`."""

    # Fields that merely follow or remember others. An undo leaves one alone if it has changed again since.
    INCIDENTAL: ClassVar[tuple[Path, ...]] = (
        ("alignment", "allegiance"),
        ("alignment", "announced"),
        ("former_items",),
    )
    # Fields that the rules keep for their own use, and that the GM's editor leaves out.
    BOOKKEEPING: ClassVar[tuple[Path, ...]] = ()
    # The game's standard conditions, by `name_key`. A further key for one is another name for it.
    CONDITIONS: ClassVar[Mapping[str, Effect]] = {}
    # The game's coins, and the worth of each in gold.
    COINS: ClassVar[Mapping[str, Decimal]] = {"gp": Decimal(1)}
    # What a standard condition, by its `name_key`, becomes for one who has it already.
    WORSENS: ClassVar[Mapping[str, str]] = {}
    # The restrictions that a GM may give an effect.
    RESTRICTIONS: ClassVar[tuple[str, ...]] = (NO_ACTIONS, NO_ATTACKS, NO_SPELLS)

    id: Id
    stage: Stage = Stage.GONE
    owner: Id | None = None  # a member's key
    monster: bool = False  # the GM's: its numbers are secret, and it is not on the party's side
    hidden: bool = False  # a monster that the players have not seen
    companion: bool = False  # in the party, but only lent to its owner by the GM
    name: Name = "Unnamed"
    race: Line = ""
    life: Signed = 0
    life_max: Count = 0
    gold: Gold = Decimal(0)
    scores: dict[str, Count] = {}  # attributes or abilities
    experience: dict[str, Annotated[int, Field(ge=0, le=100_000_000)]] = {}
    alignment: Alignment = Alignment()
    skills: Annotated[dict[str, Skill], Field(max_length=MAX_SKILLS)] = {}  # by `name_key`
    items: Annotated[dict[str, Item], Field(max_length=MAX_ITEMS)] = {}  # by `Item.key`
    # The `likeness` of what each line held when it left the sheet. Only its like may have that label again,
    # so that an old form or a standing choice can't mean something else.
    former_items: Annotated[dict[str, Line], Field(max_length=MAX_FORMER_ITEMS)] = {}
    description: Annotated[dict[str, Paragraph], Field(max_length=30)] = {}
    boon: Paragraph = ""
    effects: Annotated[dict[str, Effect], Field(max_length=MAX_EFFECTS)] = {}  # by `name_key`
    seat: Seat | None = None
    brought: Definitions | None = None  # from another campaign; they join the table once it is approved
    moved_away: bool = False  # retired here to go on in another campaign

    def but(self, **changes: Any) -> Self:
        copy = super().but(**changes)
        # pydantic copies cached properties too, and the changes may have outdated them.
        for name in vars(copy).keys() - type(copy).model_fields.keys():
            del vars(copy)[name]
        return copy

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    def states(self) -> Collection[str]:
        """What goes on with this sheet that things can follow from, such as "dying". See `Outcome.ground`."""
        return {self.status.value, *(effect.state for effect in self.effects.values())}

    @property
    def is_creature(self) -> bool:
        """Whether it was spawned from a creature, and so has a stat block in place of a full sheet."""
        return self.monster

    @property
    def is_person(self) -> bool:
        """One of the GM's people: a monster with a full sheet, who outlasts a fight."""
        return self.monster and not self.is_creature

    @property
    def off_stage(self) -> bool:
        """One of the GM's people who is neither in the players' sight nor in the turn order."""
        return self.hidden and self.seat is None and self.is_person

    @property
    def conscious(self) -> bool:
        return self.status in (Status.OK, Status.DISABLED)

    @property
    def rough_state(self) -> str:
        """All that players learn of a monster's wounds."""
        if self.status != Status.OK:
            return self.status.label
        if self.life >= self.life_max:
            return "Unhurt"
        return "Hurt" if self.life * 2 > self.life_max else "Badly hurt"

    @property
    def conditions(self) -> dict[str, str]:
        """The names of the effects that have been put on it, by `name_key`."""
        return {key: effect.name for key, effect in self.effects.items()}

    def standing_effects(self) -> Iterable[Effect]:
        """Effects that follow from the rest of the sheet, such as its race or its feats."""
        return ()

    def worn_effects(self) -> list[Effect]:
        """What its equipped items do."""
        return [
            Effect(name=item.name, bonuses=item.powers.worn)
            for item in self.items.values()
            if item.equipped and item.powers and item.powers.worn
        ]

    def parts_of(self, effect: Effect) -> list[Effect]:
        """The effect, and every standard condition that it is or brings."""
        parts = [effect]
        for part in parts:
            for key in (part.key, *part.conditions):
                if (standard := self.CONDITIONS.get(key)) and standard not in parts:
                    parts.append(standard)
        return parts

    def effects_in_force(self, extra: Iterable[Effect] = ()) -> list[Effect]:
        """All that can change a roll. A condition counts once, however many effects bring it."""
        return self._with_parts(self._own_effects, extra)

    @cached_property
    def _own_effects(self) -> list[Effect]:
        """Kept, since every row of a sheet asks."""
        return self._with_parts([], (*self.standing_effects(), *self.worn_effects(), *self.effects.values()))

    def _with_parts(self, counted: list[Effect], effects: Iterable[Effect]) -> list[Effect]:
        in_force = list(counted)
        for effect in effects:
            in_force += [part for part in self.parts_of(effect) if part not in in_force]
        return in_force

    def has_effect(self, name: str) -> bool:
        """Whether it is in force, by itself or as part of another."""
        key = name_key(name)
        return any(effect.key == key for effect in self.effects_in_force())

    def takes_a_move_to_end(self, effect: Effect) -> bool:
        """Whether its bearer can be rid of it with no roll, as by standing up."""
        more = effect.bonuses or effect.restrictions or effect.each_round or effect.rounds
        return not more and set(effect.conditions or [effect.key]) == {"prone"}

    def restricted_by(self, *restrictions: str) -> Effect | None:
        """The first effect that lays any of these restrictions on the sheet."""
        wanted = {effect_key(restriction) for restriction in restrictions}
        return next(
            (each for each in self.effects_in_force() if wanted.intersection(each.restrictions)), None
        )

    def forbidden_by(self, need: Need) -> Effect | None:
        return self.restricted_by(*FORBIDDING[need][1]) if need in FORBIDDING else None

    def why_not(self, need: Need, *, gm: bool = False, overruled: bool = False) -> str:
        """Why the character is in no state for an action with this need, or "" if they are."""
        if need == Need.NOTHING:
            return ""
        if self.conscious:
            effect = None if overruled else self.forbidden_by(need)
            return f"{self.name} can't {FORBIDDING[need][0]}: {effect.name}." if effect else ""
        if need == Need.ALIVE and self.status != Status.DEAD:
            return ""
        state = Status.UNCONSCIOUS if self.status == Status.STABLE else self.status
        if need == Need.CONSCIOUS_OR_GM:
            return "" if gm else f"{self.name} is {state}, so only a GM can do this."
        return f"{self.name} is {state}."

    def settled(self) -> Self:
        """Bring up to date whatever follows from other fields. Runs after every action and every undo."""
        return self.but(alignment=self.alignment.with_allegiance())

    def faults(self) -> Iterator[Fault]:
        """No action or undo may add one of these. That is how an undo finds what depends on it."""
        if self.life > self.life_max:
            yield Fault(f"{self.name}'s life can't pass its maximum.", (("life",), ("life_max",)))

    def limits(self) -> Iterator[Limit]:
        """The editor holds to these. Unlike a fault, a breach may be stored: paper is taken as it stands."""
        yield Limit(("life_max",), "Maximum life", self.life_max, 1)

    def new_fault(self, before: "Sheet") -> Fault | None:
        known = {fault.paths for fault in before.faults()}
        return next((fault for fault in self.faults() if fault.paths not in known), None)

    def with_skill(self, skill: Skill) -> Self:
        return self.but(skills={**self.skills, name_key(skill.name): skill})

    def with_item(self, item: Item) -> Self:
        """Set a line of gear, replacing any of its label. A quantity of 0 takes it off the sheet."""
        if item.quantity:
            return self.but(items={**self.items, item.key: item})
        items = dict(self.items)
        former = {**self.former_items, item.key: items.pop(item.key, item).likeness}
        return self.but(items=items, former_items=dict(list(former.items())[-MAX_FORMER_ITEMS:]))

    def line_for(self, item: Item) -> Item:
        """The line that a new item would make: added to its like, or else under a label of its own."""
        name = name_key(item.name)
        # A line's key begins with its name, and a sheet may have hundreds of lines.
        for own in [line for key, line in self.items.items() if key.startswith(name)]:
            if own.stacks_with(item):
                return own.but(quantity=own.quantity + item.quantity, equipped=own.equipped or item.equipped)
        lines = (item.but(number=number) for number in chain([item.number, None], count(2)))
        free = (line for line in lines if line.key not in self.items)
        likeness = item.likeness
        return next(line for line in free if self.former_items.get(line.key, likeness) == likeness)

    def plus_item(self, item: Item) -> Self:
        """The one way that an item arrives."""
        return self.with_item(self.line_for(item))

    def with_used(self, item: Item) -> Self:
        """Set a line of which one has been used. The others move to a line of their own, if there is room."""
        if item.quantity == 1 or len(self.items) >= MAX_ITEMS:
            return self.with_item(item)
        return self.with_item(item.but(quantity=1)).plus_item(item.spares(item.quantity - 1))

    def items_called(self, name: str) -> list[Item]:
        """Every line of this name, those in use first."""
        key = name_key(name)
        lines = [item for item in self.items.values() if key in (item.ware_key, name_key(item.name))]
        return sorted(lines, key=lambda item: not item.equipped)
