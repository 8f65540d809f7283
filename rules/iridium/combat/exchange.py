"""The dice of one attack, in the order that the rules draw them."""

from typing import Literal

from rules.dice.notation import parse
from rules.dice.source import Hand
from rules.iridium.checks.percentile import roll_dice, roll_under
from rules.iridium.checks.step_log import StepLog, status_news
from rules.iridium.combat import gear
from rules.iridium.combat.blow import Blow
from rules.iridium.combat.gear import Weapon
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import MAX_BONUS, MAX_LEVEL, USES_PER_LEVEL

LEVEL_BONUS = "1d20"

Ending = Literal["miss", "blocked", "deflected", "through"]
ENDINGS: dict[Ending, str] = {
    "miss": "and misses",
    "blocked": "but {defender} blocks",
    "deflected": "but the armor turns the blow",
    "through": "and deals {damage} damage",
}


def _levels_up(sheet: IridiumSheet, weapon: Weapon) -> bool:
    return sheet.experience_with(weapon.name).points + 1 >= USES_PER_LEVEL


def _new_level(sheet: IridiumSheet, weapon: Weapon) -> str:
    return f"{sheet.name}'s new level with {weapon.name}"


class Exchange:
    """Holds the two sheets as the attack changes them."""

    def __init__(self, blow: Blow) -> None:
        self.blow = blow
        self.scene = blow.scene
        self.attacker = gear.drawing(blow.attacker, self.scene.table, blow.weapon)
        self.defender = blow.defender
        self.damage = 0
        self.log = StepLog()
        self.news: dict[str, list[str]] = {blow.attacker.id: [], blow.defender.id: []}

    def resolve(self) -> Ending:
        blow = self.blow
        self.scene.dice.gather(self._gather)
        self._shoot()
        ending = self._strike()
        self.attacker = self._practise(self.attacker, blow.weapon)
        if blow.guard and ending != "miss":
            self.defender = self._practise(self.defender, blow.guard)
        return ending

    def sentence(self, ending: Ending) -> str:
        blow = self.blow
        result = ENDINGS[ending].format(defender=blow.defender.name, damage=self.damage)
        how = f"{blow.weapon.name}, {blow.maneuver.label}"
        return f"{blow.attacker.name} attacks {blow.defender.name} ({how}) {result}."

    @property
    def _to_hit(self) -> str:
        return f"{self.blow.attacker.name}'s attack"

    @property
    def _to_breach(self) -> str:
        return f"breaching {self.blow.defender.name}'s armor" if self.blow.known else "breaching any armor"

    def _gather(self, hand: Hand) -> None:
        """The attacker's dice, as if the block failed. Whether a monster has armor is its secret."""
        blow = self.blow
        highest = blow.hit.highest_success
        if hand.roll(100, self._to_hit) <= highest:
            may_wound = True
            if not blow.known:
                hand.roll_spare(100, self._to_breach)
            elif blow.armored:
                may_wound = hand.roll(100, self._to_breach) <= highest
            if may_wound:
                parse(blow.weapon.damage).roll(hand, "damage")
        if _levels_up(blow.attacker, blow.weapon):
            parse(LEVEL_BONUS).roll(hand, _new_level(blow.attacker, blow.weapon))

    def hearsay(self, ending: Ending) -> str:
        """What the players are told when just one of the two is hidden."""
        attacker, defender = self.blow.attacker, self.blow.defender
        if attacker.hidden == defender.hidden:
            return ""
        if attacker.hidden:
            seen, who, whom, blocker = defender, "Something unseen", defender.name, defender.name
        else:
            seen, who, whom, blocker = attacker, attacker.name, "something unseen", "it"
        result = ENDINGS[ending].format(defender=blocker, damage=self.damage)
        return " ".join([f"{who} attacks {whom} {result}.", *self.news[seen.id]])

    def _strike(self) -> Ending:
        scene, blow, log = self.scene, self.blow, self.log
        attacker, defender = blow.attacker, blow.defender
        hit = roll_under(scene, attacker, blow.hit, self._to_hit)
        if not log.roll(hit, f"{attacker.name} hits", f"{attacker.name} misses"):
            return "miss"
        if guard := blow.guard:
            block = roll_under(scene, defender, blow.target(defender, guard), f"{defender.name}'s block")
            if log.roll(
                block,
                f"{defender.name} blocks ({guard.name})",
                f"{defender.name} fails to block ({guard.name})",
            ):
                return "blocked"
        if blow.armored:
            breach = roll_under(scene, attacker, blow.hit, self._to_breach)
            if not log.roll(breach, "The armor is breached", "The armor holds"):
                return "deflected"
        self._roll_damage()
        rest = self._wear_armor(self.damage)
        self.defender = log.wound(self.defender, rest)
        self.news[defender.id] += status_news(defender, self.defender)
        return "through"

    def _roll_damage(self) -> None:
        grade = self.blow.grade
        rolled, step = roll_dice(self.scene, self.attacker, self.blow.weapon.damage, "damage")
        self.damage = grade.damage(rolled)
        text = (
            step.text
            if grade.damage_words == "0"
            else f"{step.text}, then {grade.damage_words} for the maneuver"
        )
        if self.attacker.monster:
            self.log.note(self.attacker, text)
            text = "Damage"
        self.log.steps.append(step.but(text=text, total=self.damage))

    def _wear_armor(self, damage: int) -> int:
        """Take damage off Armor Points, and return the rest."""
        sheet = self.defender
        if sheet.statblock:
            had = sheet.statblock.armor
            if taken := min(damage, had):
                self.log.note(sheet, f"{sheet.name}: Armor Points {had} → {had - taken}")
                self.defender = sheet.but(statblock=sheet.statblock.but(armor=had - taken))
            return damage - taken
        for piece in gear.worn_armor(sheet, self.scene.table):
            if taken := min(damage, piece.left):
                damage -= taken
                self.defender = self.defender.with_used(piece.item.but(wear=piece.item.wear + taken))
                self.log.note(sheet, f"{piece.item.name}: Armor Points {piece.left} → {piece.left - taken}")
                if taken == piece.left:
                    self.news[sheet.id].append(f"{sheet.name}'s armor is destroyed: {piece.item.name}.")
        return damage

    def _shoot(self) -> None:
        if lines := self.attacker.items_called(self.blow.weapon.ammunition):
            shots = lines[0]
            self.attacker = self.attacker.with_item(shots.but(quantity=shots.quantity - 1))
            if not gear.shots_left(self.attacker, self.blow.weapon):
                self.news[self.attacker.id].append(f"{self.attacker.name} is out of {shots.name.lower()}.")

    def _practise(self, sheet: IridiumSheet, weapon: Weapon) -> IridiumSheet:
        """Each use earns a point, hit or miss. A monster's bonus is the GM's to set."""
        if sheet.monster:
            return sheet
        record = sheet.experience_with(weapon.name)
        if not _levels_up(sheet, weapon):
            return sheet.with_weapons(record.but(points=record.points + 1))
        gain, step = roll_dice(self.scene, sheet, LEVEL_BONUS, _new_level(sheet, weapon))
        self.log.steps.append(step)
        record = record.but(
            points=0, level=min(record.level + 1, MAX_LEVEL), bonus=min(record.bonus + gain, MAX_BONUS)
        )
        self.news[sheet.id].append(
            f"{sheet.name} reaches level {record.level} with {weapon.name}: bonus +{record.bonus}!"
        )
        return sheet.with_weapons(record)
