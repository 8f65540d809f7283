"""The action that awards alignment points."""

from typing import Any

from rules.core.action import Action, Who
from rules.core.table import Visibility
from rules.shared.alignment.awards import Award, award
from rules.shared.alignment.forms import award_form, preview_award

ACTIONS: list[Action[Any]] = [
    Action(
        name="award-alignment",
        title="Award alignment points",
        inputs=Award,
        who=Who.GM,
        run=award,
        form=award_form,
        preview=preview_award,
        rolls=True,
        visibilities=(Visibility.PUBLIC, Visibility.PRIVATE),
    )
]
