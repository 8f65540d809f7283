"""Rolling a whole character: the steps of guided creation, taken in one go with sensible choices."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.alignment import Side
from rules.core.outcome import Outcome, Step
from rules.core.values import name_key
from rules.dice.expression import Face
from rules.elric.creation.choices import (
    Arrange,
    ChoosePath,
    ChoosePersonality,
    ChooseRace,
    Favor,
    Start,
    arrange,
    choose_path,
    choose_personality,
    choose_race,
    favor,
    finish,
    roll_abilities,
)
from rules.elric.creation.progress import creation_state
from rules.elric.data import feats
from rules.elric.data.equipment import Group
from rules.elric.data.levels import Ability, Path, Save
from rules.elric.data.origins import RACES, Personality, Race
from rules.elric.data.spells import LEAST_SCORE_TO_LEARN
from rules.elric.growth import benefits, taking_feats, training
from rules.elric.magic import grimoire
from rules.elric.magic.melnibonean import why_not_ready
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.gear import shop

Option = TypeVar("Option")

STR, DEX, CON, INT, POW, CHA = Ability
ARMOR_BEST_FIRST = ("Chain shirt", "Scale mail", "Studded leather", "Leather", "Padded")


class Archetype(NamedTuple):
    name: str
    best_first: tuple[Ability, ...]
    personality: Personality
    path: Path
    odd_save: Save
    side: Side
    group: Group
    weapon: str
    race: Race = Race.HUMAN


SORCERER = Archetype(
    "sorcerer", (POW, INT, CON, DEX, STR, CHA), Personality.EDUCATED, Path.DEFENSE, Save.REFLEX,
    Side.CHAOS, Group.BLADES, "Longsword", Race.MELNIBONEAN,
)  # fmt: skip
ARCHETYPES = (
    Archetype("warrior", (STR, CON, DEX, POW, INT, CHA), Personality.TOUGH, Path.OFFENSE, Save.FORTITUDE,
              Side.LAW, Group.BLADES, "Longsword"),
    Archetype("sea raider", (STR, CON, DEX, INT, CHA, POW), Personality.EXPERIENCED, Path.OFFENSE,
              Save.REFLEX, Side.NEUTRAL, Group.AXES, "Battleaxe"),
    Archetype("rogue", (DEX, CON, STR, CHA, INT, POW), Personality.QUICK_WITTED, Path.DEFENSE,
              Save.FORTITUDE, Side.NEUTRAL, Group.BLADES, "Rapier"),
    Archetype("scholar", (INT, CON, STR, CHA, DEX, POW), Personality.EDUCATED, Path.DEFENSE, Save.REFLEX,
              Side.LAW, Group.BLUDGEONS, "Morningstar"),
)  # fmt: skip


class Quick(Start):
    sorcerer: bool = Field(default=True, title="A sorcerer, if the dice allow it")


class QuickCreator:
    """Runs the real actions one after another, so that the shortcut can break no rule."""

    def __init__(self, scene: ElricScene, inputs: Start) -> None:
        self.sheet: ElricSheet = scene.begin_character(inputs.name, person=inputs.person)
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
        self.steps.append(
            Step(text=f"A d{len(options)} picks {what}.", by=self.sheet.id, faces=(Face(len(options), face),))
        )
        return options[face - 1]

    def buy(self, names: Sequence[str]) -> None:
        """Buy the first of these that the purse allows."""
        for ware in filter(None, (self.scene.table.ware(name_key(name)) for name in names)):
            if ware.price is not None and ware.price <= self.sheet.gold:
                self.do(shop.buy, shop.Buy, item=ware.name)
                return


def quick_character(scene: ElricScene, inputs: Quick) -> Outcome:
    """Make a whole character by the rules. Rolls of 14, 14 and 13 make a sorcerer; otherwise a d4 chooses."""
    creator = QuickCreator(scene, inputs)
    creator.do(roll_abilities)
    rolls = sorted(creation_state(creator.sheet).rolls, reverse=True)
    gifted = rolls[1] + RACES[Race.MELNIBONEAN].adjustments[INT] >= LEAST_SCORE_TO_LEARN
    # A Melnibonéan loses 4 Constitution, and with it 4 hit points.
    archetype = (
        SORCERER
        if inputs.sorcerer and gifted and rolls[2] >= 13
        else creator.pick(ARCHETYPES, "the kind of character")
    )
    creator.do(arrange, Arrange, **dict(zip(archetype.best_first, rolls, strict=True)))
    creator.do(choose_race, ChooseRace, race=archetype.race)
    creator.do(
        choose_personality,
        ChoosePersonality,
        personality=archetype.personality,
        weapon_group=archetype.group,
        language="High Speech",
    )
    creator.do(choose_path, ChoosePath, path=archetype.path, odd_save=archetype.odd_save)
    creator.do(favor, Favor, side=archetype.side)
    _spend(creator, archetype)
    for wanted in (
        [archetype.weapon, "Dagger"],
        ARMOR_BEST_FIRST,
        ["Heavy wooden shield", "Light wooden shield"],
    ):
        creator.buy(wanted)
    text = creator.do(finish)
    return Outcome(
        text=f"{scene.actor.name} rolls up a {archetype.name}. {text}",
        steps=creator.steps[:-1],
        sheets=[creator.sheet],
        about=[creator.sheet.id],
        result={"character": creator.sheet.id},
    )


def _spend(creator: QuickCreator, archetype: Archetype) -> None:
    for _ in range(creator.sheet.alignment.benefits(Side.NEUTRAL)):
        creator.do(
            benefits.spend_neutral, benefits.SpendNeutral, ability=benefits.lowest_abilities(creator.sheet)[0]
        )
    if law := creator.sheet.alignment.benefits(Side.LAW):
        creator.do(benefits.spend_law, benefits.SpendLaw, skill=creator.sheet.favored_skills[0], ranks=law)
    if not grimoire.why_no_learning(creator.sheet):
        offered = creator.scene.table.as_players_know().learnable()
        usable = [s for s in offered.values() if not why_not_ready(creator.sheet, s)]
        for spell in sorted(usable, key=lambda spell: spell.lowest_level)[:3]:
            creator.do(grimoire.learn_spell, grimoire.LearnSpell, spell=spell.name)
    nimble = archetype.best_first[0] == DEX
    # A GM may have made the weapon into something else, and then there is no focus on it.
    armed = archetype.weapon in taking_feats.weapon_names(creator.scene.table)
    wanted = [feats.FINESSE, feats.TOUGHNESS] if nimble else [feats.TOUGHNESS]
    if armed:
        wanted.append(feats.weapon_focus(archetype.weapon))
    for feat in wanted[: creator.sheet.feat_picks]:
        creator.do(taking_feats.take_feat, taking_feats.ChooseFeat, feat=feat.name)
    creator.do(training.spend_usually)
