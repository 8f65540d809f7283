"""Damage of an energy type against many targets, each with a save. Any rule can deal it:

    targets = living_targets(scene, inputs.targets)
    check_harm(scene, targets, harm)               # every refusal, before any die
    damage, step = ...                             # rolled once for all
    dealt = deal_harm(scene, targets, harm.but(damage=damage))
    return dealt.outcome("Ysha casts Fireball.", [step])

Resistances and immunities come in through `Game.resisted` and `Game.resists_effect`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rules.core.checks import CheckCall, PlannedCheck
from rules.core.harm import MAX_DUE_SAVES, DueSave, Harm, OnSave
from rules.core.outcome import Consequence, Outcome, Step
from rules.core.sheet import Sheet, Status
from rules.core.table import Table
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect, worsened
from rules.shared.hazards.wording import awaited_sentence, fate_sentences, taken_step
from rules.shared.support.party import has_other_player
from rules.shared.support.scene import AnyScene


@dataclass(slots=True)
class Victim:
    """One target, and what has happened to it so far."""

    scene: AnyScene  # with the dice that it rolls
    before: Sheet
    sheet: Sheet
    saved: bool | None = None  # None if it rolled no save
    damage: int = 0
    steps: list[Step] = field(default_factory=list)
    gm_steps: list[Step] = field(default_factory=list)

    def sentences(self, harm: Harm) -> list[str]:
        return fate_sentences(harm, self.before, self.sheet.settled(), self.saved, self.damage)


class DealtHarm(NamedTuple):
    harm: Harm
    seen: Sequence[Victim]
    unseen: Sequence[Victim]  # hidden monsters, of whom the action's own entry holds no trace
    awaited: Sequence[Sheet]
    table: Table

    def outcome(self, text: str, steps: Sequence[Step] = ()) -> Outcome:
        """`text` and `steps` tell of the cause. What became of each target follows them."""
        sentences = [sentence for victim in self.seen for sentence in victim.sentences(self.harm)]
        if self.awaited:
            sentences.append(awaited_sentence(self.awaited))
        result: dict[str, Any] = {"targets": [_result(victim) for victim in self.seen]}
        if self.harm.damage is not None:
            result["total"] = self.harm.damage
        return Outcome(
            text=" ".join([text, *sentences]),
            steps=[*steps, *(step for victim in self.seen for step in victim.steps)],
            gm_steps=[step for victim in self.seen for step in victim.gm_steps],
            result=result | {"awaited": [sheet.id for sheet in self.awaited]},
            sheets=[victim.sheet for victim in self.seen],
            about=[sheet.id for sheet in (*(victim.sheet for victim in self.seen), *self.awaited)],
            table=self.table,
            consequences=[in_secret(victim, " ".join(victim.sentences(self.harm))) for victim in self.unseen],
        )


def living_targets(scene: AnyScene, ids: Iterable[str], field: str = "targets") -> list[Sheet]:
    sheets: list[Sheet] = [scene.sheet(id, field) for id in dict.fromkeys(ids)]
    for sheet in sheets:
        if sheet.status == Status.DEAD:
            raise Refusal(f"{sheet.name} is dead.", field)
    return sheets


def check_harm(scene: AnyScene, targets: Sequence[Sheet], harm: Harm) -> None:
    """Refuse whatever `deal_harm` could not finish."""
    for sheet in targets:
        if harm.ability:
            check_room(sheet, f"{harm.ability} damage", "targets")
            sheet = scene.game.hurt_ability(scene, sheet, harm.ability, 1)
        if harm.effect:
            check_room(sheet, worsened(sheet, harm.effect).name, "targets")


def deal_harm(
    scene: AnyScene, targets: Sequence[Sheet], harm: Harm, awaited: Sequence[Sheet] = ()
) -> DealtHarm:
    """Roll every save in the order given, and then deal the damage, which may call for more dice.

    Those of the targets who are `awaited` are left to roll for themselves, with `roll-save`.
    """
    due = {scene.outside.new_id(): DueSave(character=sheet.id, harm=harm) for sheet in awaited}
    all_hidden = all(sheet.hidden for sheet in targets)
    victims = [
        Victim(scene if all_hidden else with_own_dice(scene, sheet), sheet, sheet)
        for sheet in targets
        if sheet not in awaited
    ]
    for victim in victims:
        roll_save(victim, harm)
    for victim in victims:
        _suffer(victim, harm)
    # If every target is hidden, so is the whole entry.
    return DealtHarm(
        harm,
        seen=[victim for victim in victims if all_hidden or not victim.before.hidden],
        unseen=[victim for victim in victims if victim.before.hidden and not all_hidden],
        awaited=awaited,
        table=scene.table.but(due_saves=scene.table.due_saves | due),
    )


def planned_save(scene: AnyScene, sheet: Sheet, harm: Harm) -> PlannedCheck | None:
    """None if the harm allows no save, or the sheet is in no state for one."""
    if harm.save is None or sheet.why_not(scene.game.save_needs):
        return None
    call = CheckCall(harm.save.name, harm.save.modifier, harm.save.dc, harm.save.against or ())
    return scene.game.plan_check(scene, sheet, call)


def left_to_players(
    scene: AnyScene, targets: Sequence[Sheet], harm: Harm, players_roll: bool | None
) -> list[Sheet]:
    """Those who roll their own saves. Unless the GM says, they do at a table with real dice."""
    if players_roll is None:
        players_roll = scene.table.house.real_dice and not scene.dice.entered
    if not players_roll:
        return []
    awaited = [
        sheet for sheet in targets if has_other_player(scene, sheet) and planned_save(scene, sheet, harm)
    ]
    if len(scene.table.due_saves) + len(scene.table.secret_saves) + len(awaited) > MAX_DUE_SAVES:
        raise Refusal(f"At most {MAX_DUE_SAVES} saves can wait at once. Roll or dismiss some.", "targets")
    return awaited


def roll_save(victim: Victim, harm: Harm) -> None:
    save = planned_save(victim.scene, victim.sheet, harm)
    if save is None or harm.save is None:
        return
    roll = save.roll(victim.scene)
    if harm.save.secret:
        roll = roll.with_dc_hidden(harm.save.name)
    victim.sheet, victim.saved = roll.sheet, roll.success
    victim.steps += roll.steps
    victim.gm_steps += roll.gm_steps


def _suffer(victim: Victim, harm: Harm) -> None:
    scene = victim.scene
    share = harm.damage or 0
    if victim.saved and harm.save:
        share = share // 2 if harm.save.on_save == OnSave.HALF else 0
    if harm.ability is None:
        take_damage(victim, [(share, harm.energy)], area=bool(harm.area))
    elif share:
        hurt = scene.game.hurt_ability(scene, victim.sheet, harm.ability, share)
        victim.damage = 0 if hurt is victim.sheet else share
        victim.sheet = hurt.settled()
    if harm.effect and not victim.saved and victim.sheet.status != Status.DEAD:
        if scene.game.resists_effect(victim.sheet, harm.effect):
            victim.gm_steps.append(Step(text=f"{victim.sheet.name} is immune."))
        else:
            victim.sheet = with_effect(scene, victim.sheet, worsened(victim.sheet, harm.effect))


def take_damage(victim: Victim, shares: Sequence[tuple[int, str]], *, area: bool) -> None:
    """One blow, of so many points of each energy, less any resistances."""
    scene = victim.scene
    dealt = sum(points for points, _ in shares)
    left = [
        (scene.game.resisted(victim.sheet, points, energy, area=area), energy) for points, energy in shares
    ]
    taken = sum(points for points, _ in left)
    victim.damage += taken
    if dealt and (victim.sheet.monster or taken != dealt):
        steps = victim.gm_steps if victim.sheet.monster else victim.steps
        steps.append(taken_step(victim.sheet, dealt, taken))
    if taken:
        hurt = scene.game.hurt(scene, victim.sheet, taken, left)
        victim.sheet = hurt.sheet
        victim.steps += hurt.steps
        victim.gm_steps += hurt.gm_steps


def with_own_dice(scene: AnyScene, sheet: Sheet) -> AnyScene:
    """A hidden monster draws from a key of its own, so that the others roll the same without it."""
    return replace(scene, dice=scene.dice.apart(scene.outside.new_key())) if sheet.hidden else scene


def in_secret(victim: Victim, text: str) -> Consequence:
    """What became of a hidden monster, as an entry for the GMs."""
    dice = victim.scene.dice
    return Consequence(
        text,
        victim.sheet,
        steps=[*victim.steps, *victim.gm_steps],
        dice=dice if dice.drawn else None,
    )


def _result(victim: Victim) -> dict[str, Any]:
    """What a monster takes in the end would tell the players its resistance."""
    result = {"character": victim.sheet.id, "saved": victim.saved}
    return result if victim.sheet.monster else result | {"damage": victim.damage}
