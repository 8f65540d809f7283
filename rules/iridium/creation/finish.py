"""The last step of guided creation, and the shortcut that takes every step at once."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import Field

from rules.core.action import Action, ForCharacter, Who
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Stage
from rules.core.values import Line, Paragraph, Word
from rules.core.view import Choice, Form
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.creation.attributes import (
    CREATING,
    Named,
    in_making,
    making,
    open_to,
    roll_set,
    with_rolls,
    workable,
)
from rules.iridium.creation.choices import OccupationInputs, RaceInputs, with_occupation, with_race
from rules.iridium.creation.description import DESCRIPTION_FIELDS as LABELS
from rules.iridium.creation.description import morality_choices, morality_closed
from rules.iridium.creation.outfit import outfit_words, outfitted
from rules.iridium.data.names import Morality, Occupation, Race, with_article
from rules.iridium.data.races import RACES
from rules.iridium.display.rolls import summary
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene

W = TypeVar("W", bound=Word)

OUTLOOKS = ("Optimistic", "Pessimistic", "Indifferent")
PARENTS = ("Both alive", "One dead", "Both dead", "Unknown")


class FinishInputs(ForCharacter):
    morality: Morality | None = Field(default=None, title="Alignment")
    sex: Line = Field(default="", title=LABELS["sex"])
    height: Line = Field(default="", title=LABELS["height"])
    weight: Line = Field(default="", title=LABELS["weight"])
    hair: Line = Field(default="", title=LABELS["hair"])
    eyes: Line = Field(default="", title=LABELS["eyes"])
    skin: Line = Field(default="", title=LABELS["skin"])
    appearance: Paragraph = Field(default="", title=LABELS["appearance"])
    disposition: Line = Field(default="", title=LABELS["disposition"])
    outlook: Line = Field(default="", title=LABELS["outlook"])
    parents: Line = Field(default="", title=LABELS["parents"])
    insanities: Line = Field(default="", title=LABELS["insanities"])


def _described(sheet: IridiumSheet) -> dict[str, str]:
    """What is written so far, over the race's typical build."""
    race_rules = RACES[Race(sheet.race)]
    return {
        "height": race_rules.height or race_rules.people.height,
        "weight": race_rules.people.weight,
        **sheet.description,
    }


def _arrival(scene: IridiumScene, sheet: IridiumSheet, steps: Sequence[Step] = ()) -> Outcome:
    sheet = scene.finish_character(sheet.but(making=None))
    news = "joins the party" if sheet.stage == Stage.ACTIVE else "waits for the GM, as a second character"
    return Outcome(
        text=f"{sheet.name}, {with_article(summary(sheet))} with {outfit_words(sheet)}, {news}.",
        steps=steps,
        sheets=[sheet],
        about=[sheet.id],
        result={"character": sheet.id},
    )


def _nearly_done(scene: IridiumScene, id: object) -> IridiumSheet:
    sheet = in_making(scene, id)
    if not making(sheet).outfitted:
        raise Refusal("Roll life, gold and skills first.")
    return sheet


def finish(scene: IridiumScene, inputs: FinishInputs) -> Outcome:
    """Describe the character and put them into play. Skills that were not invented by now are given up."""
    sheet = _nearly_done(scene, inputs.character)
    morality = inputs.morality or sheet.morality
    if closed := morality_closed(sheet, morality):
        raise Refusal(closed, "morality")
    written = {key: text for key in LABELS if (text := getattr(inputs, key))}
    return _arrival(
        scene, sheet.but(morality=morality, description=_described(sheet) | written, inventions=0)
    )


def _finish_form(scene: IridiumScene, known: Mapping[str, Any]) -> Form:
    sheet = _nearly_done(scene, known.get("character"))
    return Form(
        intro="All of this is optional, and can be changed later. The build shown is typical of the race.",
        submit="Finish and join the party",
        choices={
            "morality": morality_choices(sheet),
            "outlook": [Choice(outlook, outlook) for outlook in OUTLOOKS],
            "parents": [Choice(parents, parents) for parents in PARENTS],
        },
        initial={"morality": sheet.morality.value, **_described(sheet)},
        more=["hair", "eyes", "skin", "disposition", "outlook", "parents", "insanities"],
    )


def quick(scene: IridiumScene, inputs: Named) -> Outcome:
    """Make a whole character by the rules, with dice for the choices. The result has the new `character`.

    A set that gives a human no occupation is rolled again. The player can still invent skills afterwards.
    """
    sheet, steps = roll_set(scene, scene.begin_character(inputs.name))
    while (order := workable(sheet.rolled, scene.table.house)) is None:
        sheet, again = roll_set(scene, sheet)
        steps += [Step(text="That set gives a human no occupation, so a new one is rolled."), *again]
    if with_rolls(sheet, order) != sheet:
        sheet = with_rolls(sheet, order)
        steps.append(Step(text="The rolls are arranged to open an occupation."))

    def pick(options: Sequence[W], what: str) -> W:
        if len(options) == 1:
            return options[0]
        face, step = roll_dice(scene, sheet, f"1d{len(options)}", what)
        steps.append(step.but(text=f"{step.text}, among {', '.join(option.label for option in options)}"))
        return options[face - 1]

    careers = {race: open_to(sheet, race) for race in Race}
    occupation = pick(
        [o for o in Occupation if any(o in some for some in careers.values())], "the occupation"
    )
    race = pick([race for race, some in careers.items() if occupation in some], "the race")
    sheet = with_race(sheet, RaceInputs(character=sheet.id, race=race))
    sheet = with_occupation(sheet, OccupationInputs(character=sheet.id, occupation=occupation))
    sheet, rolled = outfitted(scene, sheet)
    return _arrival(scene, sheet.but(description=_described(sheet)), [*steps, *rolled])


ACTIONS: list[Action[Any]] = [
    Action(
        name="finish-character",
        title="Describe and finish",
        inputs=FinishInputs,
        who=Who.OWNER,
        run=finish,
        form=_finish_form,
        stages=CREATING,
    ),
    Action(
        name="quick-character",
        title="Roll me a character",
        inputs=Named,
        who=Who.PLAYER,
        run=quick,
        form=lambda scene, known: Form(
            intro="The dice choose everything, by the rules. You can invent skills and describe them later.",
            submit="Roll me a character",
        ),
        rolls=True,
    ),
]
