"""Guided creation as a list of pages."""

from typing import Literal

from rules.core.view import Button, CreationStep
from rules.iridium.creation.attributes import occupations_open_to, playable_order
from rules.iridium.creation.progress import progress_of
from rules.iridium.creation.wording import occupation_name, outfit_words, score_words
from rules.iridium.data.names import Race
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.gear.wording import item_count


def creation_steps(scene: IridiumScene, sheet: IridiumSheet) -> list[CreationStep]:
    """The first step that is not done is the current one. Those after it show only their titles."""
    steps: list[CreationStep] = []
    for step in (
        _attributes_step(scene, sheet),
        _race_step(sheet),
        _occupation_step(sheet),
        _outfit_step(sheet),
        _skills_step(sheet),
        _description_step(sheet),
    ):
        if any(earlier.state == "current" for earlier in steps):
            steps.append(CreationStep(step.key, step.title, "later", "", []))
        else:
            steps.append(step)
    return steps


def _attributes_step(scene: IridiumScene, sheet: IridiumSheet) -> CreationStep:
    house = scene.table.house
    buttons = []
    if not progress_of(sheet).outfitted:
        if house.arrange_freely:
            buttons.append(_button(sheet, "Arrange the rolls", "arrange-attributes"))
        if scene.actor.gm or not playable_order(sheet.rolled, house):
            buttons.append(_button(sheet, "Roll a new set", "reroll-attributes"))
    done = any(occupations_open_to(sheet, race) for race in Race)
    return CreationStep("attributes", "Attributes", _state(done), score_words(sheet.scores), buttons)


def _race_step(sheet: IridiumSheet) -> CreationStep:
    race = sheet.known_race
    buttons = []
    if not progress_of(sheet).outfitted:
        buttons.append(_button(sheet, "Change race" if race else "Choose a race", "choose-race"))
    return CreationStep("race", "Race", _state(race is not None), race.label if race else "", buttons)


def _occupation_step(sheet: IridiumSheet) -> CreationStep:
    done = sheet.occupation is not None
    buttons = []
    if not progress_of(sheet).outfitted:
        label = "Change occupation" if done else "Choose an occupation"
        buttons.append(_button(sheet, label, "choose-occupation"))
    return CreationStep("occupation", "Occupation", _state(done), occupation_name(sheet), buttons)


def _outfit_step(sheet: IridiumSheet) -> CreationStep:
    if not progress_of(sheet).outfitted:
        roll = _button(sheet, "Roll life, gold and skills", "outfit-character")
        return CreationStep("outfit", "Life and gear", "current", "", [roll])
    buttons = []
    if sheet.gold:
        buttons.append(_button(sheet, "Shop", "buy"))
    if sheet.items:
        buttons.append(_button(sheet, "Sell", "sell"))
    return CreationStep("outfit", "Life and gear", "done", _outfit_summary(sheet), buttons)


def _skills_step(sheet: IridiumSheet) -> CreationStep:
    done = progress_of(sheet).invented
    waiting = ", ".join(skill.name for skill in sheet.proposed.values())
    summary = f"The GM will set percentages for {waiting}." if waiting else ""
    buttons = []
    if sheet.inventions or not done:
        buttons.append(_button(sheet, "Invent skills", "invent-skills"))
    return CreationStep("skills", "Skills of your own", _state(done), summary, buttons)


def _description_step(sheet: IridiumSheet) -> CreationStep:
    buttons = [_button(sheet, "Finish", "finish-character")]
    if sheet.insane is None:
        buttons.append(_button(sheet, "Roll for insanity", "roll-insanity"))
    return CreationStep("description", "Description", "current", "", buttons)


def _state(done: bool) -> Literal["done", "current"]:
    return "done" if done else "current"


def _button(sheet: IridiumSheet, label: str, action: str) -> Button:
    return Button(label, action, {"character": sheet.id}, ask=True)


def _outfit_summary(sheet: IridiumSheet) -> str:
    skills = [f"{skill.name} {skill.value}" for skill in sheet.skills.values()]
    items = [item_count(item.quantity, item.name) for item in sheet.items.values()]
    return "\n".join(
        f"{part}." for part in (outfit_words(sheet), ", ".join(skills), ", ".join(items)) if part
    )
