"""A creature's special attacks: breath, poison, paralysis, gaze and the like."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from pydantic import Field

from rules.core.action import ForCharacter, Overrulable
from rules.core.effects import ROUNDS_A_MINUTE, Effect, Keys
from rules.core.harm import Harm, OnSave, SavingThrow
from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Status
from rules.core.validation import validate
from rules.core.values import Count, Frozen, Id, Name, name_key
from rules.dice.notation import parse
from rules.dice.source import Hand
from rules.elric.bestiary.afflicting import Afflicter, check_room_for
from rules.elric.checks.d20 import StepRecorder, gather_saves
from rules.elric.combat.resistance import immune
from rules.elric.creature_traits import SpecialAttack
from rules.elric.sheet import ElricSheet
from rules.elric.table import MAX_SECOND_SAVES, ElricScene, ElricTable, SecondSave
from rules.errors import Refusal
from rules.shared.effects.applying import check_room, with_effect, without_effect
from rules.shared.encounter.combatants import show
from rules.shared.hazards.due_saves import with_secret_save
from rules.shared.hazards.harm import deal_harm, left_to_players, living_targets
from rules.shared.hazards.inputs import PlayersRoll
from rules.shared.support.naming import named, without
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.wording import listed

POISONED = Effect(name="Poisoned")  # a second save is to come, unless this is ended first
DAMAGE = "Damage"
RECHARGE = "Rounds until it can again"


class UseSpecialAttack(Overrulable):
    attack: Name = Field(title="Special attack")
    targets: list[Id] = Field(min_length=1, max_length=MAX_CHOSEN, title="Who is caught")
    players_roll: PlayersRoll = None


class Onset(Frozen):
    """A special attack as it reaches its targets."""

    attack: SpecialAttack
    damage: Count | None = None  # already rolled
    alignments: Keys = ()  # of whoever used it
    second: bool = False  # a poison's second time


def special_attack(scene: ElricScene, inputs: UseSpecialAttack) -> Outcome:
    """Use one of a creature's special attacks. Only GMs are told its DC.

    Dice: damage; each target's save, in the order given; what each failure brings; any wait until the next.
    `players_roll` is as for a `hazard`.
    """
    shown = show(scene, inputs).sheets if scene.sheet(inputs.character).hidden else []
    scene = scene.with_sheets(cast(Sequence[ElricSheet], shown))
    user, special, targets = plan_special_attack(scene, inputs)
    awaited = left_to_players(scene, targets, harm_of(special), inputs.players_roll)
    scene.dice.gather(lambda hand: _ask_for_dice(scene, hand, special, targets))
    recorder = StepRecorder()
    damage = Afflicter(scene, recorder).roll(special.damage, DAMAGE) if special.damage else None
    onset = Onset(attack=special, damage=damage, alignments=user.alignments)
    outcome = _strike(scene, recorder, onset, targets, f"{user.name} uses {special.name}.", awaited)
    if special.recharge:
        rounds = Afflicter(scene, recorder).roll(special.recharge, RECHARGE)
        user = with_effect(scene, user, Effect(name=spent_name(special), rounds=max(1, rounds), seen=False))
    return replace(
        outcome,
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        sheets=[user, *outcome.sheets, *(sheet for sheet in shown if sheet.hidden)],
    )


def _ask_for_dice(scene: ElricScene, hand: Hand, special: SpecialAttack, targets: Sequence[Sheet]) -> None:
    """What a player rolls for a companion. The site draws whatever hangs on another's save."""
    if special.damage:
        parse(special.damage).roll(hand, DAMAGE.lower())
    for sheet in filter(scene.controls, targets):
        if special.save:
            hand.roll(20, f"{sheet.name}'s {special.save.label} save")
    if special.recharge:
        parse(special.recharge).roll(hand, RECHARGE.lower())


def plan_special_attack(
    scene: ElricScene, inputs: UseSpecialAttack
) -> tuple[ElricSheet, SpecialAttack, list[ElricSheet]]:
    user = scene.sheet(inputs.character)
    known = special_attacks(user)
    special = named(known, inputs.attack)
    if special is None:
        has = f"It has {listed([each.name for each in known.values()])}." if known else ""
        raise Refusal(f"{user.name} has no special attack called {inputs.attack}. {has}".strip(), "attack")
    if reason := why_not_yet(user, special):
        raise Refusal(reason, "attack")
    targets = cast(list[ElricSheet], living_targets(scene, inputs.targets))
    if len(targets) > 1 and not special.area:
        raise Refusal(f"{special.name} takes one target.", "targets")
    for sheet in targets:
        if sheet.id == user.id:
            raise Refusal("Choose someone else to attack.", "targets")
        if sheet.hidden:
            raise Refusal(f"{sheet.name} is hidden. Show it to the players first.", "targets")
        check_room_for(sheet, special.at_once, extra=1)
    if len(awaited_saves(scene)) + len(targets) > MAX_SECOND_SAVES and not special.later.harmless:
        raise Refusal(f"At most {MAX_SECOND_SAVES} second saves can wait. Roll some first.", "targets")
    check_room(user, spent_name(special), "attack")
    return user, special, targets


def special_attacks(sheet: ElricSheet) -> dict[str, SpecialAttack]:
    return {name_key(each.name): each for each in sheet.statblock.special_attacks} if sheet.statblock else {}


def spent_name(special: SpecialAttack) -> str:
    """A dragon's two breaths share one wait."""
    return "Out of breath" if "breath" in name_key(special.name) else f"{special.name[:50]} spent"


def why_not_yet(sheet: ElricSheet, special: SpecialAttack) -> str:
    if special.recharge and sheet.has_effect(spent_name(special)):
        return f"Not until “{spent_name(special)}” ends."
    return ""


def harm_of(special: SpecialAttack, alignments: tuple[str, ...] = ()) -> Harm:
    on_save = OnSave.HALF if special.half else OnSave.NONE
    save = None
    if special.save:
        save = SavingThrow(
            name=special.save.label, dc=special.dc, on_save=on_save, against=alignments, secret=True
        )
    return Harm(source=special.name, energy=special.energy, area=special.area, save=save)


def _strike(
    scene: ElricScene,
    recorder: StepRecorder,
    onset: Onset,
    targets: Sequence[ElricSheet],
    text: str,
    awaited: Sequence[Sheet] = (),
) -> Outcome:
    """Those of the targets who are `awaited` are left to `finish_onset`."""
    special = onset.attack
    harm = harm_of(special, onset.alignments).but(damage=onset.damage)
    dealt = deal_harm(scene, [sheet for sheet in targets if sheet not in awaited], harm)
    for victim in dealt.seen:
        recorder.steps += victim.steps
        recorder.gm_steps += victim.gm_steps
    outcome = dealt._replace(awaited=awaited).outcome(text)
    afflicter = Afflicter(scene, recorder, special.name)
    sheets = []
    for victim in dealt.seen:
        sheet = cast(ElricSheet, victim.sheet)
        if immune(sheet, *special.kinds):
            afflicter.spare(sheet)
        elif not victim.saved:
            sheet = afflicter.afflict(sheet, special.later if onset.second else special.at_once)
        sheets.append(sheet)
    table = scene.table
    if not (onset.second or special.later.harmless):
        sheets, table = _with_second_saves(scene, special, sheets)
    if harm.save:
        for waiting in awaited:
            table = with_secret_save(scene, table, waiting, special.name, harm.save.name, onset)
    return replace(
        outcome,
        text=" ".join([outcome.text, *afflicter.sentences]),
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        sheets=sheets,
        table=table,
    )


def finish_onset(scene: ElricScene, sheet: ElricSheet, cause: Mapping[str, Any]) -> Outcome:
    """A player's own save against a special attack. The site draws the other dice."""
    onset = validate(Onset, cause)
    special = onset.attack
    check_room_for(sheet, special.later if onset.second else special.at_once, extra=1)
    gather_saves(scene, sheet, [special.save])
    outcome = _strike(scene, StepRecorder(), onset, [sheet], f"{special.name}:")
    [target] = outcome.result["targets"]
    return replace(outcome, result={"success": bool(target["saved"]), "damage": target["damage"]})


def _with_second_saves(
    scene: ElricScene, special: SpecialAttack, sheets: Sequence[ElricSheet]
) -> tuple[list[ElricSheet], ElricTable]:
    """A poison calls for its second save however the first one went."""
    waiting, after = awaited_saves(scene), []
    for sheet in sheets:
        if sheet.settled().status == Status.DEAD or immune(sheet, *special.kinds):
            after.append(sheet)
            continue
        due = scene.table.clock + ROUNDS_A_MINUTE
        waiting[scene.outside.new_id()] = SecondSave(character=sheet.id, attack=special, due=due)
        after.append(with_effect(scene, sheet, POISONED))
    return after, scene.table.but(second_saves=waiting)


def awaited_saves(scene: ElricScene) -> dict[str, SecondSave]:
    """Those of the living who are still poisoned."""
    return {
        key: save
        for key, save in scene.table.second_saves.items()
        if (sheet := scene.sheets.get(save.character))
        and sheet.has_effect(POISONED.name)
        and sheet.status != Status.DEAD
    }


def second_save(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Roll the second save against the earliest poison that a character has taken, and what it brings."""
    sheet, waiting = scene.sheet(inputs.character), awaited_saves(scene)
    own = [key for key, save in waiting.items() if save.character == sheet.id]
    if not own:
        raise Refusal(f"{sheet.name} has no second save to roll.", "character")
    key = min(own, key=lambda each: (waiting[each].due, each))
    special = waiting[key].attack
    if len(own) == 1:
        sheet = without_effect(sheet, POISONED.name)
    check_room_for(sheet, special.later)
    scene = replace(scene, table=scene.table.but(second_saves=without(waiting, key)))
    awaited = left_to_players(scene, [sheet], harm_of(special), None)
    text = f"{special.name} takes hold a second time."
    outcome = _strike(scene, StepRecorder(), Onset(attack=special, second=True), [sheet], text, awaited)
    return replace(outcome, sheets=outcome.sheets or [sheet])
