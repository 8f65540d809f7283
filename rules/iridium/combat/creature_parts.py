"""A creature's skills and spells, as the GM writes them."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from rules.core.effects import ENCOUNTER_ENDS, MAX_PARTS, Bonus, Effect, Key, Rounds, Tick, effect_key
from rules.core.values import Frozen, Modifier, Name
from rules.iridium.data.effects import KINDS
from rules.iridium.data.names import Attribute, Difficulty, Percent
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell, TargetCount
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import listed

MODIFIABLE: list[Any] = [*KINDS, *map(effect_key, Attribute)]
RESTRICTIONS: list[Any] = list(IridiumSheet.RESTRICTIONS)


def _one_of(known: list[str]) -> AfterValidator:
    def check(key: str) -> str:
        if key not in known:
            raise ValueError(f"Choose one of: {listed(known, 'or')}.")
        return key

    return AfterValidator(check)


Modifiable = Annotated[Key, _one_of(MODIFIABLE), Field(json_schema_extra={"enum": MODIFIABLE})]
Restriction = Annotated[Key, _one_of(RESTRICTIONS), Field(json_schema_extra={"enum": RESTRICTIONS})]


class CreatureSkill(Frozen):
    name: Name = Field(title="Skill")
    percent: Percent = Field(title="Percent")


class CreatureBonus(Frozen):
    to: Modifiable = Field(title="To")
    amount: Modifier = Field(title="Amount", description="Such as 10 or -20.")


class CreatureEffect(Frozen):
    """A bestiary serves many campaigns, so this names nothing that only one of them has."""

    name: Name | None = Field(default=None, title="Name", description="The spell's, unless given.")
    rounds: Rounds | None = Field(default=None, description="With none, it ends with the encounter.")
    bonuses: list[CreatureBonus] = Field(default=[], max_length=MAX_PARTS, title="Bonuses and penalties")
    restrictions: list[Restriction] = Field(default=[], max_length=MAX_PARTS)
    damage: DiceText = Field(default="", title="Damage each round")

    def as_effect(self, spell_name: str) -> Effect:
        return Effect(
            name=self.name or spell_name,
            rounds=self.rounds,
            ends_on=() if self.rounds else (ENCOUNTER_ENDS,),
            bonuses=tuple(Bonus(to=bonus.to, amount=bonus.amount) for bonus in self.bonuses),
            restrictions=tuple(dict.fromkeys(self.restrictions)),
            each_round=Tick(damage=self.damage) if self.damage else None,
        )


class CreatureSpell(Frozen):
    name: Name = Field(title="Spell")
    difficulty: Difficulty = Field(default=Difficulty.AVERAGE, title="Difficulty")
    targets: TargetCount | None = Field(default=None, title="Most targets")
    damage: DiceText = Field(default="", title="Damage dice")
    healing: DiceText = Field(default="", title="Healing dice")
    leaves: CreatureEffect | None = Field(default=None, title="An effect that it leaves")

    def as_spell(self) -> Spell:
        return Spell(
            name=self.name,
            difficulty=self.difficulty,
            targets=self.targets,
            damage=self.damage,
            healing=self.healing or None,
            leaves=self.leaves.as_effect(self.name) if self.leaves else None,
        )
