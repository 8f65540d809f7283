"""Guided creation. Dice are rolled once; every choice that no die follows from can be changed."""

from collections import Counter
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter, MaybePerson
from rules.core.alignment import Side
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Stage
from rules.core.values import Line, Name
from rules.dice.notation import parse
from rules.elric.combat.gear import with_gear_equipped
from rules.elric.creation.progress import GuidedStep, creation_state, has_spent, ready_for, rebuilt
from rules.elric.creation.wording import saves_text
from rules.elric.data.equipment import Group
from rules.elric.data.levels import Ability, Path, Save
from rules.elric.data.origins import PERSONALITIES, Calling, Personality, Race
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Making
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.wording import counted, entry_news, listed

ABILITY_DICE = "4d6dl1"
FAVOR_DICE = "1d3"
GOLD_DICE = "4d4x10"

Rolled = Annotated[int, Field(ge=3, le=18)]


def _changed(before: ElricSheet, after: ElricSheet, text: str) -> Outcome:
    again = " Skill points, feats and benefits are there to spend afresh." if has_spent(before) else ""
    return Outcome(text=text + again, sheets=[rebuilt(after)])


class Start(MaybePerson):
    name: Name = Field(title="Name")


def start(scene: ElricScene, inputs: Start) -> Outcome:
    """Begin a character, to be made step by step."""
    sheet = scene.begin_character(inputs.name, person=inputs.person).but(making=Making())
    text = f"{scene.actor.name} begins a new character, {sheet.name}."
    return Outcome(text=text, sheets=[sheet], about=[sheet.id], result={"character": sheet.id})


def roll_abilities(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Roll 4d6 and drop the lowest, six times. This is done once."""
    sheet = scene.sheets[inputs.character]
    if creation_state(sheet).rolls:
        raise Refusal(f"{sheet.name}'s abilities are already rolled.")
    rolls = [parse(ABILITY_DICE).roll(scene.dice, f"ability score {n} of 6") for n in range(1, 7)]
    totals = tuple(roll.total for roll in rolls)
    return Outcome(
        text=f"{sheet.name} rolls {listed(map(str, totals))} for abilities.",
        steps=[
            Step(text=f"4d6, less the lowest: {r.total}.", by=sheet.id, faces=r.faces, total=r.total)
            for r in rolls
        ],
        sheets=[sheet.but(making=creation_state(sheet).but(rolls=totals))],
    )


class Arrange(ForCharacter):
    strength: Rolled = Field(title="Strength", description="Hitting and damage, hand to hand.")
    dexterity: Rolled = Field(title="Dexterity", description="Parries, initiative and missiles.")
    constitution: Rolled = Field(title="Constitution", description="Your hit points, at every level.")
    intelligence: Rolled = Field(title="Intelligence", description="Skill points. Spells need 16.")
    power: Rolled = Field(title="Power", description="Your magic points. Spells need 16.")
    charisma: Rolled = Field(title="Charisma", description="Talking your way in, and out.")


def arrange(scene: ElricScene, inputs: Arrange) -> Outcome:
    """Give each of the six rolls to one ability."""
    sheet = ready_for(scene, inputs, GuidedStep.ARRANGE)
    state, scores = creation_state(sheet), inputs.model_dump(exclude={"character"})
    if unused := Counter(state.rolls) - Counter(scores.values()):
        surplus = Counter(scores.values()) - Counter(state.rolls)
        field = next(name for name, score in scores.items() if score in surplus)
        raise Refusal(f"Use each roll once. Not yet used: {listed(map(str, unused.elements()))}.", field)
    told = listed(f"{ability.label} {scores[ability]}" for ability in Ability)
    return _changed(
        sheet, sheet.but(making=state.but(arranged=scores)), f"{sheet.name} arranges the rolls: {told}."
    )


class ChooseRace(ForCharacter):
    race: Race = Field(title="Race")


def choose_race(scene: ElricScene, inputs: ChooseRace) -> Outcome:
    """Choose to be human or Melnibonéan."""
    sheet = ready_for(scene, inputs, GuidedStep.RACE)
    return _changed(sheet, sheet.but(race=inputs.race), f"{sheet.name} is a {inputs.race.label}.")


class ChoosePersonality(ForCharacter):
    personality: Personality = Field(title="Personality")
    weapon_group: Group = Field(title="Weapon group", description="Any other weapon is used at −4.")
    language: Annotated[Line, Field(max_length=40)] = Field(default="", title="Other Language")


def choose_personality(scene: ElricScene, inputs: ChoosePersonality) -> Outcome:
    """Choose a personality, its weapon group and, for the Educated, another language."""
    sheet = ready_for(scene, inputs, GuidedStep.PERSONALITY)
    speaks = PERSONALITIES[inputs.personality].other_language
    if speaks and not inputs.language:
        raise Refusal("Name the other language that an Educated character speaks.", "language")
    after = sheet.but(
        personality=inputs.personality,
        language=inputs.language if speaks else "",
        making=creation_state(sheet).but(weapon_group=inputs.weapon_group),
    )
    text = f"{sheet.name} is {inputs.personality.label}, and trained with {inputs.weapon_group.label}."
    return _changed(sheet, after, text)


class ChoosePath(ForCharacter):
    path: Path = Field(title="Path")
    odd_save: Save = Field(default=Save.FORTITUDE, title="Saves")


def choose_path(scene: ElricScene, inputs: ChoosePath) -> Outcome:
    """Choose a path. `odd_save` is the one poor save of Defense, or the one good save of Offense."""
    sheet = ready_for(scene, inputs, GuidedStep.PATH)
    after = sheet.but(
        path=inputs.path, odd_save=inputs.odd_save, making=creation_state(sheet).but(path_chosen=True)
    )
    text = (
        f"{sheet.name} follows the path of {inputs.path.label}: {saves_text(inputs.path, inputs.odd_save)}."
    )
    return _changed(sheet, after, text)


class Favor(ForCharacter):
    side: Side | None = Field(default=None, title="Alignment to favor")


def favor(scene: ElricScene, inputs: Favor) -> Outcome:
    """Favor an alignment, or none, for good. Rolls 1d3 points in any that is favored, then 4d4 × 10 gold."""
    sheet = ready_for(scene, inputs, GuidedStep.FORTUNE)
    if creation_state(sheet).fortune_rolled:
        raise Refusal(f"{sheet.name}'s starting points and gold are already rolled.")
    steps, told = [], "favors no alignment"
    if side := inputs.side:
        points = parse(FAVOR_DICE).roll(scene.dice, f"starting {side.label} points")
        sheet = sheet.but(
            alignment=sheet.alignment.but(points=sheet.alignment.points.plus(side, points.total))
        )
        told = f"favors {side.label}, gains {counted(points.total, 'point')} of it,"
        steps.append(
            Step(text=f"{side.label} points, 1d3.", by=sheet.id, faces=points.faces, total=points.total)
        )
    gold = parse(GOLD_DICE).roll(scene.dice, "starting gold")
    steps.append(Step(text="Gold, 4d4 × 10.", by=sheet.id, faces=gold.faces, total=gold.total))
    after = sheet.but(
        favored=side,
        gold=sheet.gold + Decimal(gold.total),
        making=creation_state(sheet).but(fortune_rolled=True),
    )
    return Outcome(
        text=f"{sheet.name} {told} and starts with {gold.total} gold.", steps=steps, sheets=[after]
    )


class MarkCalling(ForCharacter):
    calling: Calling = Field(title="Calling")


def mark_calling(scene: ElricScene, inputs: MarkCalling) -> Outcome:
    """Mark a character a Daityan Wizard, Paladin or Cleric, who may start with spells in any case."""
    sheet = scene.sheets[inputs.character]
    return Outcome(
        text=f"{sheet.name} is a {inputs.calling.label}.", sheets=[sheet.but(calling=inputs.calling)]
    )


def spend_afresh(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Take back the skill points, feats, spells and benefits spent so far. Nothing is rolled again."""
    sheet = ready_for(scene, inputs, GuidedStep.FINISH)
    if not has_spent(sheet):
        raise Refusal(f"{sheet.name} has spent nothing yet.")
    return Outcome(
        text=f"{sheet.name}'s skill points, feats and benefits are there to spend afresh.",
        sheets=[rebuilt(sheet)],
    )


def finish(scene: ElricScene, inputs: ForCharacter) -> Outcome:
    """Finish the character, who puts on the gear bought. Whatever is unspent waits on the sheet."""
    sheet = scene.finish_character(
        with_gear_equipped(ready_for(scene, inputs, GuidedStep.FINISH), scene.table).but(making=None)
    )
    news = entry_news(sheet) if sheet.stage == Stage.ACTIVE else "waits for the GM's approval"
    return Outcome(
        text=f"{sheet.name} ({sheet.summary}) {news}.", sheets=[sheet], result={"character": sheet.id}
    )
