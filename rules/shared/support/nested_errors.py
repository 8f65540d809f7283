"""Refusals of an input that has inputs inside it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.core.validation import BadInput, field_errors
from rules.errors import Refusal


@contextmanager
def errors_under(field: str) -> Iterator[None]:
    """Show any refusal's messages beside the parts of a nested input."""
    try:
        yield
    except Refusal as refusal:
        errors = {}
        for part, message in field_errors(refusal).items():
            errors[f"{field}.{part}" if part else ""] = message
        raise BadInput(errors) from None
