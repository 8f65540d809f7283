"""Rolling a whole character: the steps of guided creation, taken in one go with sensible choices."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Item, Side
from rules.core.values import name_key
from rules.dice.expression import Face
from rules.elric import benefits, creation, feat_actions, feats, grimoire, training, weapons
from rules.elric.creation import Start, making
from rules.elric.d20 import ElricScene
from rules.elric.gear import Group
from rules.elric.levels import Ability, Path, Save
from rules.elric.origins import RACES, Personality, Race
from rules.elric.sheet import ElricSheet
from rules.elric.spells import LEAST_SCORE_TO_LEARN

Option = TypeVar("Option")

STR, DEX, CON, INT, POW, CHA = Ability
ARMOR_BEST_FIRST = ("Chain shirt", "Scale mail", "Studded leather", "Leather", "Padded")


class Build(NamedTuple):
    name: str
    best_first: tuple[Ability, ...]
    personality: Personality
    path: Path
    odd_save: Save
    side: Side
    group: Group
    weapon: str
    race: Race = Race.HUMAN


SORCERER = Build(
    "sorcerer", (POW, INT, CON, DEX, STR, CHA), Personality.EDUCATED, Path.DEFENSE, Save.REFLEX,
    Side.CHAOS, Group.BLADES, "Longsword", Race.MELNIBONEAN,
)  # fmt: skip
BUILDS = (
    Build("warrior", (STR, CON, DEX, POW, INT, CHA), Personality.TOUGH, Path.OFFENSE, Save.FORTITUDE,
          Side.LAW, Group.BLADES, "Longsword"),
    Build("sea raider", (STR, CON, DEX, INT, CHA, POW), Personality.EXPERIENCED, Path.OFFENSE, Save.REFLEX,
          Side.NEUTRAL, Group.AXES, "Battleaxe"),
    Build("rogue", (DEX, CON, STR, CHA, INT, POW), Personality.QUICK_WITTED, Path.DEFENSE, Save.FORTITUDE,
          Side.NEUTRAL, Group.BLADES, "Rapier"),
    Build("scholar", (INT, CON, STR, CHA, DEX, POW), Personality.EDUCATED, Path.DEFENSE, Save.REFLEX,
          Side.LAW, Group.BLUDGEONS, "Morningstar"),
)  # fmt: skip


class Quick(Start):
    sorcerer: bool = Field(default=True, title="A sorcerer, if the dice allow it")


class Maker:
    """Runs the real actions one after another, so that the shortcut can break no rule."""

    def __init__(self, scene: ElricScene, inputs: Start) -> None:
        self.sheet: ElricSheet = scene.begin_character(inputs.name)
        self.scene = scene
        self.steps: list[Step] = []

    def do(
        self,
        run: Callable[[ElricScene, Any], Outcome],
        inputs: type[ForCharacter] = ForCharacter,
        **chosen: Any,
    ) -> str:
        outcome = run(self.scene.with_sheets([self.sheet]), inputs(character=self.sheet.id, **chosen))
        (sheet,) = outcome.sheets
        assert isinstance(sheet, ElricSheet)
        self.sheet = sheet.settled()
        self.steps += [*outcome.steps, Step(text=outcome.text)]
        return outcome.text

    def pick(self, options: Sequence[Option], what: str) -> Option:
        face = self.scene.dice.roll(len(options), what)
        self.steps.append(Step(text=f"A d{len(options)} picks {what}.", faces=(Face(len(options), face),)))
        return options[face - 1]

    def buy(self, names: Sequence[str]) -> None:
        """Buy and equip the first of these that the purse allows."""
        for ware in filter(None, (self.scene.table.ware(name_key(name)) for name in names)):
            if ware.price is not None and ware.price <= self.sheet.gold:
                bought = self.sheet.with_item(Item(name=ware.name, quantity=ware.bundle))
                bought = bought.but(gold=bought.gold - Decimal(ware.price))
                self.sheet = weapons.equip(bought, self.scene.table, name_key(ware.name))
                self.steps.append(Step(text=f"{bought.name} buys {ware.name} for {ware.price:g} gold."))
                return


def quick_character(scene: ElricScene, inputs: Quick) -> Outcome:
    """Make a whole character by the rules. Rolls of 14, 14 and 13 make a sorcerer; otherwise a d4 chooses."""
    maker = Maker(scene, inputs)
    maker.do(creation.roll_abilities)
    rolls = sorted(making(maker.sheet).rolls, reverse=True)
    gifted = rolls[1] + RACES[Race.MELNIBONEAN].adjustments[INT] >= LEAST_SCORE_TO_LEARN
    # A Melnibonéan loses 4 Constitution, and with it 4 hit points.
    build = (
        SORCERER
        if inputs.sorcerer and gifted and rolls[2] >= 13
        else maker.pick(BUILDS, "the kind of character")
    )
    maker.do(creation.arrange, creation.Arrange, **dict(zip(build.best_first, rolls, strict=True)))
    maker.do(creation.choose_race, creation.ChooseRace, race=build.race)
    maker.do(
        creation.choose_personality,
        creation.ChoosePersonality,
        personality=build.personality,
        weapon_group=build.group,
        language="High Speech",
    )
    maker.do(creation.choose_path, creation.ChoosePath, path=build.path, odd_save=build.odd_save)
    maker.do(creation.favor, creation.Favor, side=build.side)
    _spend(maker, build)
    for wanted in (
        [build.weapon, "Dagger"],
        ARMOR_BEST_FIRST,
        ["Heavy wooden shield", "Light wooden shield"],
    ):
        maker.buy(wanted)
    text = maker.do(creation.finish)
    return Outcome(
        text=f"{scene.actor.name} rolls up a {build.name}. {text}",
        steps=maker.steps[:-1],
        sheets=[maker.sheet],
        about=[maker.sheet.id],
        result={"character": maker.sheet.id},
    )


def _spend(maker: Maker, build: Build) -> None:
    for _ in range(maker.sheet.alignment.benefits(Side.NEUTRAL)):
        maker.do(
            benefits.spend_neutral, benefits.SpendNeutral, ability=benefits.lowest_abilities(maker.sheet)[0]
        )
    if law := maker.sheet.alignment.benefits(Side.LAW):
        maker.do(benefits.spend_law, benefits.SpendLaw, skill=maker.sheet.favored_skills[0], ranks=law)
    if not grimoire.why_no_learning(maker.sheet):
        for spell in sorted(maker.scene.table.learnable().values(), key=lambda spell: spell.lowest_level)[:3]:
            maker.do(grimoire.learn_spell, grimoire.LearnSpell, spell=spell.name)
    nimble = build.best_first[0] == DEX
    wanted = [feats.FINESSE] * nimble + [feats.TOUGHNESS, feats.weapon_focus(build.weapon)]
    for feat in wanted[: maker.sheet.feat_picks]:
        maker.do(feat_actions.take_feat, feat_actions.ChooseFeat, feat=feat.name)
    maker.do(training.spend_usually)
