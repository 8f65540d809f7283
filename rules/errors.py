"""How a rule says no."""

ARCHIVED = "This campaign is archived. A GM can reopen it in its settings."


class Refusal(Exception):
    """Something that can't be done, with the reason in words that a player can act on.

    `field` names the input at fault, so that a form can show the message beside it.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class Forbidden(Refusal):
    """Something that can be done, but not by this member."""
