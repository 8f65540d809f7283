"""A spell in the casting: what the caster asked for, and the sheets that it changes."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.effects import Keys, OptionalKey
from rules.core.outcome import Consequence, Step
from rules.core.table import Visibility
from rules.core.values import Frozen, Id, Line, Modifier, Name
from rules.dice.expression import Face
from rules.dice.notation import parse
from rules.dice.source import Dice
from rules.elric.checks.d20 import StepRecorder
from rules.elric.combat.wording import fate, fate_text
from rules.elric.data.formulas import HIGHEST_CASTER_LEVEL, at_level, figure_text
from rules.elric.data.spell_parts import Does, Part
from rules.elric.data.spells import Spell
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable, Judgement
from rules.shared.hazards.harm import Victim
from rules.shared.hazards.inputs import PlayersRoll
from rules.shared.support.wording import counted, listed

ORDINARY_POWER = 10
MOST_NAMED = 300


class Cast(Overrulable):
    spell: Name = Field(title="Spell")
    level: int | None = Field(default=None, ge=0, le=9, title="Level to cast it at")
    runes_drawn: bool = Field(default=False, title="The runes are drawn perfectly on the victim")
    loose_ground: bool = Field(default=False, title="Over sand, dust or other loose ground")
    target: Id | None = Field(default=None, title="Target")
    # A GM may name hidden monsters, so these stay out of the log's inputs.
    targets: list[Id] = Field(default=[], max_length=MOST_NAMED, exclude=True, title="Targets")
    option: OptionalKey | None = Field(
        default=None,
        title="Which one",
        description="Of a spell with several forms. Empty means the first.",
    )
    power: int = Field(
        default=ORDINARY_POWER,
        ge=0,
        le=1000,
        title="Its Power, if it has no sheet",
        description="A spirit has as many magic points as Power.",
    )
    note: Line = Field(default="", title="On what, or to what end")
    players_roll: PlayersRoll = None


class DueSpell(Frozen):
    """A creature's spell as it was cast, kept until a player has rolled their save."""

    spell: Spell
    caster: Id
    caster_name: Name
    caster_level: int = Field(ge=1, le=HIGHEST_CASTER_LEVEL)
    dc: Modifier
    option: OptionalKey | None = None
    alignments: Keys = ()  # the caster's
    first_target: Id
    hits: list[list[int]]  # the amounts of `Casting.shared_parts`, once for each time it struck


@dataclass(slots=True)
class SpellTarget(Victim):
    """One target of a spell that is played from its figures."""

    before: ElricSheet
    sheet: ElricSheet
    hits: list[dict[Part, int]] = field(default_factory=list)  # the amounts, once for each time it is struck
    escape: str = ""  # how it escaped the whole spell, such as "is missed"
    affected: bool = False
    drained: int = 0
    news: list[str] = field(default_factory=list)

    @property
    def told(self) -> str:
        """With no figure of a monster's damage, which would give its resistances away."""
        save = {True: ["saves"], False: ["fails"], None: []}[self.saved]
        news = [self.escape] if self.escape else [*save, *self.news]
        if not news and self.affected:
            news = ["is struck"]
        if worse := fate(self.before, self.sheet):
            return f"{self.sheet.name} {listed([*news, worse])}."
        text = f"{self.sheet.name} {listed(news)}." if news else ""
        return (text + fate_text(self.before, self.sheet)).strip()

    @property
    def result(self) -> dict[str, Any]:
        result = {"character": self.sheet.id, "saved": self.saved, "affected": self.affected}
        return result if self.sheet.monster else result | {"damage": self.damage}


@dataclass(slots=True)
class Casting:
    """A spell as it takes effect. The cost is already paid."""

    scene: ElricScene
    inputs: Cast
    spell: Spell
    level: int
    sheets: dict[str, ElricSheet]  # the caster and the targets, among whom the caster may be
    table: ElricTable
    target_ids: list[str]
    caster_level: int
    dc: int
    option: str | None
    alignments: tuple[str, ...]  # the caster's
    # A creature's figures would tell its caster level, so they are rolled with these, behind the screen.
    secret_dice: Dice | None = None
    secret_steps: list[Step] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)  # those whose players roll their own saves
    consequences: list[Consequence] = field(default_factory=list)
    recorder: StepRecorder = field(default_factory=StepRecorder)
    result: dict[str, Any] = field(default_factory=lambda: {"success": True})

    @property
    def caster(self) -> ElricSheet:
        return self.sheets[self.inputs.character]

    @property
    def target(self) -> ElricSheet | None:
        """Of a spell that has one at most."""
        return self.sheets[self.target_ids[0]] if self.target_ids else None

    @property
    def parts(self) -> list[Part]:
        return [part for part in self.spell.all_parts if part.option in (None, self.option)]

    @property
    def shared_parts(self) -> list[Part]:
        """Those whose amount is rolled once for all. One for a type of creature waits to meet such a one."""
        parts = [part for part in dict.fromkeys(self.parts) if part.does != Does.DAMAGE_EACH_ROUND]
        return [part for part in parts if part.amount and not part.only]

    def figure(self, formula: str) -> str:
        return figure_text(formula, self.caster_level)

    def roll(self, dice: Dice, formula: str, purpose: str) -> tuple[int, list[Step]]:
        """A figure at the caster's level, with a step if it took any dice that are no secret."""
        expression = parse(at_level(formula, self.caster_level))
        rolled = expression.roll(self.secret_dice or dice, purpose)
        text = f"{purpose[:1].upper()}{purpose[1:]}, {expression.text}: {rolled.working} = {rolled.total}."
        step = Step(text=text, by=self.caster.id, faces=rolled.faces, total=rolled.total)
        steps = [step] if rolled.faces else []
        if self.secret_dice:
            self.secret_steps += steps
            return rolled.total, []
        return rolled.total, steps

    def behind_the_screen(self, sheet: ElricSheet) -> list[Consequence]:
        """An entry for any secret dice. It changes nothing of `sheet`."""
        if not self.secret_steps:
            return []
        text = f"The dice of {self.caster.name}'s {self.spell.name}."
        return [
            Consequence(text, sheet, visibility=Visibility.GM, steps=self.secret_steps, dice=self.secret_dice)
        ]

    def put(self, sheet: ElricSheet) -> None:
        self.sheets[sheet.id] = sheet

    def roll_d8(self, unit: str, until: str) -> int:
        face = self.scene.dice.roll(8, f"the {unit}s until {until}")
        text = f"{counted(face, unit)} until {until}."
        self.recorder.add(Step(text=text, by=self.caster.id, faces=(Face(8, face),), total=face))
        self.result[f"{unit}s"] = face
        return face

    def leave_to_gm(self, rounds: int = 0) -> None:
        encounter, waiting = self.table.encounter, self.table.judgements
        judgement = Judgement(
            spell=self.spell.name,
            caster=self.caster.id,
            target=self.target.id if self.target else None,
            rounds=rounds,
            due_round=encounter.round + rounds if encounter else None,
        )
        self.table = self.table.but(judgements={**waiting, self.scene.outside.new_id(): judgement})
