"""An attack: hit, block, armor and damage, and what the weapons learn from it."""

from pydantic import Field

from rules.core.action import Overrulable
from rules.core.modifiers import effect_terms
from rules.core.outcome import Outcome, Step
from rules.core.values import Id, Label, name_key
from rules.dice.notation import parse
from rules.dice.source import Hand
from rules.errors import Refusal
from rules.iridium.checks.percentile import refuse_if_dead, roll_dice, roll_under
from rules.iridium.checks.rolls import SituationalModifier
from rules.iridium.checks.step_log import StepLog, status_news
from rules.iridium.combat import gear
from rules.iridium.combat.gear import Weapon
from rules.iridium.combat.planned_attack import Ending, PlannedAttack
from rules.iridium.combat.weapon_experience import LEVEL_BONUS, count_use, next_use_levels_up
from rules.iridium.combat.wording import (
    attack_text,
    breach_purpose,
    hit_purpose,
    level_purpose,
    unseen_attack_text,
)
from rules.iridium.data.effects import ARMOR, DAMAGE
from rules.iridium.data.names import Difficulty
from rules.iridium.sheet import MAX_WEAPONS, IridiumSheet
from rules.iridium.sheet_parts import LastAttack
from rules.iridium.table import IridiumScene
from rules.shared.effects.applying import used_up
from rules.shared.support.wording import modifier_note


class AttackInputs(Overrulable):
    target: Id = Field(title="Target")
    weapon: Label | None = Field(default=None, title="Weapon")
    maneuver: Difficulty = Field(default=Difficulty.AVERAGE, title="Maneuver")
    modifier: SituationalModifier = 0


def attack(scene: IridiumScene, inputs: AttackInputs) -> Outcome:
    """Attack a `target` with a `weapon` and a `maneuver`. The defender blocks with their standing choice.

    Dice: hit, block, armor, damage, then any weapon level-up, the attacker's first. The result has `damage`,
    before armor takes its share, and `outcome`: `miss`, `blocked`, `deflected` or `through`.
    """
    plan = plan_attack(scene, inputs)
    rolled = AttackRolls(plan)
    ending = rolled.resolve()
    attacker, defender = rolled.attacker, rolled.defender
    # A sheet's changes are public, and this one would name the hidden.
    if not defender.hidden:
        last = LastAttack(
            target=defender.id, weapon=plan.weapon.label, maneuver=plan.maneuver, modifier=plan.modifier
        )
        attacker = attacker.but(last_attack=last)
    sentences = [
        attack_text(plan, ending, rolled.damage),
        *rolled.news[defender.id],
        *rolled.news[attacker.id],
    ]
    return Outcome(
        text=" ".join(sentences) + modifier_note(inputs.modifier),
        steps=rolled.log.steps,
        gm_steps=rolled.log.gm_steps,
        result={"success": ending == "through", "outcome": ending, "damage": rolled.damage},
        sheets=[attacker, defender],
        about=[defender.id],
        announcement=unseen_attack_text(plan, ending, rolled.damage, rolled.news),
    )


class AttackRolls:
    """Draws one attack's dice in the book's order, and holds the two sheets as they change."""

    def __init__(self, plan: PlannedAttack) -> None:
        self.plan = plan
        self.scene = plan.scene
        self.attacker = gear.draw_weapon(plan.attacker, self.scene.table, plan.weapon)
        self.defender = plan.defender
        self.damage = 0
        self.log = StepLog()
        self.news: dict[str, list[str]] = {plan.attacker.id: [], plan.defender.id: []}

    def resolve(self) -> Ending:
        self.scene.dice.gather(self._ask_for_attackers_dice)
        self._spend_ammunition()
        ending = self._strike()
        self.attacker = used_up(self.attacker, *self.plan.hit_target.kinds)
        self.attacker = self._count_use(self.attacker, self.plan.weapon)
        if self.plan.blocking_weapon and ending != "miss":
            self.defender = self._count_use(self.defender, self.plan.blocking_weapon)
        return ending

    def _strike(self) -> Ending:
        if not self._hits():
            return "miss"
        if self._is_blocked():
            return "blocked"
        self.defender = used_up(self.defender, ARMOR)
        if self.plan.armored and not self._breaches_armor():
            return "deflected"
        self.damage = self._roll_damage()
        past_armor = self._past_armor(self.damage)
        self.defender = self.log.wound(self.defender, past_armor)
        self.news[self.defender.id] += status_news(self.plan.defender, self.defender)
        return "through"

    def _hits(self) -> bool:
        attacker = self.plan.attacker
        roll = roll_under(self.scene, attacker, self.plan.hit_target, hit_purpose(self.plan))
        return self.log.roll(roll, f"{attacker.name} hits", f"{attacker.name} misses")

    def _is_blocked(self) -> bool:
        weapon = self.plan.blocking_weapon
        if weapon is None:
            return False
        name = self.defender.name
        roll = roll_under(self.scene, self.defender, self.plan.block_target(weapon), f"{name}'s block")
        self.defender = used_up(self.defender, *roll.target.kinds)
        return self.log.roll(
            roll, f"{name} blocks ({weapon.label})", f"{name} fails to block ({weapon.label})"
        )

    def _breaches_armor(self) -> bool:
        roll = roll_under(self.scene, self.plan.attacker, self.plan.hit_target, breach_purpose(self.plan))
        return self.log.roll(roll, "The armor is breached", "The armor holds")

    def _roll_damage(self) -> int:
        maneuver = self.plan.maneuver_rules
        rolled, step = roll_dice(self.scene, self.attacker, self.plan.weapon.damage, "damage")
        damage = maneuver.damage(rolled + self.plan.damage_bonus)
        self.attacker = used_up(self.attacker, DAMAGE)
        text, terms = step.text, self.plan.damage_terms
        if maneuver.damage_words != "0":
            text += f", then {maneuver.damage_words} for the maneuver"
        if self.attacker.monster:
            self.log.gm_steps.append(Step(text=text, terms=terms))
            text, terms = "Damage", ()
        self.log.steps.append(step.but(text=text, terms=terms, total=damage))
        return damage

    def _past_armor(self, damage: int) -> int:
        """Armor Points from an effect take damage first, and never wear. A penalty sets worn ones aside."""
        sheet = self.plan.defender
        terms = effect_terms(sheet, ARMOR)
        stopped = min(damage, gear.modified_armor(sheet, self.scene.table))
        warded = min(stopped, max(0, sum(term.amount for term in terms)))
        for name, amount in terms:
            self.log.note(sheet, f"{name}: Armor Points {amount:+}")
        self._wear_armor(stopped - warded)
        return damage - stopped

    def _wear_armor(self, damage: int) -> None:
        sheet = self.defender
        if sheet.statblock:
            had = sheet.statblock.armor
            taken = min(damage, had)
            if taken:
                self.log.note(sheet, f"{sheet.name}: Armor Points {had} → {had - taken}")
                self.defender = sheet.but(statblock=sheet.statblock.but(armor=had - taken))
            return
        for piece in gear.worn_armor(sheet, self.scene.table):
            taken = min(damage, piece.left)
            if not taken:
                continue
            damage -= taken
            self.defender = self.defender.with_used(piece.item.but(wear=piece.item.wear + taken))
            self.log.note(sheet, f"{piece.item.name}: Armor Points {piece.left} → {piece.left - taken}")
            if taken == piece.left and not sheet.monster:
                self.news[sheet.id].append(f"{sheet.name}'s armor is destroyed: {piece.item.name}.")

    def _spend_ammunition(self) -> None:
        lines = self.attacker.items_called(self.plan.weapon.ammunition)
        if not lines:
            return
        shots = lines[0]
        self.attacker = self.attacker.with_item(shots.but(quantity=shots.quantity - 1))
        if not (gear.shots_left(self.attacker, self.plan.weapon) or self.attacker.monster):
            self.news[self.attacker.id].append(f"{self.attacker.name} is out of {shots.name.lower()}.")

    def _count_use(self, sheet: IridiumSheet, weapon: Weapon) -> IridiumSheet:
        sheet, news = count_use(self.scene, sheet, weapon, self.log)
        self.news[sheet.id] += news
        return sheet

    def _ask_for_attackers_dice(self, hand: Hand) -> None:
        """The attacker's dice, as if the block failed. Whether a monster has armor is its secret."""
        plan = self.plan
        highest = plan.hit_target.highest_success
        if hand.roll(100, hit_purpose(plan)) <= highest:
            may_wound = True
            if not plan.defense_is_known:
                hand.roll_spare(100, breach_purpose(plan))
            elif plan.armored:
                may_wound = hand.roll(100, breach_purpose(plan)) <= highest
            if may_wound:
                parse(plan.weapon.damage).roll(hand, "damage")
        if next_use_levels_up(plan.attacker, plan.weapon):
            parse(LEVEL_BONUS).roll(hand, level_purpose(plan.attacker, plan.weapon))


def plan_attack(scene: IridiumScene, inputs: AttackInputs) -> PlannedAttack:
    """The attack that the inputs describe. Every refusal comes here, before the first die."""
    attacker, defender = scene.sheet(inputs.character), scene.sheet(inputs.target, "target")
    if defender is attacker:
        raise Refusal("Choose someone else to attack.", "target")
    refuse_if_dead(defender, "target")
    weapon = gear.find_weapon(
        attacker, scene.table, inputs.weapon or gear.usual_weapon(attacker, scene.table).label
    )
    if weapon is None:
        raise Refusal(f"{attacker.name} has no weapon called {inputs.weapon}.", "weapon")
    if reason := gear.out_of_shots(attacker, weapon):
        raise Refusal(reason, "weapon")
    plan = PlannedAttack(scene, attacker, defender, weapon, inputs.maneuver, inputs.modifier)
    for sheet, used in ((attacker, weapon), (defender, plan.blocking_weapon)):
        if used and len(sheet.weapons.keys() | {name_key(used.name)}) > MAX_WEAPONS:
            raise Refusal(
                f"{sheet.name} has experience with {MAX_WEAPONS} kinds of weapon, which is the limit."
            )
    return plan
