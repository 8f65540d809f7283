"""An effect as someone writes it, and the check that this game can play it."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from pydantic import Field

from rules.core.effects import (
    ENCOUNTER_ENDS,
    HURT,
    MAX_PARTS,
    Bonus,
    Effect,
    Key,
    OptionalKey,
    Tick,
    effect_key,
)
from rules.core.sheet import Sheet
from rules.core.values import Frozen, Line, Modifier, Name, Word, name_key, snake
from rules.core.view import Choice
from rules.errors import Refusal
from rules.shared.effects.clock import NIGHT
from rules.shared.effects.durations import Duration
from rules.shared.support.dice_text import DiceText
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed

NAMED_IN_A_REFUSAL = 7


class Until(Word):
    ENCOUNTER = auto()
    REST = auto()
    HURT = auto()


EVENTS = {Until.ENCOUNTER: ENCOUNTER_ENDS, Until.HURT: HURT}


class BonusInputs(Frozen):
    to: Key = Field(title="To")
    amount: Modifier = Field(title="Amount", description="Such as 2 or -4.")
    type: OptionalKey | None = Field(default=None, description="Bonuses of one type don't stack.")


class TickInputs(Frozen):
    damage: DiceText = Field(default="", description="Such as 1 or 1d6. Armor stops none of it.")
    energy: OptionalKey = Field(default="", title="Kind of damage", description="Such as fire.")
    healing: DiceText = ""
    save: OptionalKey = Field(default="", title="A save that ends it")
    dc: Modifier | None = Field(default=None, title="The save's DC")


class EffectName(Frozen):
    condition: Name | None = Field(default=None, description="A standard one, a kept one, or any name.")
    name: Name | None = Field(default=None, title="Or a name of your own")


class EffectInputs(Duration, EffectName):
    """With both a `name` and a standard `condition`, the effect has that name and brings that condition."""

    until: Until | None = Field(default=None, title="It ends")
    next_roll: Key | None = Field(default=None, title="It is used up by the next roll of")
    bonuses: Annotated[list[BonusInputs], Field(max_length=MAX_PARTS)] = Field(
        default=[], title="Bonuses and penalties"
    )
    restrictions: Annotated[list[Key], Field(max_length=MAX_PARTS)] = []
    each_round: TickInputs | None = None
    source: Line = Field(default="", description="Such as who cast it. Whoever sees the effect sees this.")

    @property
    def has_figures(self) -> bool:
        return bool(self.bonuses or self.restrictions or self.each_round)


def modifiable_on(scene: AnyScene, sheets: Sequence[Sheet]) -> list[Choice]:
    choices = {c.value: c for sheet in sheets for c in scene.game.modifiable(scene.table, sheet)}
    return list(choices.values())


def written_effect(scene: AnyScene, inputs: EffectInputs, targets: Sequence[Sheet]) -> Effect:
    """What is given replaces that part of a kept effect."""
    effect = _named(scene, inputs)
    things = modifiable_on(scene, targets)
    if inputs.bonuses:
        bonuses = [
            Bonus(to=_thing(things, each.to, f"bonuses.{index}.to"), amount=each.amount, type=each.type or "")
            for index, each in enumerate(inputs.bonuses)
        ]
        effect = effect.but(bonuses=tuple(bonuses))
    if inputs.restrictions:
        known = scene.game.sheet_type.RESTRICTIONS
        for unknown in (each for each in inputs.restrictions if each not in known):
            raise Refusal(f"“{unknown}” is no restriction. There are: {listed(known)}.", "restrictions")
        effect = effect.but(restrictions=tuple(dict.fromkeys(inputs.restrictions)))
    if inputs.each_round:
        effect = effect.but(each_round=_tick(scene, inputs.each_round))
    if inputs.in_rounds or inputs.until or inputs.next_roll:
        events = [EVENTS[inputs.until]] if inputs.until in EVENTS else []
        if inputs.next_roll:
            events.append(_thing(things, inputs.next_roll, "next_roll"))
        rest = NIGHT if inputs.until == Until.REST else None
        effect = effect.but(rounds=inputs.in_rounds or None, ends_on=tuple(events), rest_hours=rest)
    return effect.but(source=inputs.source or effect.source)


def _named(scene: AnyScene, inputs: EffectName) -> Effect:
    typed = inputs.condition or inputs.name
    if typed is None:
        raise Refusal("Choose a condition, or name one of your own.", "condition")
    key, renamed = name_key(typed), inputs.name if inputs.condition else None
    kept: Effect | None = scene.table.kept_effects.get(key) if scene.actor.gm else None
    if kept:
        return kept.but(name=renamed or kept.name)
    conditions = scene.game.sheet_type.CONDITIONS
    standard = conditions.get(key) or next(
        (c for c in conditions.values() if snake(c.name) == snake(typed)), None
    )
    if renamed:
        return Effect(name=renamed, conditions=(standard.key if standard else key,))
    return Effect(name=standard.name if standard else typed)


def _thing(things: Sequence[Choice], typed: str, field: str) -> str:
    """The key of what a bonus is to, typed as its key or as its label."""
    for thing in things:
        if typed in (thing.value, effect_key(thing.label)):
            return thing.value
    usual = ", ".join(thing.value for thing in things[:NAMED_IN_A_REFUSAL])
    raise Refusal(f"An effect can't modify “{typed}”. It can modify {usual}, or a score or a skill.", field)


def _tick(scene: AnyScene, inputs: TickInputs) -> Tick:
    saves = [choice.value for choice in scene.game.saves()]
    if not (inputs.damage or inputs.healing or inputs.save):
        raise Refusal("Say what happens each round: damage, healing or a save.", "each_round.damage")
    if inputs.energy and not inputs.damage:
        raise Refusal("A kind of damage needs some damage.", "each_round.damage")
    if inputs.save and inputs.save not in saves:
        raise Refusal(f"“{inputs.save}” is no save. There are: {listed(saves)}.", "each_round.save")
    if inputs.dc is not None and not scene.game.saves_have_dc:
        raise Refusal(f"{scene.game.name} has no DCs.", "each_round.dc")
    if scene.game.saves_have_dc and bool(inputs.save) != (inputs.dc is not None):
        raise Refusal("Give both a save and its DC.", "each_round.dc")
    return Tick(**dict(inputs))
