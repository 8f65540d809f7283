"""Turn raw data into a typed value, or into messages that a player can act on."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.core.numbers import A_NUMBER, WHOLE_NUMBER, read_numbers
from rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)

# The context for what someone has just typed, which may be held to more than what is already stored.
JUST_TYPED = "just typed"
MAX_MESSAGES = 20
# pydantic lists all of its errors or none, at about a kilobyte each.
MAX_FAULTS = 10_000
# By pydantic's type of error. Its own sentences are written for programmers, and are never shown.
MESSAGES = {
    "missing": "This is required.",
    "string_too_short": "This is required.",
    "string_too_long": "Use at most {max_length} characters.",
    "string_pattern_mismatch": "This holds a character that isn't allowed here.",
    "too_short": "Give at least {min_length}.",
    "too_long": "There is room for {max_length} at most.",
    "greater_than": "It must be more than {gt}.",
    "greater_than_equal": "The least allowed is {ge}.",
    "less_than": "It must be less than {lt}.",
    "less_than_equal": "The most allowed is {le}.",
    "multiple_of": "Give a multiple of {multiple_of}.",
    "decimal_max_places": "Use at most {decimal_places} digits after the point.",
    "enum": "Choose one of {expected}.",
    "literal_error": "Choose one of {expected}.",
    "extra_forbidden": "There is no such field.",
    "value_error": "{error}",
}
# For the others, by the first word of the type.
KINDS = {
    "int": WHOLE_NUMBER,
    **dict.fromkeys(("float", "decimal", "finite"), A_NUMBER),
    "string": "Give this as text.",
    "bool": "Give yes or no.",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "Give a list, in square brackets."),
    **dict.fromkeys(("dict", "model", "mapping", "dataclass"), "Give named values, in curly braces."),
    "uuid": "This is not an id. Copy it whole, with all 36 characters.",
    "date": "Give a real date, written like 2026-03-31.",
    **dict.fromkeys(("datetime", "timezone"), "Give a time with its zone, like 2026-03-31T20:00:00Z."),
}
UNFIT = "This is not a value that can stand here."
POSITION = re.compile(r"at line (\d+) column (\d+)")


class BadInput(Refusal):
    """One message for each field at fault. Nested fields have dotted names, and the whole has ""."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        field, message = next(iter(errors.items()))
        super().__init__(message, field or None)
        self.errors = errors


def validate(model: type[M], data: object, context: str | None = None) -> M:
    data, unread = read_numbers(model, data)
    try:
        value = model.model_validate(data, context=context)
    except ValidationError as error:
        errors = messages_of(error) | unread
        raise BadInput(dict(list(errors.items())[:MAX_MESSAGES])) from None
    if unread:
        raise BadInput(unread)
    return value


def messages_of(error: ValidationError) -> dict[str, str]:
    """In our own words, by dotted place."""
    if error.error_count() > MAX_FAULTS:
        return {"": f"This has {error.error_count():,} faults, which is too many to list."}
    problems = error.errors(include_url=False, include_input=False)[:MAX_MESSAGES]
    return {".".join(str(part) for part in p["loc"] if part != "[key]"): _message(p) for p in problems}


def json_fault(complaint: str) -> str:
    """What is wrong with a text that is not JSON, from the parser's complaint."""
    found = POSITION.search(complaint)
    if complaint.startswith("EOF") or not found:
        return "it is empty or cut short"
    line = "" if found[1] == "1" else f"line {found[1]}, "
    return f"it can't be read from {line}character {found[2]}"


def field_errors(refusal: Refusal) -> Mapping[str, str]:
    """Any refusal's messages by field name."""
    return refusal.errors if isinstance(refusal, BadInput) else {refusal.field or "": refusal.message}


def _message(problem: ErrorDetails) -> str:
    kind, facts = problem["type"], problem.get("ctx", {})
    if kind == "json_invalid":
        return f"It is not whole JSON in UTF-8: {json_fault(facts['error'])}."
    written = {name: f"{fact:,}" if isinstance(fact, int | Decimal) else fact for name, fact in facts.items()}
    return MESSAGES.get(kind, KINDS.get(kind.partition("_")[0], UNFIT)).format_map(written)
