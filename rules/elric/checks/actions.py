"""The actions that roll checks, and set their DC."""

from typing import Any

from rules.core.action import ANY_VISIBILITY, Action, ForCharacter, Who
from rules.core.sheet import Need
from rules.elric.checks.forms import check_form, check_preview, set_dc_form
from rules.elric.checks.rolls import Check, SetDc, check, roll_initiative, set_dc
from rules.elric.forms import Known
from rules.elric.table import ElricScene


def check_need(scene: ElricScene, known: Known) -> Need:
    """Anyone alive may save. Anything else takes someone who can act."""
    return Need.ACTING if known.get("skill") or known.get("attribute") else Need.ALIVE


ACTIONS: list[Action[Any]] = [
    Action(
        name="check",
        title="Check or save",
        inputs=Check,
        who=Who.OWNER,
        needs=check_need,
        run=check,
        form=check_form,
        preview=check_preview,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="roll-initiative",
        title="Roll initiative",
        inputs=ForCharacter,
        who=Who.OWNER,
        needs=Need.CONSCIOUS,
        run=roll_initiative,
        rolls=True,
        visibilities=ANY_VISIBILITY,
    ),
    Action(
        name="set-dc",
        title="Set the table's DC",
        inputs=SetDc,
        who=Who.GM,
        run=set_dc,
        form=set_dc_form,
    ),
]
