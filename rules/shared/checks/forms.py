"""The forms and previews of checks of many."""

from collections.abc import Mapping
from typing import Any

from rules.core.view import Choice, Form
from rules.shared.checks.group import GroupCheck, plan_group
from rules.shared.checks.opposed import OpposedCheck, chance_to_beat, plan_opposed
from rules.shared.checks.wording import unable_sentences
from rules.shared.support.party import living_choices, living_party
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import percent
from rules.shared.talk.asks import checks_on_sheet, checks_take_dc

HIDDEN_NOTE = "If a hidden monster takes part, only GMs see the entry."


def group_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    return Form(
        submit="Roll for all",
        choices={"check": _check_choices(scene), "characters": living_choices(scene)},
        initial={"characters": living_party(scene)},
        hide=[] if checks_take_dc(scene) else ["dc"],
        more=["modifier", "reason"],
    )


def group_preview(scene: AnyScene, inputs: GroupCheck) -> list[str]:
    rollers = plan_group(scene, inputs)
    odds = ", ".join(f"{check.sheet.name} {percent(check.chance)}" for check in rollers.checks)
    return [f"Chance to pass: {odds}.", *unable_sentences(rollers)]


def opposed_form(scene: AnyScene, known: Mapping[str, Any]) -> Form:
    creatures, checks = living_choices(scene), _check_choices(scene)
    return Form(
        intro=HIDDEN_NOTE if any(sheet.hidden for sheet in scene.monsters()) else "",
        submit="Roll for all",
        choices={
            "character": creatures,
            "check": checks,
            "opponents": [choice for choice in creatures if choice.value != known.get("character")],
            "against": checks,
        },
        more=["modifier", "opponents_modifier", "reason"],
    )


def opposed_preview(scene: AnyScene, inputs: OpposedCheck) -> list[str]:
    own, opponents = plan_opposed(scene, inputs)
    odds = ", ".join(
        f"{check.sheet.name} {percent(round(chance_to_beat(own, check), 4))}" for check in opponents.checks
    )
    return [f"{own.sheet.name}'s chance to beat {odds}.", *unable_sentences(opponents)]


def _check_choices(scene: AnyScene) -> list[Choice]:
    """Whatever a tap on a sheet of the party can roll."""
    labels = {
        key: label for sheet in scene.party() for key, (label, _) in checks_on_sheet(scene, sheet).items()
    }
    return [Choice(label, label) for label in labels.values()]
