"""The last step of creation: a description, and joining the party."""

from collections.abc import Sequence

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome, Step
from rules.core.sheet import Stage
from rules.core.values import Line, Paragraph
from rules.errors import Refusal
from rules.iridium.creation.description import DESCRIPTION_FIELDS, morality_closed
from rules.iridium.creation.progress import being_created, progress_of
from rules.iridium.creation.wording import outfit_words, race_and_occupation
from rules.iridium.data.names import Morality, Race, with_article
from rules.iridium.data.races import RACES
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import entry_news

OUTLOOKS = ("Optimistic", "Pessimistic", "Indifferent")
PARENTS = ("Both alive", "One dead", "Both dead", "Unknown")


class FinishInputs(ForCharacter):
    morality: Morality | None = Field(default=None, title="Alignment")
    sex: Line = Field(default="", title=DESCRIPTION_FIELDS["sex"])
    height: Line = Field(default="", title=DESCRIPTION_FIELDS["height"])
    weight: Line = Field(default="", title=DESCRIPTION_FIELDS["weight"])
    hair: Line = Field(default="", title=DESCRIPTION_FIELDS["hair"])
    eyes: Line = Field(default="", title=DESCRIPTION_FIELDS["eyes"])
    skin: Line = Field(default="", title=DESCRIPTION_FIELDS["skin"])
    appearance: Paragraph = Field(default="", title=DESCRIPTION_FIELDS["appearance"])
    disposition: Line = Field(default="", title=DESCRIPTION_FIELDS["disposition"])
    outlook: Line = Field(default="", title=DESCRIPTION_FIELDS["outlook"])
    parents: Line = Field(default="", title=DESCRIPTION_FIELDS["parents"])
    insanities: Line = Field(default="", title=DESCRIPTION_FIELDS["insanities"])


def finish_character(scene: IridiumScene, inputs: FinishInputs) -> Outcome:
    """Describe the character and put them into play. Skills that were not invented by now are given up."""
    sheet = ready_to_finish(scene, inputs.character)
    morality = inputs.morality or sheet.morality
    if closed := morality_closed(sheet, morality):
        raise Refusal(closed, "morality")
    written = {key: getattr(inputs, key) for key in DESCRIPTION_FIELDS if getattr(inputs, key)}
    return join_party(
        scene, sheet.but(morality=morality, description=description_so_far(sheet) | written, inventions=0)
    )


def ready_to_finish(scene: IridiumScene, id: object) -> IridiumSheet:
    sheet = being_created(scene, id)
    if not progress_of(sheet).outfitted:
        raise Refusal("Roll life, gold and skills first.")
    return sheet


def description_so_far(sheet: IridiumSheet) -> dict[str, str]:
    """What is written so far, over the race's typical build."""
    race_rules = RACES[Race(sheet.race)]
    return {
        "height": race_rules.height or race_rules.people.height,
        "weight": race_rules.people.weight,
        **sheet.description,
    }


def join_party(scene: IridiumScene, sheet: IridiumSheet, steps: Sequence[Step] = ()) -> Outcome:
    sheet = scene.finish_character(sheet.but(making=None))
    news = entry_news(sheet) if sheet.stage == Stage.ACTIVE else "waits for the GM, as a second character"
    return Outcome(
        text=f"{sheet.name}, {with_article(race_and_occupation(sheet))} with {outfit_words(sheet)}, {news}.",
        steps=steps,
        sheets=[sheet],
        about=[sheet.id],
        result={"character": sheet.id},
    )
