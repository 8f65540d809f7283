"""The racial traits that are switched or rolled in play."""

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.outcome import Outcome
from rules.errors import Refusal
from rules.iridium.checks.percentile import roll_chance
from rules.iridium.data.names import Race
from rules.iridium.data.races import RACES, SUNLIGHT_PENALTY
from rules.iridium.table import IridiumScene


class SunlightInputs(ForCharacter):
    sunlit: bool = Field(default=True, title="In sunlight")


def set_sunlight(scene: IridiumScene, inputs: SunlightInputs) -> Outcome:
    """Put a Dark Elf in sunlight, where every target is 10 lower, or out of it."""
    sheet = scene.sheet(inputs.character)
    if sheet.race != Race.DARK_ELF:
        raise Refusal("Sunlight troubles only Dark Elves.", "character")
    text = f"is in sunlight: {SUNLIGHT_PENALTY} on every target" if inputs.sunlit else "is out of the sun"
    return Outcome(text=f"{sheet.name} {text}.", sheets=[sheet.but(sunlit=inputs.sunlit)])


def roll_trait(scene: IridiumScene, inputs: ForCharacter) -> Outcome:
    """Roll a Noble Elf's or a Plains Dwarf's 40% trait. `success` means that it takes hold."""
    sheet = scene.sheet(inputs.character)
    trait = RACES[sheet.known_race].trait if sheet.known_race else None
    if trait is None:
        raise Refusal("Only Noble Elves and Plains Dwarves have a trait to roll.", "character")
    roll = roll_chance(scene, sheet, trait.chance, "the racial trait")
    return Outcome(
        text=f"{sheet.name} {trait.gives_in if roll.success else trait.holds_back}.",
        steps=[roll.step(trait.name)],
        result={"success": roll.success, "target": trait.chance, "total": roll.face},
    )
