"""The twelve rolls that begin a character."""

from collections import Counter
from collections.abc import Mapping

from pydantic import Field

from rules.core.action import ForCharacter, MaybePerson
from rules.core.outcome import Outcome, Step
from rules.core.values import Name
from rules.dice.expression import Face
from rules.errors import Forbidden, Refusal
from rules.iridium.creation.progress import still_choosing
from rules.iridium.creation.wording import score_words
from rules.iridium.data.names import Attribute, Occupation, Percent, Race
from rules.iridium.data.occupations import OCCUPATIONS, open_occupations
from rules.iridium.data.races import with_racial_modifiers
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import CreationProgress
from rules.iridium.table import IridiumHouseRules, IridiumScene
from rules.shared.support.wording import listed


class NewCharacterInputs(MaybePerson):
    name: Name = Field(title="Character's name", description="You can change it later.")


class Arrangement(ForCharacter):
    attributes: dict[Attribute, Percent] = Field(title="Attributes")


def start_character(scene: IridiumScene, inputs: NewCharacterInputs) -> Outcome:
    """Begin guided creation by rolling the twelve attributes. The result has the new `character`."""
    sheet, steps = roll_set(scene, scene.begin_character(inputs.name, person=inputs.person))
    return Outcome(
        text=f"{scene.actor.name} begins a character, {sheet.name}: {score_words(sheet.rolled)}.",
        steps=steps,
        sheets=[sheet],
        about=[sheet.id],
        result={"character": sheet.id},
    )


def reroll_attributes(scene: IridiumScene, inputs: ForCharacter) -> Outcome:
    """Roll a whole new set of attributes. A player may only if the set gives a human no occupation."""
    sheet = still_choosing(scene, inputs.character)
    if playable_order(sheet.rolled, scene.table.house) and not scene.actor.gm:
        raise Forbidden("These rolls give a human an occupation, so only a GM can roll them again.")
    sheet, steps = roll_set(scene, sheet)
    return Outcome(
        text=f"{sheet.name} gets a new set of attributes: {score_words(sheet.rolled)}.",
        steps=steps,
        sheets=[sheet],
    )


def arrange_attributes(scene: IridiumScene, inputs: Arrangement) -> Outcome:
    """Share the twelve rolls out among the `attributes`, where the house rules allow it."""
    sheet = still_choosing(scene, inputs.character)
    if not scene.table.house.arrange_freely:
        raise Refusal("In this campaign, attributes stay in the order that they were rolled.")
    order = {attribute: inputs.attributes.get(attribute, sheet.rolled[attribute]) for attribute in Attribute}
    if unused := Counter(sheet.rolled.values()) - Counter(order.values()):
        missing = listed([str(roll) for roll in sorted(unused.elements())])
        raise Refusal(f"Use each roll once. There is no place yet for {missing}.", "attributes")
    sheet = with_rolls(sheet, order)
    return Outcome(text=f"{sheet.name}'s rolls are arranged: {score_words(sheet.rolled)}.", sheets=[sheet])


def roll_set(scene: IridiumScene, sheet: IridiumSheet) -> tuple[IridiumSheet, list[Step]]:
    rolls = {attribute: scene.dice.roll(100, attribute.label) for attribute in Attribute}
    steps = [
        Step(text=a.label, by=sheet.id, faces=(Face(100, face),), total=face) for a, face in rolls.items()
    ]
    return with_rolls(sheet, rolls), steps


def with_rolls(sheet: IridiumSheet, rolls: Mapping[Attribute, int]) -> IridiumSheet:
    """The sheet with these attributes. Race and occupation depend on them, and are chosen afresh."""
    rolled = {attribute.value: rolls[attribute] for attribute in Attribute}
    return sheet.but(rolled=rolled, scores=rolled, race="", occupation=None, making=CreationProgress())


def playable_order(rolled: Mapping[str, int], house: IridiumHouseRules) -> dict[Attribute, int] | None:
    """The set in an order that the campaign allows and that gives a human an occupation, if there is one."""
    orders = [{attribute: rolled[attribute] for attribute in Attribute}]
    if house.arrange_freely:
        orders += [_arranged_for(occupation, rolled) for occupation in Occupation]
    for order in orders:
        if open_occupations({a.value: score for a, score in order.items()}, Race.HUMAN):
            return order
    return None


def _arranged_for(occupation: Occupation, rolled: Mapping[str, int]) -> dict[Attribute, int]:
    """The best rolls where the occupation asks the most."""
    minimums = OCCUPATIONS[occupation].minimums
    by_need = sorted(Attribute, key=lambda attribute: -minimums.get(attribute, 0))
    return dict(zip(by_need, sorted(rolled.values(), reverse=True), strict=True))


def occupations_open_to(sheet: IridiumSheet, race: Race) -> list[Occupation]:
    return open_occupations(with_racial_modifiers(sheet.rolled, race), race)
