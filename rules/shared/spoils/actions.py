"""The actions that settle a fight's spoils."""

from typing import Any

from rules.core.action import Action, Who
from rules.shared.spoils.forms import spoils_form
from rules.shared.spoils.sharing import OneFight, ShareSpoils, dismiss_spoils, share_spoils

ACTIONS: list[Action[Any]] = [
    Action(
        name="share-spoils",
        title="Share out the spoils",
        inputs=ShareSpoils,
        who=Who.GM,
        run=share_spoils,
        form=spoils_form,
        rolls=True,
    ),
    Action(
        name="dismiss-spoils", title="Dismiss the spoils", inputs=OneFight, who=Who.GM, run=dismiss_spoils
    ),
]
