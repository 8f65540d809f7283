"""Adding a character, such as one typed in from paper in the form that the API shows."""

from typing import Any
from uuid import UUID

from campaigns.models import Member
from campaigns.play.perform import perform
from rules.core.validation import BadInput, field_errors

# What the API adds to a game's paper sheet. They may be sent back with it, and are then ignored.
ADDED = ("id", "stage", "monster", "hidden", "companion", "state", "summary", "champion", "effects")


def add_character(member: Member, action: str, inputs: dict[str, Any], token: str) -> UUID:
    """Run an action that makes a sheet, and return the sheet's id."""
    assert member.user is not None
    made = perform(
        user=member.user, campaign_id=member.campaign_id, action=action, inputs=inputs, token=token
    )
    assert made.body is not None
    return UUID(made.body.result["character"])


def enter_paper(member: Member, data: dict[str, Any], token: str) -> UUID:
    paper = {key: value for key, value in data.items() if key not in ADDED and value is not None}
    whose: dict[str, Any] = {key: paper.pop(key) for key in ("owner", "person") if key in paper}
    try:
        return add_character(member, "enter-character", {**whose, "sheet": paper}, token)
    except BadInput as refusal:
        errors = field_errors(refusal).items()
        raise BadInput({field.removeprefix("sheet."): text for field, text in errors}) from None
