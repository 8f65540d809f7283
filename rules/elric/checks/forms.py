"""The forms and previews of checks."""

from rules.core.view import Choice, Form
from rules.elric.checks import bonuses
from rules.elric.checks.rolls import Check, check_roll
from rules.elric.forms import Known, for_sheet
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.support.wording import percent, signed

TAKES = [Choice("10", "Take 10"), Choice("20", "Take 20")]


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
    hidden = unchosen if len(unchosen) == 2 else []
    if known.get("save") and not known.get("take"):
        hidden.append("take")
    return Form(
        submit="Take it" if known.get("take") else "Roll",
        choices={"skill": skills, "take": TAKES},
        initial={"dc": scene.table.dc},
        hide=hidden,
    )


def check_preview(scene: ElricScene, inputs: Check) -> list[str]:
    roll = check_roll(scene, scene.sheet(inputs.character), inputs)
    if roll.fails_by:
        return [f"{roll.name} fails, whatever the roll: {roll.fails_by.name}."]
    if inputs.take:
        total = inputs.take + bonuses.total(roll.terms)
        return [f"{roll.name}: {total} against DC {roll.dc} {'succeeds' if total >= roll.dc else 'fails'}."]
    bonus = signed(bonuses.total(roll.terms))
    return [f"{roll.name}: d20{bonus} against DC {roll.dc} succeeds {percent(roll.odds)} of the time."]


def set_dc_form(scene: ElricScene, known: Known) -> Form:
    return Form(
        intro="One-tap checks and saves roll against this, and sheets show their odds against it.",
        initial={"dc": scene.table.dc},
    )
