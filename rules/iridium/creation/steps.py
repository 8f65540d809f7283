"""Guided creation as a list of pages."""

from typing import Literal

from rules.core.view import Button, CreationStep
from rules.iridium.creation.attributes import making, open_to, score_words, workable
from rules.iridium.creation.outfit import outfit_words
from rules.iridium.data.names import Race
from rules.iridium.display.rolls import calling
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.gear.wording import item_count


def _outfit_summary(sheet: IridiumSheet) -> str:
    skills = [f"{skill.name} {skill.value}" for skill in sheet.skills.values()]
    items = [item_count(item.quantity, item.name) for item in sheet.items.values()]
    return "\n".join(
        f"{part}." for part in (outfit_words(sheet), ", ".join(skills), ", ".join(items)) if part
    )


def creation_steps(scene: IridiumScene, sheet: IridiumSheet) -> list[CreationStep]:
    """The first step that is not done is the current one."""
    progress, house = making(sheet), scene.table.house
    steps: list[CreationStep] = []

    def add(key: str, title: str, done: object, summary: str, *offers: tuple[str, str, object]) -> None:
        state: Literal["done", "current", "later"] = "done" if done else "current"
        if any(step.state == "current" for step in steps):
            state, summary, offers = "later", "", ()
        buttons = [
            Button(label, action, {"character": sheet.id}, ask=True) for label, action, on in offers if on
        ]
        steps.append(CreationStep(key, title, state, summary, buttons))

    free = not progress.outfitted
    may_reroll = free and (scene.actor.gm or not workable(sheet.rolled, house))
    add(
        "attributes",
        "Attributes",
        any(open_to(sheet, race) for race in Race),
        score_words(sheet.scores),
        ("Arrange the rolls", "arrange-attributes", free and house.arrange_freely),
        ("Roll a new set", "reroll-attributes", may_reroll),
    )
    race = sheet.known_race
    add(
        "race",
        "Race",
        race,
        race.label if race else "",
        ("Change race" if race else "Choose a race", "choose-race", free),
    )
    add(
        "occupation",
        "Occupation",
        sheet.occupation,
        calling(sheet),
        ("Change occupation" if sheet.occupation else "Choose an occupation", "choose-occupation", free),
    )
    add(
        "outfit",
        "Life and gear",
        progress.outfitted,
        _outfit_summary(sheet) if progress.outfitted else "",
        ("Roll life, gold and skills", "outfit-character", free),
        ("Shop", "buy", progress.outfitted and sheet.gold),
        ("Sell", "sell", progress.outfitted and sheet.items),
    )
    waiting = ", ".join(skill.name for skill in sheet.proposed.values())
    add(
        "skills",
        "Skills of your own",
        progress.invented,
        waiting and f"The GM will set percentages for {waiting}.",
        ("Invent skills", "invent-skills", sheet.inventions or not progress.invented),
    )
    add(
        "description",
        "Description",
        False,
        "",
        ("Finish", "finish-character", True),
        ("Roll for insanity", "roll-insanity", sheet.insane is None),
    )
    return steps
