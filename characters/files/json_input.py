"""JSON that someone else wrote: a request's body, or an uploaded file."""

import codecs
from typing import Any

from pydantic_core import from_json

from rules.core.validation import json_fault
from rules.errors import Refusal

# Well below what the log's own reader takes, since inputs are stored some levels down in an entry.
MAX_DEPTH = 30


def read_object(text: bytes, what: str = "The request") -> dict[str, Any]:
    try:
        data = from_json(text.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"{what} is not valid JSON in UTF-8: {json_fault(str(error))}.") from None
    if not isinstance(data, dict):
        raise Refusal(f"{what} must be a JSON object, in curly braces.")
    if _too_deep(data):
        raise Refusal(f"{what} nests more than {MAX_DEPTH} levels deep.")
    return data


def _too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        children = (child for value in level for child in (value.values() if type(value) is dict else value))
        level = [child for child in children if isinstance(child, dict | list)]
        if not level:
            return False
    return True
