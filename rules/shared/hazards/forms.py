"""The forms and preview of a hazard."""

from collections.abc import Mapping
from typing import Any

from rules.core.view import Form
from rules.shared.hazards.harm import planned_save
from rules.shared.hazards.hazard import plan_hazard
from rules.shared.hazards.inputs import Hazard
from rules.shared.hazards.wording import harm_phrase
from rules.shared.support.party import living_choices
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import percent, sentence

# The line of dice says all of these. They show only for a hazard that a program has given them to.
SAID_IN_THE_LINE = ("energy", "save", "attribute", "dc", "modifier", "on_save")


def hazard_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    effects = (*scene.game.sheet_type.CONDITIONS.values(), *scene.table.kept_effects.values())
    return Form(
        intro=f"Write it as you would say it: {scene.game.hazard_example}",
        submit="Roll the hazard",
        choices={"targets": living_choices(scene)},
        suggestions={"condition": sorted({effect.name for effect in effects})},
        initial={"players_roll": scene.table.house.real_dice},
        hide=[name for name in SAID_IN_THE_LINE if not known.get(name)],
        more=[*SAID_IN_THE_LINE, "condition", "rounds"],
    )


def hazard_preview(scene: AnyScene, inputs: Hazard) -> list[str]:
    targets, dice, harm, _ = plan_hazard(scene, inputs)
    lines = [sentence(harm_phrase(harm, dice.text if dice else None))]
    odds = [
        f"{sheet.name} {percent(save.chance)}"
        for sheet in targets
        if (save := planned_save(scene, sheet, harm))
    ]
    if odds:
        lines.append(f"Chance to save: {', '.join(odds)}.")
    return lines


def due_save_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(hide=["due"])
