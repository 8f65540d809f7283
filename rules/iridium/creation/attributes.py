"""The twelve rolls that begin a character."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Stage
from rules.core.values import Frozen, Name
from rules.core.view import Form
from rules.dice.expression import Face
from rules.errors import Forbidden, Refusal
from rules.iridium.data.names import Attribute, Occupation, Percent, Race
from rules.iridium.data.occupations import OCCUPATIONS, open_occupations
from rules.iridium.data.races import with_racial_modifiers
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import CreationProgress
from rules.iridium.table import IridiumHouseRules, IridiumScene
from rules.shared.support.wording import listed

CREATING = (Stage.CREATING,)


class Named(Frozen):
    name: Name = Field(title="Character's name", description="You can change it later.")


class Arrangement(ForCharacter):
    attributes: dict[Attribute, Percent] = Field(title="Attributes")


def making(sheet: IridiumSheet) -> CreationProgress:
    return sheet.making or CreationProgress()


def in_making(scene: IridiumScene, id: object) -> IridiumSheet:
    return scene.sheet(str(id), stages=CREATING)


def undecided(scene: IridiumScene, id: object) -> IridiumSheet:
    """A character whose attributes, race and occupation can still change."""
    sheet = in_making(scene, id)
    if making(sheet).outfitted:
        raise Refusal(f"{sheet.name}'s life and gear are rolled, so what they follow from is settled.")
    return sheet


def score_words(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{attribute.label} {scores[attribute]}" for attribute in Attribute)


def with_rolls(sheet: IridiumSheet, rolls: Mapping[Attribute, int]) -> IridiumSheet:
    """The sheet with these attributes. Race and occupation depend on them, and are chosen afresh."""
    rolled = {attribute.value: rolls[attribute] for attribute in Attribute}
    return sheet.but(rolled=rolled, scores=rolled, race="", occupation=None, making=CreationProgress())


def roll_set(scene: IridiumScene, sheet: IridiumSheet) -> tuple[IridiumSheet, list[Step]]:
    rolls = {attribute: scene.dice.roll(100, attribute.label) for attribute in Attribute}
    steps = [
        Step(text=a.label, by=sheet.id, faces=(Face(100, face),), total=face) for a, face in rolls.items()
    ]
    return with_rolls(sheet, rolls), steps


def _arranged_for(occupation: Occupation, rolled: Mapping[str, int]) -> dict[Attribute, int]:
    """The best rolls where the occupation asks the most."""
    minimums = OCCUPATIONS[occupation].minimums
    by_need = sorted(Attribute, key=lambda attribute: -minimums.get(attribute, 0))
    return dict(zip(by_need, sorted(rolled.values(), reverse=True), strict=True))


def workable(rolled: Mapping[str, int], house: IridiumHouseRules) -> dict[Attribute, int] | None:
    """The set in an order that the campaign allows and that gives a human an occupation, if there is one."""
    orders = [{attribute: rolled[attribute] for attribute in Attribute}]
    if house.arrange_freely:
        orders += [_arranged_for(occupation, rolled) for occupation in Occupation]
    for order in orders:
        if open_occupations({a.value: score for a, score in order.items()}, Race.HUMAN):
            return order
    return None


def open_to(sheet: IridiumSheet, race: Race) -> list[Occupation]:
    return open_occupations(with_racial_modifiers(sheet.rolled, race), race)


def start(scene: IridiumScene, inputs: Named) -> Outcome:
    """Begin guided creation by rolling the twelve attributes. The result has the new `character`."""
    sheet, steps = roll_set(scene, scene.begin_character(inputs.name))
    return Outcome(
        text=f"{scene.actor.name} begins a character, {sheet.name}: {score_words(sheet.rolled)}.",
        steps=steps,
        sheets=[sheet],
        about=[sheet.id],
        result={"character": sheet.id},
    )


def reroll(scene: IridiumScene, inputs: ForCharacter) -> Outcome:
    """Roll a whole new set of attributes. A player may only if the set gives a human no occupation."""
    sheet = undecided(scene, inputs.character)
    if workable(sheet.rolled, scene.table.house) and not scene.actor.gm:
        raise Forbidden("These rolls give a human an occupation, so only a GM can roll them again.")
    sheet, steps = roll_set(scene, sheet)
    return Outcome(
        text=f"{sheet.name} gets a new set of attributes: {score_words(sheet.rolled)}.",
        steps=steps,
        sheets=[sheet],
    )


def _reroll_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = undecided(scene, known.get("character"))
    why = (
        "As the GM, you can allow a new set."
        if workable(sheet.rolled, scene.table.house)
        else "These rolls give a human no occupation, so you may roll a new set."
    )
    return Form(intro=f"{why} All twelve are replaced, and the old ones stay in the log.")


def arrange(scene: IridiumScene, inputs: Arrangement) -> Outcome:
    """Share the twelve rolls out among the `attributes`, where the house rules allow it."""
    sheet = undecided(scene, inputs.character)
    if not scene.table.house.arrange_freely:
        raise Refusal("In this campaign, attributes stay in the order that they were rolled.")
    order = {attribute: inputs.attributes.get(attribute, sheet.rolled[attribute]) for attribute in Attribute}
    if unused := Counter(sheet.rolled.values()) - Counter(order.values()):
        missing = listed([str(roll) for roll in sorted(unused.elements())])
        raise Refusal(f"Use each roll once. There is no place yet for {missing}.", "attributes")
    sheet = with_rolls(sheet, order)
    return Outcome(text=f"{sheet.name}'s rolls are arranged: {score_words(sheet.rolled)}.", sheets=[sheet])


def _arrange_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    rolled = undecided(scene, known.get("character")).rolled
    rolls = ", ".join(map(str, sorted(rolled.values(), reverse=True)))
    return Form(intro=f"Use each roll once: {rolls}.", submit="Arrange", initial={"attributes": rolled})


ACTIONS: list[Action[Any]] = [
    Action(
        name="start-character",
        title="Make a character step by step",
        inputs=Named,
        who=Who.PLAYER,
        run=start,
        form=lambda scene, known: Form(
            intro="The dice give you twelve attributes. You then choose a race and an occupation to suit.",
            submit="Roll attributes",
        ),
        rolls=True,
    ),
    Action(
        name="reroll-attributes",
        title="Roll a new set",
        inputs=ForCharacter,
        who=Who.OWNER,
        run=reroll,
        form=_reroll_form,
        rolls=True,
        stages=CREATING,
    ),
    Action(
        name="arrange-attributes",
        title="Arrange the rolls",
        inputs=Arrangement,
        who=Who.OWNER,
        run=arrange,
        form=_arrange_form,
        stages=CREATING,
    ),
]
