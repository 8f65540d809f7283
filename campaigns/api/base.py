"""What every endpoint shares: reading a request, and writing a reply."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_json
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request

from campaigns.jsontext import read_object
from rules.core.validation import validate

M = TypeVar("M", bound=BaseModel)


class Renderer(JSONRenderer):
    """Writes pydantic models and dataclasses as they are."""

    def render(self, data: Any, media_type: Any = None, context: Mapping[str, Any] | None = None) -> bytes:
        return b"" if data is None else to_json(data)


class OneFormat(BaseContentNegotiation):
    """Each address has one format, whatever the client's headers say."""

    def select_parser(self, request: Request, parsers: Any) -> Any:
        return parsers[0]

    def select_renderer(self, request: Request, renderers: Sequence[Any], suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


def body(request: Request) -> dict[str, Any]:
    """The request's JSON object. No body at all is an empty one."""
    return read_object(request.body) if request.body else {}


def query(request: Request, model: type[M]) -> M:
    return validate(model, request.query_params.dict())
