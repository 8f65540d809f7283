"""What effects do as each round begins: bleeding, burning, regeneration and repeated saves."""

from collections.abc import Sequence
from functools import partial

from rules.core.checks import CheckCall
from rules.core.effects import Effect, Tick, effect_key
from rules.core.game import SheetUpdate
from rules.core.harm import DueSave, Harm, SavingThrow
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.core.table import Visibility
from rules.dice.notation import parse
from rules.shared.effects.wording import failed_save_text, status_sentence, tick_text, waking_sentence
from rules.shared.support.party import has_other_player
from rules.shared.support.scene import AnyScene
from rules.shared.support.unseen import update_in_passing


def ticking(sheet: Sheet) -> list[tuple[Effect, Tick]]:
    if sheet.status == Status.DEAD:
        return []
    effects = sheet.effects.values()
    return [(each, part.each_round) for each in effects for part in sheet.parts_of(each) if part.each_round]


def readers_of(effect: Effect) -> Visibility:
    return Visibility.PUBLIC if effect.seen else Visibility.GM


def has_unseen_tick(sheet: Sheet) -> bool:
    return any(not effect.seen for effect, _ in ticking(sheet))


def tick_in_passing(scene: AnyScene, sheet: Sheet, awaited: Sequence[DueSave]) -> SheetUpdate[Sheet]:
    keys = [due.ends.key for due in awaited if due.ends]
    return update_in_passing(scene, sheet, partial(tick_all, awaited=keys), secret=has_unseen_tick(sheet))


def tick_all(scene: AnyScene, sheet: Sheet, awaited: Sequence[str] = ()) -> SheetUpdate[Sheet]:
    """One round of each of a sheet's effects, with a consequence for each that comes to something."""
    ticks = Ticks(scene, sheet)
    for effect, tick in ticking(sheet):
        if effect.key not in awaited:
            ticks.play(effect, tick)
    return SheetUpdate(sheet, ticks.steps, ticks.gm_steps, ticks.consequences)


def left_to_player(scene: AnyScene, sheet: Sheet) -> list[DueSave]:
    """This round's saves that wait for a player with real dice. One that is overdue leaves it to the site."""
    table = scene.table
    if not (table.house.real_dice and has_other_player(scene, sheet)):
        return []
    overdue = {due.ends.key for due in table.due_saves.values() if due.ends and due.character == sheet.id}
    return [
        DueSave(
            character=sheet.id,
            harm=Harm(source=effect.name, save=SavingThrow(name=tick.save.title(), dc=tick.dc)),
            ends=effect,
        )
        for effect, tick in ticking(sheet)
        if effect.key not in overdue and _can_save(scene, sheet, tick)
    ]


def _can_save(scene: AnyScene, sheet: Sheet, tick: Tick) -> bool:
    saves = {effect_key(choice.value) for choice in scene.game.saves()}
    return tick.save in saves and not sheet.why_not(scene.game.save_needs)


def finish_round(scene: AnyScene, sheet: Sheet, effect: Effect) -> Outcome:
    """The save that waited, and the rest of its round. That is owed even if the effect has since run out."""
    ticks = Ticks(scene, sheet)
    saved = ticks.play_owed(effect, effect.each_round or Tick())
    told = [each.text for each in ticks.consequences] or [failed_save_text(sheet, effect)]
    return Outcome(
        text=" ".join(told),
        steps=ticks.steps,
        gm_steps=ticks.gm_steps,
        result={"success": saved, "damage": max(0, sheet.life - ticks.sheet.life)},
        sheets=[ticks.sheet],
        table=scene.table,
    )


class Ticks:
    """Holds one sheet as its effects change it."""

    def __init__(self, scene: AnyScene, sheet: Sheet) -> None:
        self.scene = scene
        self.sheet = sheet
        self.steps: list[Step] = []
        self.gm_steps: list[Step] = []
        self.consequences: list[Consequence] = []

    def play(self, effect: Effect, tick: Tick) -> None:
        if self.sheet.status != Status.DEAD and effect.key in self.sheet.effects:
            self.play_owed(effect, tick)

    def play_owed(self, effect: Effect, tick: Tick) -> bool:
        """The save comes first, so one that succeeds spares that round's damage. Returns whether it did."""
        before, game = self.sheet, self.scene.game
        if self._saves(tick):
            kept = {key: each for key, each in self.sheet.effects.items() if key != effect.key}
            self.sheet = self.sheet.but(effects=kept)
            self._record(effect, before, f"{before.name} shakes off {effect.name}.")
            return True
        told = [failed_save_text(before, effect)] if _can_save(self.scene, before, tick) else []
        damage = healing = 0
        if tick.damage:
            damage = self._roll(effect, tick.damage, "damage")
            taken = game.resisted(self.sheet, damage, tick.energy)
            self._apply(game.hurt(self.scene, self.sheet, taken, [(taken, tick.energy)]))
            # What a monster takes in the end would tell the players its resistance.
            damage = damage if before.monster else taken
        if tick.healing and self.sheet.status != Status.DEAD and self.sheet.life < self.sheet.life_max:
            healing = self._roll(effect, tick.healing, "healing")
            self._apply(game.heal(self.scene, self.sheet, healing))
        if self.sheet != before:
            told.append(tick_text(before, effect, damage, tick.energy, healing))
        if told:
            self._record(effect, before, " ".join(told))
        return False

    def _saves(self, tick: Tick) -> bool:
        game = self.scene.game
        if not _can_save(self.scene, self.sheet, tick):
            return False
        dc = self.scene.table.secret_dcs.get(tick.secret_dc) if tick.secret_dc else tick.dc
        call = CheckCall(tick.save, dc=dc if game.saves_have_dc else None)
        roll = game.plan_check(self.scene, self.sheet, call).roll(self.scene)
        if tick.secret_dc:
            roll = roll.with_dc_hidden(tick.save.title())
        self._apply(SheetUpdate(roll.sheet, roll.steps, roll.gm_steps))
        return roll.success

    def _roll(self, effect: Effect, dice: str, what: str) -> int:
        purpose = f"{self.sheet.name}'s {what} from {effect.name}"
        rolled = parse(dice).roll(self.scene.dice_of(self.sheet), purpose)
        if rolled.faces:
            text = purpose if self.sheet.monster else f"{purpose}, {dice}"
            self.steps.append(Step(text=text, by=self.sheet.id, faces=rolled.faces, total=rolled.total))
        return max(0, rolled.total)

    def _apply(self, update: SheetUpdate[Sheet]) -> None:
        self.sheet = update.sheet.settled()
        self.steps += update.steps
        self.gm_steps += update.gm_steps

    def _record(self, effect: Effect, before: Sheet, text: str) -> None:
        if self.sheet.status != before.status:
            text += f" {status_sentence(self.sheet)}"
        if waking := waking_sentence(before, self.sheet):
            text += f" {waking}"
        self.consequences.append(Consequence(text, self.sheet, effect.state, readers_of(effect)))
