"""A spell in the casting: what the caster asked for, and the sheets that it changes."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.outcome import Step
from rules.core.values import Id, Line, Name
from rules.dice.expression import Face
from rules.elric.checks.d20 import StepRecorder
from rules.elric.data.spells import Spell
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable, Judgement
from rules.shared.support.wording import counted

ORDINARY_POWER = 10


class Cast(Overrulable):
    spell: Name = Field(title="Spell")
    level: int | None = Field(default=None, ge=0, le=9, title="Level to cast it at")
    runes_drawn: bool = Field(default=False, title="The runes are drawn perfectly on the victim")
    loose_ground: bool = Field(default=False, title="Over sand, dust or other loose ground")
    target: Id | None = Field(default=None, title="Target")
    power: int = Field(
        default=ORDINARY_POWER,
        ge=0,
        le=1000,
        title="Its Power, if it has no sheet",
        description="A spirit has as many magic points as Power.",
    )
    note: Line = Field(default="", title="On what, or to what end")


@dataclass(slots=True)
class Casting:
    """A spell as it takes effect. The cost is already paid."""

    scene: ElricScene
    inputs: Cast
    spell: Spell
    level: int
    sheets: dict[str, ElricSheet]  # the caster and the target, who may be the same
    table: ElricTable
    recorder: StepRecorder = field(default_factory=StepRecorder)
    result: dict[str, Any] = field(default_factory=lambda: {"success": True})

    @property
    def caster(self) -> ElricSheet:
        return self.sheets[self.inputs.character]

    @property
    def target(self) -> ElricSheet | None:
        return self.sheets.get(self.inputs.target or "")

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
            target=self.inputs.target,
            rounds=rounds,
            due_round=encounter.round + rounds if encounter else None,
        )
        self.table = self.table.but(judgements={**waiting, self.scene.outside.new_id(): judgement})
