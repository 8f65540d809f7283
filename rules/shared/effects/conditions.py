"""Adding an effect by hand, keeping it for reuse, extending it and ending it early."""

from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.effects import LONGEST, ROUNDS_A_DAY, Effect
from rules.core.outcome import Outcome
from rules.core.sheet import Need, Sheet
from rules.core.table import MAX_KEPT_EFFECTS, Table, Visibility
from rules.core.values import Frozen, Id, Name, name_key
from rules.errors import Forbidden, Refusal
from rules.shared.effects.applying import check_room, with_effect, without_effect, worsened
from rules.shared.effects.durations import Duration, exact_time
from rules.shared.effects.ticks import readers_of
from rules.shared.effects.wording import figures_text, gain_text, with_fate
from rules.shared.effects.writing import EffectInputs, written_effect
from rules.shared.support.naming import without
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

# Offered in a game that has no standard conditions.
COMMON_CONDITIONS = (
    "Blinded",
    "Bound",
    "Confused",
    "Deafened",
    "Entangled",
    "Exhausted",
    "Frightened",
    "Grappled",
    "Invisible",
    "Paralyzed",
    "Poisoned",
    "Prone",
    "Stunned",
)

FIGURES = ("bonuses", "restrictions", "conditions", "each_round", "fades")


class AddCondition(EffectInputs, ForCharacter):
    # They may be hidden, so they stay out of the log.
    targets: Annotated[list[Id], Field(max_length=MAX_CHOSEN)] = Field(
        default=[], exclude=True, title="Also put it on"
    )
    unseen: bool = Field(default=False, exclude=True, title="The players don't see it on a monster")
    keep: bool = Field(default=False, exclude=True, title="Keep it for reuse")


class Condition(ForCharacter):
    condition: Name


class ExtendCondition(Duration, Condition):
    pass


class ForgetCondition(Frozen):
    condition: Name


def add_condition(scene: AnyScene, inputs: AddCondition) -> Outcome:
    """Put an effect on a `character`, and on any further `targets`.

    `condition` names a standard condition, one that the GM has kept, or a new one. It may have `bonuses`,
    `restrictions` and something `each_round`. It ends with the first of its time, `until` and `next_roll`.
    """
    targets, effect = plan_condition(scene, inputs)
    table = _keeping(scene, effect) if inputs.keep else None
    own = None if scene.actor.gm else True
    gained = {sheet.id: worsened(sheet, effect).but(seen=not inputs.unseen, own=own) for sheet in targets}
    sheets = [_given(scene, sheet, gained[sheet.id]) for sheet in targets]
    in_sight = [sheet for sheet in sheets if sheet.effects[gained[sheet.id].key].seen]
    announcement = _gained_text(scene, in_sight, effect) if in_sight else ""
    # The inputs are logged, and would give away a monster's numbers, or name a monster that is unseen.
    on_monsters = all(sheet.monster for sheet in sheets)
    if sheets[0] not in in_sight or (on_monsters and inputs.has_figures):
        text = _gained_text(scene, sheets, effect)
        return Outcome(
            text=text, sheets=sheets, table=table, visibility=Visibility.GM, announcement=announcement
        )
    return Outcome(text=announcement, sheets=sheets, table=table, about=[sheet.id for sheet in in_sight])


def _gained_text(scene: AnyScene, sheets: list[Sheet], effect: Effect) -> str:
    text = gain_text(sheets, effect)
    for sheet in sheets:
        if (worse := worsened(scene.sheets[sheet.id], effect)).name != effect.name:
            text += f" {sheet.name} is now {worse.name}."
        text = with_fate(text, scene.sheets[sheet.id], sheet)
    return text


def plan_condition(scene: AnyScene, inputs: AddCondition) -> tuple[list[Sheet], Effect]:
    """Who gains the effect, and what it is."""
    targets = [scene.sheet(id, "targets") for id in dict.fromkeys([inputs.character, *inputs.targets])]
    for sheet in targets:
        if not scene.controls(sheet):
            raise Forbidden(f"{sheet.name} is not your character.", "targets")
    if inputs.keep and not scene.actor.gm:
        raise Forbidden("Only a GM can keep an effect for reuse.", "keep")
    if inputs.unseen and not any(sheet.monster for sheet in targets):
        raise Refusal("Only an effect on a monster can be unseen.", "unseen")
    effect = written_effect(scene, inputs, targets)
    for sheet in targets:
        check_room(sheet, worsened(sheet, effect).name, "condition")
    if effect != Effect(name=effect.name):
        for sheet in targets:
            if earlier := sheet.effects.get(worsened(sheet, effect).key):
                _check_may_change(scene, earlier)
        return targets, effect
    # A bare name adds nothing to an effect that is there, and must not wipe out its figures.
    new = [sheet for sheet in targets if worsened(sheet, effect).key not in sheet.effects]
    if not new or new[0] is not targets[0]:
        raise Refusal(f"{targets[0].name} already has that condition.", "condition")
    return new, effect


def _given(scene: AnyScene, sheet: Sheet, effect: Effect) -> Sheet:
    """Given again by hand, an effect takes the new end, and keeps its figures unless there are new ones."""
    earlier = sheet.effects.get(effect.key)
    if earlier and not figures_text(effect):
        figures = {name: getattr(earlier, name) for name in FIGURES}
        effect = effect.but(**figures, source=effect.source or earlier.source)
    return with_effect(scene, without_effect(sheet, effect.name), effect)


def _keeping(scene: AnyScene, effect: Effect) -> Table:
    table: Table = scene.table
    kept = {**table.kept_effects, effect.key: effect}
    if len(kept) > MAX_KEPT_EFFECTS:
        raise Refusal(f"A campaign keeps at most {MAX_KEPT_EFFECTS} effects. Forget one first.", "keep")
    return table.but(kept_effects=kept)


def _effect_on(sheet: Sheet, name: str) -> Effect:
    standard = sheet.CONDITIONS.get(name_key(name))
    effect = sheet.effects.get(name_key(name)) or (standard and sheet.effects.get(standard.key))
    if effect is None:
        raise Refusal(f"{sheet.name} doesn't have that condition.", "condition")
    return effect


def may_change(scene: AnyScene, effect: Effect) -> bool:
    return scene.actor.gm or bool(effect.own)


def _check_may_change(scene: AnyScene, effect: Effect) -> None:
    if not may_change(scene, effect):
        raise Forbidden(f"Only a GM can change {effect.name}.", "condition")


def why_not_end(scene: AnyScene, sheet: Sheet, effect: Effect) -> str:
    if may_change(scene, effect):
        return ""
    if sheet.takes_a_move_to_end(effect):
        return sheet.why_not(Need.ACTING)
    return f"Only a GM can end {effect.name}."


def remove_condition(scene: AnyScene, inputs: Condition) -> Outcome:
    """End an effect early. A player can end one of their own making, stand up, or pick up a weapon."""
    sheet = scene.sheet(inputs.character)
    effect = _effect_on(sheet, inputs.condition)
    if reason := why_not_end(scene, sheet, effect):
        raise Forbidden(reason, "condition")
    after = without_effect(sheet, effect.name)
    text = with_fate(sentence(f"{sheet.name} loses a condition", effect.name), sheet, after)
    return Outcome(text=text, sheets=[after], visibility=readers_of(effect))


def extend_condition(scene: AnyScene, inputs: ExtendCondition) -> Outcome:
    """Add `rounds`, `minutes`, `hours` or `days` to the time that an effect has left."""
    sheet = scene.sheet(inputs.character)
    effect = _effect_on(sheet, inputs.condition)
    _check_may_change(scene, effect)
    if effect.rounds is None:
        raise Refusal(f"{effect.name} has no time limit to extend.", "condition")
    if not inputs.in_rounds:
        raise Refusal("Say how much longer it lasts.", "rounds")
    longer = effect.but(rounds=effect.rounds + inputs.in_rounds)
    if effect.rounds + inputs.in_rounds > LONGEST:
        raise Refusal(f"An effect can be timed for at most {LONGEST // ROUNDS_A_DAY} days.", "rounds")
    return Outcome(
        text=f"{effect.name} lasts {exact_time(inputs.in_rounds)} longer for {sheet.name}.",
        sheets=[sheet.but(effects={**sheet.effects, effect.key: longer})],
        visibility=readers_of(effect),
    )


def forget_condition(scene: AnyScene, inputs: ForgetCondition) -> Outcome:
    """Drop an effect that was kept for reuse. Whoever is under it stays so."""
    effect = scene.table.kept_effects.get(name_key(inputs.condition))
    if effect is None:
        raise Refusal(f"No effect called {inputs.condition} is kept.", "condition")
    table = scene.table.but(kept_effects=without(scene.table.kept_effects, effect.key))
    return Outcome(text=f"{effect.name} is no longer kept.", table=table, visibility=Visibility.GM)
