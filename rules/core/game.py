"""What a game must provide. Nothing outside a game's own package asks which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rules.core.action import Action, SceneArgument
from rules.core.changes import TABLE
from rules.core.checks import CheckCall, PlannedCheck
from rules.core.effects import Effect
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.shapes import Shapes
from rules.core.sheet import Definitions, Need, Sheet
from rules.core.table import Table, Ware
from rules.core.values import Frozen, Name
from rules.core.view import Button, Chapter, Choice, CreationStep, Form, ListedSpell, Row, Section, Waiting
from rules.errors import Refusal

S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=Table)
Shares = Sequence[tuple[int, str]]  # so many points of each energy


class Paper(Frozen):
    """A sheet as it is typed in, and as the API takes it. Whatever is left out takes a default."""

    name: Name


class Creature(Frozen):
    """An entry in a GM's bestiary."""

    # Fields that a fight can do without. They are folded away when the GM writes one in at the table.
    DESCRIPTIVE: ClassVar[tuple[str, ...]] = ()
    # Fields that only the bestiary's own form has room for.
    ELABORATE: ClassVar[tuple[str, ...]] = ()

    name: Name

    @property
    def figures(self) -> str:
        """The creature in one line, for lists."""
        return ""

    @property
    def name_in_play(self) -> str:
        """What its monsters are called."""
        return self.name

    @property
    def kind(self) -> str:
        """What the bestiary can be filtered by, such as "Undead"."""
        return ""

    @property
    def rating(self) -> float | None:
        """How hard it is, in a game that rates its creatures."""
        return None

    def stat_block(self, table: Any) -> Sequence[Row]:
        """All of it, as labels and values, for the GM to read."""
        return [Row("Figures", self.figures)]


class CreatureReading(NamedTuple):
    """What was made of a pasted stat block."""

    fields: dict[str, Any]  # of a `creature_type`, for the GM to correct
    not_understood: Sequence[str]


class SheetUpdate(NamedTuple, Generic[S]):
    """What a game's hook did to one sheet. The steps are as public as the action that called it."""

    sheet: S
    steps: Sequence[Step] = ()
    gm_steps: Sequence[Step] = ()
    consequences: Sequence[Consequence] = ()  # for `new_round`: what then happens to it, an entry each


class Initiative(NamedTuple):
    value: int
    tiebreak: int
    steps: Sequence[Step] = ()


class PlainMove(NamedTuple):
    """A move in a simulated fight. It is sent `character` too, and `target` or `targets`."""

    action: str
    inputs: Mapping[str, Any]
    targets: int | None = None  # how many, for an action that takes `targets`
    uses: int | None = None  # the most in one fight


class TimePassed(NamedTuple):
    """One step of the clock, for one sheet."""

    rounds: int
    hours: int  # how many times the hour struck
    rested_hours: int
    nights: int  # of rest


class Game(ABC, Generic[S, T]):
    """Besides the shared actions, every game declares these, which pages call by name:

    `start-character` and `quick-character` (input `name`; the result has `character`), `check`, `attack`,
    `cast` and `award-experience`.
    """

    key: str
    name: str
    blurb: str  # one sentence, for choosing a game
    credit: str
    life_name: str  # "LFP", "hit points"
    hazard_example = "2d6 fire"  # as a GM would write one, with a save if the game has any
    has_spell_list = False
    save_needs = Need.ALIVE  # whoever is not in this state gets no save
    description_fields: Mapping[str, str]  # keys of `Sheet.description` that a player may edit, with labels
    saves_have_dc = True  # or else a save is rolled against the roller's own number
    sheet_type: type[S]
    table_type: type[T]
    paper_type: type[Paper]
    creature_type: type[Creature]
    creatures_credit = ""  # whose the built-in creatures are
    stat_block_format = ""  # what `read_creature` reads, such as "3.5", if it reads any
    simulation_omits = "everything but plain attacks"  # which `plain_moves` leave out, to follow "Left out:"
    ware_type: type[Ware]

    @abstractmethod
    def declare_actions(self) -> Iterable[Action[Any]]:
        """The shared actions, then the game's own. A later one replaces an earlier one of its name."""

    @cached_property
    def actions(self) -> Mapping[str, Action[Any]]:
        return {action.name: action for action in self.declare_actions()}

    # What is stored

    @cached_property
    def shapes(self) -> Shapes:
        """Today's defaults, which serve only until a campaign is stored. Then the game sets its own."""
        sheet = self.sheet_type(id="blank").tree()
        del sheet["id"]
        return Shapes(sheet, self.table_type().tree())

    def blank_sheet(self, id: str) -> S:
        """What a sheet's first entry changes. A new sheet starts from today's defaults: see `Scene.blank`."""
        return self.sheet_type.model_validate(self.shapes.blank(id))

    def blank_table(self) -> T:
        return self.table_type.model_validate(self.shapes.blank(TABLE))

    # Sheets

    @abstractmethod
    def from_paper(self, blank: S, paper: Any, table: T) -> S:
        """Fill a blank sheet from a `paper_type`, taking its numbers as final."""

    @abstractmethod
    def to_paper(self, sheet: S, table: T) -> dict[str, Any]:
        """The sheet as the API shows it. `paper_type` accepts all of it, and ignores what is derived."""

    def doubts(self, sheet: S, table: T) -> Iterable[str]:
        """What a sheet from outside holds that the rules forbid, or that will have no effect in play."""
        return ()

    def paper_form(self, table: T) -> Form:
        """Choices and suggestions for typing in a `paper_type`, keyed by its own field names."""
        return Form()

    @abstractmethod
    def creation(self, scene: SceneArgument, sheet: S) -> Sequence[CreationStep]: ...

    @abstractmethod
    def summary(self, sheet: S) -> str:
        """A few words under the name, such as "Wood Elf Warden"."""

    @abstractmethod
    def sections(self, scene: SceneArgument, sheet: S) -> Sequence[Section]:
        """The whole sheet, for the screen and for print. A monster's is shown to GMs only."""

    def printed_sections(self, scene: SceneArgument, sheet: S) -> Iterable[Section]:
        """What paper must spell out. Each takes the place of the section with its key, or else is added."""
        return ()

    @abstractmethod
    def glance(self, scene: SceneArgument, sheet: S) -> Sequence[Row]:
        """What the GM screen shows of a character beside life and alignment: experience, above all."""

    @abstractmethod
    def waiting(self, scene: SceneArgument) -> Iterable[Waiting]:
        """Everything that waits for anyone, shared items included. Pages pick the reader's."""

    @abstractmethod
    def gm_sections(self, scene: SceneArgument) -> Sequence[Section]:
        """The game's own tools on the GM screen, such as its spells or its clock."""

    def table_line(self, table: T) -> str:
        """A few words for everyone's table page, such as the time of day."""
        return table.time

    @abstractmethod
    def chapters(self, table: T) -> Sequence[Chapter]:
        """The rules pages, drawn from the tables that the code uses."""

    def aftermath(self, scene: SceneArgument, outcome: Outcome, inputs: Frozen | None) -> Outcome:
        """Add what this game makes of any action's outcome, or of a consequence, which has no inputs."""
        return outcome

    # Hooks of the shared actions

    def hurt(self, scene: SceneArgument, sheet: S, points: int, shares: Shares = ()) -> SheetUpdate[S]:
        """Damage that no armor stops, and that is already `resisted`. `shares` say what kinds it is of."""
        return SheetUpdate(sheet.but(life=sheet.life - points))

    def hurtable_ability(self, word: str) -> str | None:
        """The label of the score that a word such as "con" names, in a game that has ability damage."""
        return None

    def hurt_ability(self, scene: SceneArgument, sheet: S, ability: str, points: int) -> S:
        """Damage to a `hurtable_ability`, as an effect named "<ability> damage". The immune are unchanged."""
        return sheet

    def heal(self, scene: SceneArgument, sheet: S, points: int) -> SheetUpdate[S]:
        """Called for the living only."""
        return SheetUpdate(sheet.but(life=min(sheet.life_max, sheet.life + points)))

    def time_passes(self, scene: SceneArgument, sheet: S, passed: TimePassed) -> SheetUpdate[S]:
        """What the clock does to the living, apart from their effects. It draws no dice, and may refuse."""
        return SheetUpdate(sheet)

    def modifiable(self, table: T, sheet: S) -> Sequence[Choice]:
        """What an effect's bonus can be `to` on this sheet. Each value is an `effect_key`."""
        return ()

    def saves(self) -> Sequence[Choice]:
        """What can be rolled to shake off an effect. Each value is an `effect_key`."""
        return ()

    def plan_check(self, scene: SceneArgument, sheet: S, call: CheckCall) -> PlannedCheck:
        """A skill, a score or one of `saves`, by name. It refuses a check that the sheet can't make now."""
        raise Refusal(f"{self.name} has no checks for many at once.")

    def finish_save(self, scene: SceneArgument, sheet: S, cause: Mapping[str, Any]) -> Outcome:
        """Roll a `SecretSave` that this game left to a player, and bring about what comes of it."""
        raise Refusal(f"{self.name} has no such save.")

    def resisted(self, sheet: S, points: int, energy: str, *, area: bool = False) -> int:
        """What is left of damage of this `energy`, such as "fire", after resistances and immunities."""
        return points

    def resists_effect(self, sheet: S, effect: Effect) -> bool:
        """Whether the sheet is immune to an effect that a hazard would leave."""
        return False

    def listed_spells(self, table: T) -> Sequence[ListedSpell]:
        """Every spell that can be looked up, in a game that `has_spell_list`."""
        return ()

    def counted_deeds(self, sheet: S, table: T) -> Mapping[str, int]:
        """How many times the sheet has earned each deed that is counted from it, awarded or not."""
        return {}

    def built_in_creatures(self) -> Mapping[str, Creature]:
        """Those that come with the game, by `name_key`. Load them at the first call, not at start-up."""
        return {}

    def read_creature(self, text: str) -> CreatureReading:
        """Read a pasted stat block, or refuse it."""
        raise Refusal(f"{self.name} has no printed stat blocks to read.", "text")

    @abstractmethod
    def spawn(self, scene: SceneArgument, blank: S, creature: Any) -> SheetUpdate[S]:
        """One monster from a `creature_type`, with its own rolled life. `blank` already has its name."""

    @abstractmethod
    def initiative(self, scene: SceneArgument, sheet: S) -> Initiative:
        """Where a newcomer goes in the turn order, highest first."""

    def plain_moves(self, scene: SceneArgument, sheet: S, foe: S) -> Sequence[PlainMove]:
        """What a combatant does throughout a simulated fight: the first of a few that is not refused."""
        return [PlainMove("attack", {})]

    def challenge(self, party: Sequence[S], monsters: Sequence[S]) -> str:
        """A sentence on how hard a fight is, in a game that rates its creatures."""
        return ""

    def experience_earned(self, heroes: Sequence[S], defeated: Sequence[S]) -> int | None:
        """What to suggest for each of those who won a fight, in a game that rates its creatures."""
        return None

    def new_round(self, scene: SceneArgument, sheet: S) -> SheetUpdate[S]:
        """What the start of a round does to a combatant, such as bleeding."""
        return SheetUpdate(sheet)

    @abstractmethod
    def fight_buttons(self, scene: SceneArgument, sheet: S) -> Sequence[Button]:
        """What the tracker offers whoever controls this combatant, a repeat of its last attack first."""

    @abstractmethod
    def wares(self, table: T) -> Mapping[str, Ware]:
        """The shop by `name_key`: the game's items, overlaid with `table.wares`."""

    def name_imports(self, table: T, definitions: Definitions) -> Definitions:
        """What a character file brings, as this table would name it. Whatever it already has is skipped."""
        return definitions

    def starting_gear(self, sheet: S) -> Mapping[str, int]:
        """How many of each item, by `name_key`, came free with a character who is being made."""
        return {}

    @abstractmethod
    def equip(self, scene: SceneArgument, sheet: S, key: str) -> S:
        """Wear or wield a carried item, taking off whatever it replaces."""
