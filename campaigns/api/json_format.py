"""The API's one format. Settings name these, so this module can't import the framework's views."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_json
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request


class Renderer(JSONRenderer):
    """Writes pydantic models and dataclasses as they are."""

    def render(
        self, data: Any, accepted_media_type: Any = None, renderer_context: Mapping[str, Any] | None = None
    ) -> bytes:
        return b"" if data is None else to_json(data, inf_nan_mode="null")


class OneFormat(BaseContentNegotiation):
    """Each address has one format, whatever the client's headers say."""

    def select_parser(self, request: Request, parsers: Iterable[Any]) -> Any:
        return next(iter(parsers))

    def select_renderer(self, request: Request, renderers: Iterable[Any], format_suffix: Any = None) -> Any:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
