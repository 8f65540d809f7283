"""The rule of each move, once it has been planned."""

from dataclasses import replace

from rules.core.outcome import Outcome, Step
from rules.core.sheet import Status
from rules.dice.source import Hand
from rules.elric.checks import bonuses
from rules.elric.checks.d20 import StepRecorder, roll_against
from rules.elric.combat import blow
from rules.elric.combat.blow import BlowResolver
from rules.elric.combat.defense import Threat, as_known, helpless
from rules.elric.combat.moves import contests, holds
from rules.elric.combat.moves.contests import ContestRoll
from rules.elric.combat.moves.plan import (
    AID_BONUS,
    AID_DC,
    PRONE,
    CombatMove,
    Move,
    PlannedMove,
    aid_effect,
    check_inputs,
    disarmed_effect,
    plan_move,
)
from rules.elric.combat.resistance import immune
from rules.elric.combat.strike import Strike
from rules.elric.combat.tactics import with_stance
from rules.elric.combat.wording import fate_text, tactics_note
from rules.elric.combat.wounds import can_be_slain, strained, take_blow
from rules.elric.data import conditions
from rules.elric.data.immunities import CRITICAL_HITS
from rules.elric.data.levels import Save
from rules.elric.data.tactics import Tactic, attack_on
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.effects.applying import used_up, with_effect, without_effect
from rules.shared.support.wording import modifier_note, signed

COUP_DC = 10  # plus the damage
AID_ROLL = "roll to aid"


def combat_move(scene: ElricScene, inputs: CombatMove) -> Outcome:
    """Make a `move` in place of an attack: on a `target`, and for aid also for an `ally`.

    Dice: for a trip or a new grapple, parry, touch attack and any miss chance; the mover's opposed roll, then
    the foe's; a grapple's damage, or the foe's attempt in return and the roll against it. A coup de grace
    rolls damage, then the Fortitude save. The `modifier` goes to the opposed roll, or to the roll to aid.
    """
    if inputs.move == Move.TOTAL_DEFENSE:
        sheet = with_stance(scene, check_inputs(scene, inputs), [Tactic.TOTAL_DEFENSE])
        return Outcome(text=f"{sheet.name} goes on total defense.", sheets=[sheet])
    plan = plan_move(scene, inputs)
    rolled = MoveRolls(scene, plan)
    success, text = rolled.resolve()
    actor, foe = strained(rolled.recorder, rolled.actor), rolled.foe
    if foe.statblock and rolled.damage and not foe.conscious:
        foe = foe.but(statblock=foe.statblock.but(felled_by=actor.id))
    text += fate_text(plan.foe, foe) + fate_text(plan.actor, actor) + tactics_note(inputs.tactics)
    return Outcome(
        text=text if actor.monster else text + modifier_note(inputs.modifier),
        steps=rolled.recorder.steps,
        gm_steps=rolled.recorder.gm_steps,
        result={"success": success, "damage": rolled.damage},
        sheets=[actor, foe, *rolled.aided],
        about=[sheet.id for sheet in (foe, plan.ally) if sheet],
    )


class MoveRolls:
    """Draws one move's dice, and holds the sheets as they change. Each rule returns its sentence."""

    def __init__(self, scene: ElricScene, plan: PlannedMove) -> None:
        self.scene, self.plan = scene, plan
        self.actor, self.foe = plan.actor, plan.foe
        self.aided: list[ElricSheet] = []
        self.damage = self.lasting = 0
        self.recorder = StepRecorder()

    def resolve(self) -> tuple[bool, str]:
        self.scene.dice.gather(self._gather)
        if self.plan.ally:
            return self._aid(self.plan.ally)
        if self.plan.contest is None:
            return self._coup_de_grace()
        if self.plan.touches and not self._touches():
            return False, f"{self.actor.name} tries to {self.plan.move} {self.foe.name}, and misses."
        won = self._contest(*self.plan.contest)
        rules = {
            Move.TRIP: self._trip,
            Move.DISARM: self._disarm,
            Move.GRAPPLE: self._grapple,
            Move.PIN: self._pin,
            Move.ESCAPE: self._escape,
        }
        return won, rules[self.plan.move](won)

    def _aid(self, ally: ElricSheet) -> tuple[bool, str]:
        name = self.actor.name
        step = roll_against(
            self.scene, self.recorder, self.actor, AID_ROLL, self.plan.terms, AID_DC, naturals=True
        )
        self._spend_attack()
        if not step.success:
            return False, f"{name} fails to aid {ally.name}."
        self.aided = [with_effect(self.scene, ally, aid_effect(self.plan))]
        roll = "attack on" if self.plan.move == Move.AID_ATTACK else "parry against"
        return True, f"{name} aids {ally.name}: {signed(AID_BONUS)} on the next {roll} {self.foe.name}."

    def _coup_de_grace(self) -> tuple[bool, str]:
        """A critical hit with no roll, and then a Fortitude save against death."""
        has_vitals = not immune(self.foe, CRITICAL_HITS)
        self._wound(self.plan.strike, self.plan.strike.multiplier if has_vitals else 1)
        if self.foe.status != Status.DEAD and can_be_slain(self.foe, self.lasting):
            terms, dc = bonuses.save_terms(self.foe, Save.FORTITUDE), COUP_DC + self.damage
            save = roll_against(
                self.scene, self.recorder, self.foe, "Fortitude save", terms, dc, naturals=True
            )
            self.foe = used_up(self.foe, *bonuses.save_kinds(Save.FORTITUDE)).but(slain=not save.success)
        text = f"{self.actor.name} deals {self.foe.name} a coup de grace, for {self.damage} damage."
        return self.foe.status == Status.DEAD, text

    def _trip(self, won: bool) -> str:
        name, foe = self.actor.name, self.foe.name
        if won:
            self.foe = with_effect(self.scene, self.foe, PRONE)
            return f"{name} trips {foe}."
        theirs, ours = contests.tripping(self.foe), contests.staying_up(self.actor)
        if not contests.too_big(self.actor, self.foe) and self._loses_in_return(theirs, ours):
            self.actor = with_effect(self.scene, self.actor, PRONE)
            return f"{name} fails to trip {foe}, and is tripped in return."
        return f"{name} fails to trip {foe}."

    def _disarm(self, won: bool) -> str:
        name, foe, table = self.actor.name, self.foe.name, self.scene.table
        strike, prize = self.plan.strike, self.plan.prize or self.plan.strike
        self._spend_attack()
        if won:
            self.foe = with_effect(self.scene, self.foe, disarmed_effect(prize))
            return f"{name} disarms {foe} ({prize.name})."
        if prize.reach == conditions.MELEE and contests.can_be_dropped(self.actor, strike):
            theirs = contests.disarming(self.foe, self.actor, table, prize, prize.attack, "roll to disarm")
            ours = contests.disarming(self.actor, self.foe, table, strike, strike.attack, "roll to keep hold")
            if self._loses_in_return(theirs, ours):
                self.actor = with_effect(self.scene, self.actor, disarmed_effect(strike))
                return f"{name} fails to disarm {foe}, and is disarmed in return ({strike.name})."
        return f"{name} fails to disarm {foe}."

    def _grapple(self, won: bool) -> str:
        """It begins a grapple or goes on with one, and hurts as an unarmed strike does."""
        if not won:
            return f"{self.actor.name} fails to get a hold on {self.foe.name}."
        self.actor = holds.locked(self.scene, self.actor, self.foe)
        self.foe = holds.locked(self.scene, self.foe, self.actor)
        self._wound(contests.bare_hands(self.actor, self.scene.table), 1)
        return f"{self.actor.name} grapples {self.foe.name}, for {self.damage} damage."

    def _pin(self, won: bool) -> str:
        if not won:
            return f"{self.actor.name} fails to pin {self.foe.name}."
        self.foe = with_effect(self.scene, self.foe, holds.PINNED.but(source=self.actor.name))
        return f"{self.actor.name} pins {self.foe.name}."

    def _escape(self, won: bool) -> str:
        actor, foe = self.actor, self.foe
        if not won:
            return f"{actor.name} fails to escape from {foe.name}."
        if holds.PINNED.key in actor.effects:
            self.actor = holds.locked(self.scene, without_effect(actor, holds.PINNED.name), foe)
            return f"{actor.name} breaks {foe.name}'s pin, but is still grappling."
        self.actor, self.foe = holds.parted(self.scene, actor, foe), holds.parted(self.scene, foe, actor)
        return f"{actor.name} escapes from {foe.name}."

    def _resolver(self, strike: Strike) -> BlowResolver:
        plan = self.plan
        return BlowResolver(
            self.scene, self.recorder, self.actor, self.foe, strike, plan.terms, 1, plan.shelter
        )

    def _touches(self) -> bool:
        swing = self._resolver(replace(self.plan.strike, touch=True)).swing()
        self.foe = swing.defender
        self._spend_attack()
        return swing.hit

    def _spend_attack(self) -> None:
        self.actor = used_up(self.actor, conditions.ATTACK, attack_on(self.foe.name))

    def _contest(self, own: ContestRoll, other: ContestRoll) -> bool:
        won = contests.wins(self.scene, self.recorder, self.actor, own, self.foe, other)
        self.actor, self.foe = used_up(self.actor, *own.kinds), used_up(self.foe, *other.kinds)
        return won

    def _loses_in_return(self, theirs: ContestRoll, ours: ContestRoll) -> bool:
        """The foe's reaction is rolled for them, as a parry is, so that nobody waits."""
        if helpless(self.foe):
            return False
        self.recorder.add(Step(text=f"{self.foe.name} tries the same in return."))
        return contests.wins(self.scene, self.recorder, self.foe, theirs, self.actor, ours)

    def _wound(self, strike: Strike, times: int) -> None:
        self.damage, self.lasting = self._resolver(strike).damage(times)
        self.actor = used_up(self.actor, conditions.DAMAGE)
        self.foe = take_blow(
            self.scene, self.recorder, used_up(self.foe, conditions.ARMOR), self.damage, self.lasting
        )

    def _gather(self, hand: Hand) -> None:
        """The mover's own dice, as if all went well; and last, just in case, the roll against a reaction."""
        plan, name = self.plan, self.actor.name
        if plan.ally:
            hand.roll(20, f"{name}'s {AID_ROLL}")
        elif plan.contest is None:
            blow.damage_dice(hand, self.actor, plan.strike, plan.strike.multiplier, 1)
        elif not plan.touches or self._gather_touch(hand):
            if not helpless(as_known(self.scene, self.foe)):
                hand.roll(20, f"{name}'s {plan.contest[0].what}")
            if plan.move == Move.GRAPPLE:
                blow.damage_dice(hand, self.actor, contests.bare_hands(self.actor, self.scene.table), 1, 1)
            elif plan.move == Move.TRIP:
                hand.roll_spare(20, f"{name}'s {contests.staying_up(self.actor).what}")
            elif plan.move == Move.DISARM:
                hand.roll_spare(20, f"{name}'s roll to keep hold")

    def _gather_touch(self, hand: Hand) -> bool:
        threat = Threat(self.actor, self.plan.strike, self.plan.shelter)
        return blow.gather_swing(hand, threat, as_known(self.scene, self.foe), 1) is not None
