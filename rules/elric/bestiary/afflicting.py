"""What a special attack leaves on one who fails the save."""

from dataclasses import dataclass, field

from rules.core.effects import LONGEST, MAX_EFFECTS, NO_ATTACKS, NO_SPELLS, Bonus, Effect
from rules.core.outcome import Step
from rules.core.sheet import Status
from rules.core.values import name_key
from rules.dice.notation import parse
from rules.elric.afflictions.ability_damage import can_be_damaged, damage_name, with_ability_damage
from rules.elric.afflictions.negative_levels import with_negative_levels
from rules.elric.checks.d20 import StepRecorder
from rules.elric.combat.resistance import immune, immune_to_condition
from rules.elric.combat.wording import fate_text
from rules.elric.creature_traits import Affliction, ability_losses
from rules.elric.data import immunities
from rules.elric.data.conditions import ATTACK, CONDITIONS, PARRY
from rules.elric.data.levels import Save
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.effects.applying import with_effect, worsened
from rules.shared.support.wording import counted, listed

# What the built-in creatures inflict, beyond the standard conditions. Any other name is only a reminder.
INFLICTED = {
    effect.key: effect
    for effect in (
        Effect(name="Repelled", restrictions=(NO_ATTACKS, NO_SPELLS)),
        Effect(name="Slowed", bonuses=tuple(Bonus(to=to, amount=-1) for to in (ATTACK, PARRY, Save.REFLEX))),
        Effect(name="Tormented", bonuses=(Bonus(to=ATTACK, amount=-2), Bonus(to=PARRY, amount=-4))),
        Effect(name="Unnerved", bonuses=(Bonus(to=ATTACK, amount=-2),)),
    )
}


def check_room_for(sheet: ElricSheet, affliction: Affliction, extra: int = 0) -> None:
    """Before any die is drawn. Negative levels are two effects."""
    needed = len(ability_losses(affliction.ability_damage)) + bool(affliction.condition) + extra
    if affliction.negative_levels:
        needed += 2
    if len(sheet.effects) + needed > MAX_EFFECTS:
        raise Refusal(f"{sheet.name} has too many effects to take more. End some.", "targets")


@dataclass(slots=True)
class Afflicter:
    scene: ElricScene
    recorder: StepRecorder
    source: str = ""
    sentences: list[str] = field(default_factory=list)

    def roll(self, dice: str, what: str) -> int:
        """Everyone sees the faces, and only GMs what is added to them."""
        rolled = parse(dice).roll(self.scene.dice, what.lower())
        step = Step(text=f"{what}, {dice}: {rolled.total}.", faces=rolled.faces, total=rolled.total)
        if rolled.faces:
            self.recorder.add(step, public_text=f"{what}.")
        return max(0, rolled.total)

    def spare(self, sheet: ElricSheet) -> None:
        self.recorder.gm_steps.append(Step(text=f"{sheet.name} is immune."))

    def afflict(self, before: ElricSheet, affliction: Affliction) -> ElricSheet:
        if before.status == Status.DEAD:
            return before
        sheet, gains = before, []
        for dice, ability in ability_losses(affliction.ability_damage):
            if can_be_damaged(sheet, ability):
                points = max(1, self.roll(dice, f"{sheet.name}'s {damage_name(ability)}"))
                sheet = with_ability_damage(self.scene, sheet, ability, points)
                gains.append(f"takes {points} {damage_name(ability)}")
        if affliction.negative_levels and not immune(sheet, immunities.ENERGY_DRAIN):
            sheet = with_negative_levels(self.scene, sheet, affliction.negative_levels)
            gains.append(f"gains {counted(affliction.negative_levels, 'negative level')}")
        if effect := self._effect(sheet, affliction):
            sheet = with_effect(self.scene, sheet, effect)
            lasting = f" for {counted(effect.rounds, 'round')}" if effect.rounds else ""
            gains.append(f"gains {effect.name}{lasting}")
        sheet = sheet.but(slain=sheet.slain or affliction.deadly).settled()
        told = f"{sheet.name} {listed(gains)}." if gains else ""
        if told := (told + fate_text(before, sheet)).strip():
            self.sentences.append(told)
        return sheet

    def _effect(self, sheet: ElricSheet, affliction: Affliction) -> Effect | None:
        if affliction.condition is None:
            return None
        level = (sheet.statblock and sheet.statblock.hit_dice) or sheet.level
        name = "Panicked" if level <= affliction.panics_up_to else affliction.condition
        key = name_key(name)
        if immune_to_condition(sheet, key):
            self.spare(sheet)
            return None
        rounds = None
        if affliction.rounds:
            rounds = min(LONGEST, max(1, self.roll(affliction.rounds, f"Rounds for {sheet.name}")))
        if key in CONDITIONS:
            effect = Effect(name=CONDITIONS[key].name)
        else:
            effect = self.scene.table.kept_effects.get(key) or INFLICTED.get(key) or Effect(name=name)
        return worsened(sheet, effect).but(source=self.source, rounds=rounds or effect.rounds)
