"""Turn raw data into a typed value, or into messages that a player can act on."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)

MAX_MESSAGES = 20
WHOLE_NUMBER = "Enter a whole number."
MESSAGES = {
    "missing": "This is required.",
    "string_too_short": "This is required.",
    "string_too_long": "Use at most {max_length} characters.",
    "too_short": "Give at least {min_length}.",
    "too_long": "Give at most {max_length}.",
    "greater_than_equal": "The least allowed is {ge}.",
    "less_than_equal": "The most allowed is {le}.",
    "int_parsing": WHOLE_NUMBER,
    "int_from_float": WHOLE_NUMBER,
    "int_type": WHOLE_NUMBER,
    "enum": "Choose one of {expected}.",
    "extra_forbidden": "There is no such field.",
    "value_error": "{error}",
}


class BadInput(Refusal):
    """One message for each field at fault. Nested fields have dotted names, and the whole has ""."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        field, message = next(iter(errors.items()))
        super().__init__(message, field or None)
        self.errors = errors


def validate(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False, include_input=False)[:MAX_MESSAGES]
        raise BadInput({".".join(map(str, p["loc"])): _message(p) for p in problems}) from None


def field_errors(refusal: Refusal) -> Mapping[str, str]:
    """Any refusal's messages by field name."""
    return refusal.errors if isinstance(refusal, BadInput) else {refusal.field or "": refusal.message}


def _message(problem: ErrorDetails) -> str:
    template = MESSAGES.get(problem["type"])
    return template.format_map(problem.get("ctx", {})) if template else f"{problem['msg']}."
