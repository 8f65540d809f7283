"""The steps of an attack or a spell, with a monster's numbers kept for the GMs."""

from dataclasses import dataclass, field

from rules.core.effects import HURT
from rules.core.outcome import Step
from rules.core.sheet import Status
from rules.iridium.checks.percentile import Roll
from rules.iridium.sheet import IridiumSheet
from rules.shared.effects.applying import used_up


@dataclass(slots=True)
class StepLog:
    steps: list[Step] = field(default_factory=list)
    gm_steps: list[Step] = field(default_factory=list)

    def roll(self, roll: Roll, made: str, failed: str) -> bool:
        text = made if roll.success else failed
        if roll.by.monster:
            self.steps.append(roll.step_without_target(text))
            self.gm_steps.append(roll.step(text).but(faces=(), by=None, chance=None))
        else:
            self.steps.append(roll.step(text))
        return roll.success

    def note(self, about: IridiumSheet, text: str) -> None:
        """A line with a sheet's numbers in it."""
        (self.gm_steps if about.monster else self.steps).append(Step(text=text))

    def wound(self, sheet: IridiumSheet, points: int) -> IridiumSheet:
        if points:
            self.note(sheet, f"{sheet.name}: LFP {sheet.life} → {sheet.life - points}")
        return wounded(sheet, points)


def wounded(sheet: IridiumSheet, points: int) -> IridiumSheet:
    return used_up(sheet.but(life=sheet.life - points), HURT) if points else sheet


def status_news(before: IridiumSheet, after: IridiumSheet) -> list[str]:
    """The news of a fall or a death, if there is any."""
    if after.status == before.status:
        return []
    return [f"{after.name} {'dies' if after.status == Status.DEAD else 'falls unconscious'}."]
