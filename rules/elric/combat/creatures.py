"""The GM's creatures."""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.core.game import Creature, SheetUpdate
from rules.core.numbers import fraction_text
from rules.core.outcome import Step
from rules.core.values import Frozen, Paragraph, name_key, number_as_text
from rules.core.view import Row
from rules.dice.notation import parse
from rules.elric.bestiary.wording import attack_text, kind_text, special_attack_text, trait_rows
from rules.elric.creature_traits import CreatureTraits
from rules.elric.data.levels import Ability, modifier
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import AT_RANGE, CreatureAttack, Nature, Statblock
from rules.elric.table import ElricScene, ElricTable
from rules.shared.support.dice_text import DiceText
from rules.shared.support.wording import signed

Score = Annotated[int, Field(ge=0, le=1000)]
SaveBonus = Annotated[int, Field(ge=-100, le=100)]


class Abilities(Frozen):
    strength: Score = Field(default=10, title="Strength")
    dexterity: Score = Field(default=10, title="Dexterity")
    constitution: Score = Field(default=10, title="Constitution")
    intelligence: Score = Field(default=10, title="Intelligence")
    power: Score = Field(default=10, title="Power")
    charisma: Score = Field(default=10, title="Charisma")


class Saves(Frozen):
    fortitude: SaveBonus = Field(default=0, title="Fortitude")
    reflex: SaveBonus = Field(default=0, title="Reflex")
    will: SaveBonus = Field(default=0, title="Will")


class PlainCreature(Creature):
    """Enough for a fight."""

    DESCRIPTIVE = ("abilities", "saves", "notes")

    nature: Nature = Field(
        default=Nature.ORDINARY, title="Nature", description="Killing a demon or an elemental is a deed."
    )
    challenge_rating: float = Field(
        default=1, ge=0, le=100, title="Challenge rating", description="Such as 3, or 1/2."
    )
    hit_points: Annotated[DiceText, Field(min_length=1), BeforeValidator(number_as_text)] = Field(
        default="10", title="Hit points", description="A number, or dice such as 3d8+6, rolled for each one."
    )
    armor: int = Field(
        default=0,
        ge=0,
        le=1000,
        title="Armor",
        description="Worn armor and shield, taken off the damage of each hit.",
    )
    attacks: Annotated[list[CreatureAttack], Field(max_length=12)] = Field(
        default=[],
        title="Attacks",
        description="It parries with the first melee one, adding its Dexterity modifier.",
    )
    abilities: Abilities = Field(default=Abilities(), title="Abilities")
    saves: Saves = Field(default=Saves(), title="Saves")
    notes: Paragraph = Field(default="", title="Notes")


class ElricCreature(CreatureTraits, PlainCreature):
    ELABORATE = tuple(CreatureTraits.model_fields)

    @property
    def kind(self) -> str:
        return self.type.label if self.type else ""

    @property
    def rating(self) -> float:
        return self.challenge_rating

    @property
    def figures(self) -> str:
        nature = [] if self.nature == Nature.ORDINARY else [self.nature.label]
        basics = [f"CR {fraction_text(self.challenge_rating)}", f"{self.hit_points} hit points"]
        if self.armor or not self.natural_armor:
            basics.append(f"armor {self.armor}")
        if self.natural_armor:
            basics.append(f"natural armor {self.natural_armor}")
        return ", ".join(
            [*([kind_text(self)] if self.type else nature), *basics, *map(attack_text, self.attacks)]
        )

    def stat_block(self, table: ElricTable) -> Sequence[Row]:
        abilities = ", ".join(f"{name.title()} {score or '–'}" for name, score in self.abilities)
        dexterity = modifier(self.abilities.dexterity) if self.abilities.dexterity else 0
        melee = [attack for attack in self.attacks if attack.kind not in AT_RANGE] or self.attacks
        natural = table.house.natural_armor.of(self.natural_armor)
        by_routine = sorted(self.attacks, key=_routine)
        rows = [
            Row("Challenge rating", fraction_text(self.challenge_rating)),
            Row("Nature", "" if self.nature == Nature.ORDINARY else self.nature.label),
            Row("Hit points", self.hit_points),
            Row("Initiative", signed(dexterity if self.initiative is None else self.initiative)),
            Row("Parry", signed(melee[0].bonus + dexterity) if melee else ""),
            Row(
                "Armor",
                str(self.armor + natural),
                f"{self.armor} worn, and {natural} of {self.natural_armor} natural",
            ),
            *(
                Row("Full attack", " and ".join(map(attack_text, each)))
                for _, each in groupby(by_routine, _routine)
            ),
            Row("Grapple", "" if self.grapple is None else signed(self.grapple)),
            *(Row(special.name, special_attack_text(special)) for special in self.special_attacks),
            Row("Spells", "; ".join(self.spells), f"Caster level {self.casts_at}"),
            *trait_rows(self),
            Row("Saves", ", ".join(f"{name.title()} {signed(bonus)}" for name, bonus in self.saves)),
            Row("Abilities", abilities),
            Row("Skills", ", ".join(f"{name} {signed(bonus)}" for name, bonus in self.skills.items())),
            Row("Notes", self.notes),
        ]
        return [row for row in rows if row.value]


def _routine(attack: CreatureAttack) -> int:
    return attack.routine or 1


def spawn(scene: ElricScene, blank: ElricSheet, creature: ElricCreature) -> SheetUpdate[ElricSheet]:
    rolled = parse(creature.hit_points).roll(scene.dice, f"{blank.name}'s hit points")
    life = max(1, rolled.total)
    statblock = Statblock(
        nature=creature.nature,
        challenge_rating=creature.challenge_rating,
        armor=creature.armor,
        saves=creature.saves.model_dump(),
        attacks={name_key(attack.name): attack for attack in creature.attacks},
        notes=creature.notes,
        **{name: getattr(creature, name) for name in CreatureTraits.model_fields},
    )
    sheet = blank.but(scores=creature.abilities.model_dump(), statblock=statblock)
    step = Step(text=f"{blank.name} has {life} hit points.", faces=rolled.faces, total=life)
    return SheetUpdate(sheet.with_maximums(life, sheet.scores[Ability.POWER]), gm_steps=[step])
