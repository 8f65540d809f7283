"""An attack, or a full attack, on someone who has a sheet."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.outcome import Outcome, Step, Term
from rules.core.sheet import Status
from rules.core.values import Id, Label
from rules.elric.checks.d20 import StepRecorder
from rules.elric.checks.rolls import SituationModifier
from rules.elric.combat import weapons
from rules.elric.combat.blow import Blow, BlowResolver, gather_dice
from rules.elric.combat.bonuses import attack_terms
from rules.elric.combat.defense import Threat, as_known
from rules.elric.combat.gear import shield_in_the_way
from rules.elric.combat.strike import Strike
from rules.elric.combat.tactics import both_hands, check_tactics, shelter, tactic_terms, with_stance
from rules.elric.combat.wording import attack_text, fate_text, tactics_note
from rules.elric.combat.wounds import strained
from rules.elric.data.tactics import Tactic, Tactics
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import LastAttack
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.encounter.combatants import show
from rules.shared.support.wording import counted, modifier_note


class Attack(Overrulable):
    target: Id = Field(title="Target")
    weapon: Label | None = Field(default=None, title="Weapon")
    tactics: Tactics = Field(default=[], title="Tactics")
    off_hand: Label | None = Field(default=None, title="Second weapon")
    full: bool = Field(
        default=False, title="Full attack", description="Every attack of the round, in one go."
    )
    number: int = Field(
        default=1,
        ge=1,
        le=4,
        title="Which attack of the round",
        description="To turn a further attack, at −5 each, on another target.",
    )
    thrown: bool = Field(default=False, title="Throw it")
    two_hands: bool = Field(
        default=False, title="Use both hands", description="A Strength bonus counts × 1½."
    )
    modifier: SituationModifier = 0

    @property
    def chosen_tactics(self) -> list[Tactic]:
        """Each once. To name a second weapon is to fight with two."""
        implied = [Tactic.TWO_WEAPONS] if self.off_hand else []
        return list(dict.fromkeys([*self.tactics, *implied]))


class DeclaredAttack(NamedTuple):
    attacker: ElricSheet
    defender: ElricSheet
    swings: Sequence[tuple[Strike, Sequence[Term]]]


def attack(scene: ElricScene, inputs: Attack) -> Outcome:
    """Attack with a carried weapon or bare hands. Dice: parry, attack, confirmation, damage.

    Any miss chance is a d100 straight after the hit.
    A blow of 50 or more then draws the defender's Fortitude save. A full attack repeats all of this for each
    attack, and stops when the defender falls. The tactic `two_weapons` makes a full attack, and then one more
    with the `off_hand`.
    """
    shown = show(scene, inputs).sheets if scene.sheet(inputs.character).hidden else []
    scene = scene.with_sheets(cast(Sequence[ElricSheet], shown))
    attacker, before, swings = declare_attack(scene, inputs)
    tactics = inputs.chosen_tactics
    threats = [Threat(attacker, strike, shelter(tactics)) for strike, _ in swings]
    scene.dice.gather(lambda hand: gather_dice(hand, threats, as_known(scene, before)))
    recorder, defender = StepRecorder(), before
    blows: list[Blow] = []
    for index in range(len(swings)):
        strike, terms = swings[index]
        resolver = BlowResolver(
            scene, recorder, attacker, defender, strike, terms, index + 1, shelter(tactics)
        )
        blows.append(resolver.resolve())
        defender, spent = blows[-1].defender, blows[-1].spent(attacker)
        if spent != attacker:  # the further attacks go without what that one used up
            attacker, _, swings = declare_attack(scene.with_sheets([spent]), inputs)
        if not defender.conscious and defender.status != before.status:
            break
    damage = sum(blow.damage for blow in blows)
    if defender.statblock and damage and not defender.conscious:
        defender = defender.but(statblock=defender.statblock.but(felled_by=attacker.id))
    weapon = swings[0][0].name
    last = LastAttack(
        target=defender.id,
        weapon=weapon,
        full=inputs.full,
        thrown=inputs.thrown,
        two_hands=inputs.two_hands,
        modifier=inputs.modifier,
        tactics=tuple(tactic for tactic in tactics if tactic != Tactic.CHARGING),
        off_hand=swings[-1][0].name if Tactic.TWO_WEAPONS in tactics else None,
    )
    after = strained(recorder, attacker).but(last_attack=last)
    if shield := shield_in_the_way(after, scene.table, weapon):
        after = after.with_item(shield.but(equipped=False))
        recorder.add(Step(text=f"{after.name} needs both hands, and has put away {shield.name}."))
    text = attack_text(
        attacker,
        defender,
        [strike.name for strike, _ in swings],
        hits=sum(blow.hit for blow in blows),
        criticals=sum(blow.critical for blow in blows),
        blows=len(blows),
        damage=damage,
    )
    text += fate_text(before, defender) + fate_text(attacker, after) + tactics_note(tactics)
    bow_notes = [weapons.check_bow(attacker, each, overrule=True) for each, _ in swings]
    text += next((note for note in bow_notes if note), "")
    if not attacker.monster:
        text += modifier_note(inputs.modifier)
    return Outcome(
        text=text,
        steps=recorder.steps,
        gm_steps=recorder.gm_steps,
        result={
            "success": any(blow.hit for blow in blows),
            "critical": any(blow.critical for blow in blows),
            "damage": damage,
        },
        sheets=[after, defender, *(sheet for sheet in shown if sheet.hidden)],
        about=[defender.id],
    )


def declare_attack(scene: ElricScene, inputs: Attack) -> DeclaredAttack:
    """The attacker comes back with the effects of any tactics that last."""
    tactics = inputs.chosen_tactics
    attacker = with_stance(scene, scene.sheet(inputs.character), tactics)
    defender = find_defender(scene, attacker, inputs.target)
    swings = _swings(scene, attacker, inputs)
    check_tactics(tactics, [strike for strike, _ in swings], first=inputs.number == 1)
    if attacker.status == Status.DISABLED and (len(swings) > 1 or inputs.number > 1):
        raise Refusal(f"{attacker.name} is disabled, and can manage only one attack.", "full")
    for each, _ in swings:
        weapons.check_bow(attacker, each, overrule=inputs.overrule)
    from_tactics = tactic_terms(tactics, attacker, defender)
    with_terms = [
        (each, [*attack_terms(each, inputs.modifier, penalty), *from_tactics]) for each, penalty in swings
    ]
    return DeclaredAttack(attacker, defender, with_terms)


def find_defender(scene: ElricScene, attacker: ElricSheet, target: str) -> ElricSheet:
    defender = scene.sheet(target, "target")
    if defender.id == attacker.id:
        raise Refusal("Choose someone else to attack.", "target")
    if defender.status == Status.DEAD:
        raise Refusal(f"{defender.name} is already dead.", "target")
    if defender.hidden:
        raise Refusal(f"{defender.name} is hidden. Show it to the players first.", "target")
    return defender


def _swings(scene: ElricScene, attacker: ElricSheet, inputs: Attack) -> list[tuple[Strike, int]]:
    """Each strike in its order, with its penalty as a further attack."""
    strike = weapons.choose_strike(
        attacker, scene.table, inputs.weapon, thrown=inputs.thrown, two_hands=inputs.two_hands
    )
    if inputs.number > len(strike.penalties):
        has = counted(len(strike.penalties), "attack")
        raise Refusal(f"{attacker.name} has {has} a round with {strike.name}.", "number")
    penalties = strike.penalties[inputs.number - 1 :]
    if Tactic.TWO_WEAPONS in inputs.chosen_tactics:
        if inputs.two_hands:
            raise Refusal("Both hands can't be on one weapon while the other holds a second.", "two_hands")
        main, off = both_hands(attacker, scene.table, strike, inputs.off_hand)
        return [*((main, penalty) for penalty in penalties), (off, 0)]
    if not inputs.full:
        return [(strike, penalties[0])]
    if attacker.statblock:
        together = weapons.full_attack(attacker, scene.table, strike)
        return [(each, penalty) for each in together for penalty in each.penalties]
    return [(strike, penalty) for penalty in penalties]
