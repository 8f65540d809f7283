"""Who a character is, apart from the numbers: looks, alignment, sanity and a quest."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.core.sheet import Stage
from rules.core.values import Paragraph
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_chance
from rules.iridium.data.names import Morality, Race
from rules.iridium.data.occupations import forced_morality
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.stale_edits import FromPage, edited
from rules.shared.support.wording import sentence

SANE_CHANCE = 80
DESCRIPTION_FIELDS = {
    "sex": "Sex",
    "height": "Height",
    "weight": "Weight",
    "hair": "Hair color",
    "eyes": "Eye color",
    "skin": "Skin color",
    "appearance": "Overall appearance",
    "disposition": "Disposition",
    "outlook": "Outlook",
    "parents": "Parents",
    "insanities": "Insanities",
}


class MoralityInputs(ForCharacter):
    morality: Morality = Field(title="Alignment")


class QuestInputs(FromPage, ForCharacter):
    quest: Paragraph = Field(default="", title="Quest", description="Leave it empty to end the quest.")


def set_morality(scene: IridiumScene, inputs: MoralityInputs) -> Outcome:
    """Make a character Good, Neutral or Evil. Only a GM can go against the race or the occupation."""
    sheet = scene.sheet(inputs.character)
    if (closed := morality_closed(sheet, inputs.morality)) and not scene.actor.gm:
        raise Refusal(closed, "morality")
    return Outcome(
        text=f"{sheet.name} is now {inputs.morality.label}.", sheets=[sheet.but(morality=inputs.morality)]
    )


def morality_closed(sheet: IridiumSheet, morality: Morality) -> str:
    forced = forced_morality(sheet.race, sheet.occupation, sheet.suboccupation, won_good=bool(sheet.won_good))
    if forced in (None, morality):
        return ""
    if sheet.race == Race.DARK_ELF:
        return "A Dark Elf is always Evil."
    if sheet.won_good:
        return f"{sheet.name} made the roll to be a Good Necromancer."
    return "A Regular Necromancer is Evil, unless the roll to be Good was made."


def roll_insanity(scene: IridiumScene, inputs: ForCharacter) -> Outcome:
    """Roll, once, for whether a character is among the 80% who have no insanity."""
    sheet = scene.sheet(inputs.character, stages=(Stage.CREATING, Stage.ACTIVE))
    if sheet.insane is not None:
        raise Refusal(f"{sheet.name} has already rolled for insanity.")
    roll = roll_chance(scene, sheet, SANE_CHANCE, "a sound mind")
    written = sheet.description.get("insanities") or ("None" if roll.success else "One, to agree with the GM")
    return Outcome(
        text=f"{sheet.name} {'is of sound mind' if roll.success else 'has an insanity'}.",
        steps=[roll.step("A sound mind")],
        result={"success": roll.success, "total": roll.face},
        sheets=[sheet.but(insane=not roll.success, description={**sheet.description, "insanities": written})],
    )


def set_quest(scene: IridiumScene, inputs: QuestInputs) -> Outcome:
    """Write a quest on a sheet, as a Questing Knight's needs."""
    sheet = scene.sheet(inputs.character)
    if not edited(inputs, {"quest": inputs.quest}, {"quest": sheet.quest}, ""):
        raise Refusal("Nothing was changed.")
    text = (
        sentence(f"{sheet.name} is given a quest", inputs.quest)
        if inputs.quest
        else f"{sheet.name}'s quest ends."
    )
    return Outcome(text=text, sheets=[sheet.but(quest=inputs.quest)])
