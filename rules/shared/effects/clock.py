"""The campaign's clock: time ends effects, and rest ends or eases others."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pydantic import Field

from rules.core.effects import ROUNDS_AN_HOUR, Effect
from rules.core.game import SheetUpdate, TimePassed
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.dice.notation import parse
from rules.errors import Refusal
from rules.shared.effects.durations import Duration
from rules.shared.effects.endings import anchored, ending, endings, successor
from rules.shared.effects.ticks import Ticks, has_unseen_tick, readers_of, ticking
from rules.shared.effects.timing import rounds_left
from rules.shared.effects.wording import clock_text, ticks_text
from rules.shared.support.scene import AnyScene
from rules.shared.support.unseen import update_in_passing

NIGHT = 8
DAY = 24
MAX_TICKS = 200  # rounds of bleeding, burning and the like that one step of the clock plays out


class AdvanceClock(Duration):
    rest: bool = Field(default=False, title="The party rests")

    @property
    def passing(self) -> int:
        """In rounds. With no time given, an hour, or a night if the party rests."""
        return self.in_rounds or (NIGHT if self.rest else 1) * ROUNDS_AN_HOUR


class ClockStep(NamedTuple):
    """A step of the clock, before any die is drawn."""

    scene: AnyScene  # as it stands before
    rounds: int
    rest_hours: int

    @property
    def later(self) -> AnyScene:
        return replace(self.scene, table=self.scene.table.rounds_later(self.rounds))

    def living(self) -> list[Sheet]:
        sheets = self.scene.everyone()
        return [anchored(self.scene, sheet) for sheet in sheets if sheet.status != Status.DEAD]

    def passed_for(self, sheet: Sheet) -> TimePassed:
        rested = self.rest_hours if _rests(sheet) else 0
        nights = (rested - NIGHT) // DAY + 1
        return TimePassed(self.rounds, self.later.table.hour - self.scene.table.hour, rested, nights)

    def rounds_in_force(self, effect: Effect) -> int:
        left = rounds_left(self.scene, effect)
        return self.rounds if left is None else min(left, self.rounds)


def advance_clock(scene: AnyScene, inputs: AdvanceClock) -> Outcome:
    """Move the clock on by `rounds`, `minutes`, `hours` and `days`, and let the party `rest` meanwhile.

    Effects run out. In D20 Elric each hour restores a magic point, each night of rest heals, and a creature
    that was left dying dies.
    """
    step = plan_step(scene, inputs)
    sheets: list[Sheet] = []
    steps: list[Step] = []
    gm_steps: list[Step] = []
    consequences: list[Consequence] = []
    woken = []
    for sheet in step.living():
        passed = scene.game.time_passes(scene, sheet, step.passed_for(sheet))
        after = passed.sheet.settled()
        if sheet.status == Status.UNCONSCIOUS and after.status != Status.UNCONSCIOUS and not sheet.hidden:
            woken.append(sheet.name)
        ticked = update_in_passing(scene, after, partial(_play_ticks, step), secret=has_unseen_tick(after))
        latest = ticked.consequences[-1].sheet if ticked.consequences else after
        sheets.append(after)
        steps += [*passed.steps, *ticked.steps]
        gm_steps += [*passed.gm_steps, *ticked.gm_steps]
        consequences += [*ticked.consequences, *endings_in(step, latest)]
    for sheet in scene.everyone():
        if sheet.status == Status.DEAD:
            consequences += endings_in(step._replace(rest_hours=0), sheet)
    return Outcome(
        text=clock_text(step.rounds, step.later.table.time, woken, rest=inputs.rest),
        steps=steps,
        gm_steps=gm_steps,
        sheets=[sheet for sheet in sheets if sheet != scene.sheets[sheet.id]],
        table=step.later.table,
        consequences=consequences,
    )


def plan_step(scene: AnyScene, inputs: AdvanceClock) -> ClockStep:
    """Every refusal comes here, before the first die."""
    step = ClockStep(scene, inputs.passing, inputs.passing // ROUNDS_AN_HOUR if inputs.rest else 0)
    sheets = step.living()
    if inputs.rest and step.rest_hours < NIGHT and not any(_rested_off(s, step.rest_hours) for s in sheets):
        raise Refusal(
            f"A night's rest takes at least {NIGHT} hours, and a shorter one would end nothing.", "hours"
        )
    for sheet in sheets:
        scene.game.time_passes(scene, sheet, step.passed_for(sheet))
    rolled = [
        (step.rounds_in_force(effect), sheet.name, effect.name)
        for sheet in sheets
        for effect, tick in ticking(sheet)
        if tick.damage or tick.save
    ]
    if sum(rounds for rounds, *_ in rolled) > MAX_TICKS:
        _, name, effect = max(rolled)
        raise Refusal(
            f"{effect} acts on {name} every round, and the clock plays out at most {MAX_TICKS} such rounds "
            "at a time. End it first, or let less time pass."
        )
    return step


def _play_ticks(step: ClockStep, scene: AnyScene, sheet: Sheet) -> SheetUpdate[Sheet]:
    """All the rounds of a sheet's effects, as one consequence."""
    ticks = Ticks(scene, sheet)
    lasting = [(effect, tick, step.rounds_in_force(effect)) for effect, tick in ticking(sheet)]
    played = max((rounds for _, tick, rounds in lasting if tick.damage or tick.save), default=0)
    for round in range(played):
        for effect, tick, rounds in lasting:
            if round < rounds:
                ticks.play(effect, tick)
    for effect, tick, rounds in lasting:
        if rounds > played:
            # Only healing is left. Hours of it are too many to roll, so each round gives its least.
            least = max(1, parse(tick.healing or "0").minimum)
            ticks.play(effect, tick.but(healing=str(min(sheet.life_max * 2 + 10, least * (rounds - played)))))
    if not ticks.consequences:
        return SheetUpdate(sheet, ticks.steps, ticks.gm_steps)
    text = ticks_text(sheet, ticks.sheet, [effect.name for effect, *_ in lasting])
    return SheetUpdate(sheet, ticks.steps, ticks.gm_steps, [Consequence(text, ticks.sheet)])


def endings_in(step: ClockStep, sheet: Sheet) -> Iterator[Consequence]:
    """What time ends, then what rest ends, then what rest eases."""
    later, passed = step.later, step.passed_for(sheet)
    run_out = [effect for effect in sheet.effects.values() if rounds_left(later, effect) == 0]
    for consequence in endings(later, sheet, run_out):
        sheet = consequence.sheet
        yield consequence
    # What one effect leaves behind has only the rest that remains.
    resting = [(effect, passed.rested_hours) for effect in _rested_off(sheet, passed.rested_hours)]
    for effect, hours in resting:
        if effect.key not in sheet.effects:
            continue
        remaining, left = hours - (_rest_needed(sheet, effect) or 0), successor(sheet, effect, rested=True)
        consequence = ending(later, sheet, effect, rested=True)
        sheet = consequence.sheet
        yield consequence
        if left and left.key != effect.key and (_rest_needed(sheet, left) or remaining + 1) <= remaining:
            resting.append((left, remaining))
    for effect in [each for each in sheet.effects.values() if each.fades and passed.nights]:
        consequence = _faded(later, sheet, effect, passed.nights)
        sheet = consequence.sheet
        yield consequence


def _rests(sheet: Sheet) -> bool:
    """Monsters take no part in the party's rest. The GM's people sleep too, when they are off stage."""
    return not sheet.monster or sheet.off_stage


def _rest_needed(sheet: Sheet, effect: Effect) -> int | None:
    return next((part.rest_hours for part in sheet.parts_of(effect) if part.rest_hours), None)


def _rested_off(sheet: Sheet, hours: int) -> list[Effect]:
    """The longest rest first, so that one which ends doesn't take with it what another has just left."""
    needs = {key: _rest_needed(sheet, effect) or 0 for key, effect in sheet.effects.items()}
    ended = [effect for key, effect in sheet.effects.items() if 0 < needs[key] <= hours and _rests(sheet)]
    return sorted(ended, key=lambda effect: -needs[effect.key])


def _faded(scene: AnyScene, sheet: Sheet, effect: Effect, nights: int) -> Consequence:
    eased = [bonus.but(amount=bonus.amount + nights) for bonus in effect.bonuses if bonus.amount < -nights]
    if not eased:
        return ending(scene, sheet, effect)
    after = sheet.but(effects={**sheet.effects, effect.key: effect.but(bonuses=tuple(eased))})
    text = f"{effect.name} eases by {nights} for {sheet.name}."
    return Consequence(text, after.settled(), visibility=readers_of(effect))
