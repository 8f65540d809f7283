"""The shortcut that takes every step of creation at once."""

from collections.abc import Sequence
from typing import TypeVar

from rules.core.outcome import Outcome, Step
from rules.core.values import Word
from rules.iridium.checks.percentile import roll_dice
from rules.iridium.creation.attributes import (
    NewCharacterInputs,
    occupations_open_to,
    playable_order,
    roll_set,
    with_rolls,
)
from rules.iridium.creation.choices import OccupationInputs, RaceInputs, with_occupation, with_race
from rules.iridium.creation.finish import description_so_far, join_party
from rules.iridium.creation.outfit import roll_outfit
from rules.iridium.data.names import Occupation, Race
from rules.iridium.table import IridiumScene

WordT = TypeVar("WordT", bound=Word)


def quick_character(scene: IridiumScene, inputs: NewCharacterInputs) -> Outcome:
    """Make a whole character by the rules, with dice for the choices. The result has the new `character`.

    A set that gives a human no occupation is rolled again. The player can still invent skills afterwards.
    """
    sheet, steps = roll_set(scene, scene.begin_character(inputs.name, person=inputs.person))
    order = playable_order(sheet.rolled, scene.table.house)
    while order is None:
        sheet, again = roll_set(scene, sheet)
        steps += [Step(text="That set gives a human no occupation, so a new one is rolled."), *again]
        order = playable_order(sheet.rolled, scene.table.house)
    if with_rolls(sheet, order) != sheet:
        sheet = with_rolls(sheet, order)
        steps.append(Step(text="The rolls are arranged to open an occupation."))

    def pick(options: Sequence[WordT], what: str) -> WordT:
        if len(options) == 1:
            return options[0]
        face, step = roll_dice(scene, sheet, f"1d{len(options)}", what)
        steps.append(step.but(text=f"{step.text}, among {', '.join(option.label for option in options)}"))
        return options[face - 1]

    careers = {race: occupations_open_to(sheet, race) for race in Race}
    occupation = pick(
        [o for o in Occupation if any(o in some for some in careers.values())], "the occupation"
    )
    race = pick([race for race, some in careers.items() if occupation in some], "the race")
    sheet = with_race(sheet, RaceInputs(character=sheet.id, race=race))
    sheet = with_occupation(sheet, OccupationInputs(character=sheet.id, occupation=occupation))
    sheet, rolled = roll_outfit(scene, sheet)
    return join_party(scene, sheet.but(description=description_so_far(sheet)), [*steps, *rolled])
