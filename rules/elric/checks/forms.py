"""The forms and previews of checks."""

from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.rolls import Check, check_roll
from rules.elric.display.controls import Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.wording import percent, signed


@for_sheet
def check_form(scene: ElricScene, sheet: ElricSheet, known: Known) -> Form:
    skills = [
        Choice(
            definition.name,
            f"{definition.name} {signed(bonuses.total(bonuses.skill_terms(sheet, scene.table, definition)))}",
        )
        for definition in bonuses.skills_of(sheet, scene.table)
    ]
    unchosen = [field for field in ("skill", "attribute", "save") if not known.get(field)]
    return Form(
        submit="Roll",
        choices={"skill": skills},
        initial={"dc": scene.table.dc},
        hide=unchosen if len(unchosen) == 2 else (),
    )


def check_preview(scene: ElricScene, inputs: Check) -> list[str]:
    roll = check_roll(scene, scene.sheet(inputs.character), inputs)
    if roll.fails_by:
        return [f"{roll.name} fails, whatever the roll: {roll.fails_by.name}."]
    bonus = signed(bonuses.total(roll.terms))
    return [f"{roll.name}: d20{bonus} against DC {roll.dc} succeeds {percent(roll.odds)} of the time."]


def set_dc_form(scene: ElricScene, known: Known) -> Form:
    return Form(
        intro="One-tap checks and saves roll against this, and sheets show their odds against it.",
        initial={"dc": scene.table.dc},
    )
