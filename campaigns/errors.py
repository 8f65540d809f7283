"""Refusals that come from the site rather than from a game's rules."""

from django.core.exceptions import ObjectDoesNotExist

from rules.errors import Forbidden, Refusal


class Clash(Refusal):
    """The request contradicts one that came before it."""


class TooFast(Refusal):
    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def http_status(refusal: Refusal) -> int:
    return {Forbidden: 403, Clash: 409, TooFast: 429}.get(type(refusal), 400)


def why_missing(error: Exception) -> str:
    """An `Http404`'s reason. Django's shortcuts give one that names a model, which is no use to a reader."""
    if isinstance(error.__context__, ObjectDoesNotExist) and not error.__suppress_context__:
        return "That is gone, or was never there."
    return str(error)
