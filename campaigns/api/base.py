"""What every endpoint shares: reading a request, and writing a reply."""

from collections.abc import Callable, Sequence
from typing import IO, Any, Generic, TypeVar, cast

from django.contrib.auth.base_user import AbstractBaseUser
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import BaseModel, ConfigDict
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from campaigns.api.errors import Problem
from characters.files.json_input import read_object
from rules.core.validation import validate
from rules.errors import Refusal

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
F = TypeVar("F", bound=Callable[..., Any])

TEXT = {"type": "string"}
FILE = {"type": "string", "format": "binary"}
A_FILE_AS_BODY = {"application/octet-stream": FILE}
OBJECT = {"type": "object"}


class Shown(BaseModel):
    """A reply that is read off another object's attributes."""

    model_config = ConfigDict(from_attributes=True)


class Results(BaseModel, Generic[T]):
    results: Sequence[T]

    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        name: str = params[0].__name__
        return name.removesuffix("Json") + "List"


def list_of(schema: dict[str, str]) -> dict[str, Any]:
    """`Results`, for a type that has a schema but no model."""
    return {**OBJECT, "properties": {"results": {"type": "array", "items": schema}}, "required": ["results"]}


def caller(request: Request) -> AbstractBaseUser:
    assert isinstance(request.user, AbstractBaseUser)  # the framework has turned anyone else away
    return request.user


def body(request: Request) -> dict[str, Any]:
    """The request's JSON object. No body at all is an empty one."""
    return read_object(request.body) if request.body else {}


def query(request: Request, model: type[M]) -> M:
    return validate(model, {name: value for name, value in request.query_params.items() if value})


def next_page(request: Request, name: str, seq: int | None) -> str | None:
    return None if seq is None else replace_query_param(request.build_absolute_uri(), name, seq)


def documented(
    reply: Any = None,
    *,
    request: Any = None,
    query: type[BaseModel] | None = None,
    status: int = 200,
    media: str = "application/json",
    headers: Sequence[OpenApiParameter] = (),
) -> Callable[[F], F]:
    """Describe a method in the OpenAPI schema. The reply and the request are pydantic models or schemas."""
    fields = query.model_json_schema() if query else {}
    parameters = [
        OpenApiParameter(name, schema, required=name in fields.get("required", ()))
        for name, schema in fields.get("properties", {}).items()
    ]
    is_schema = isinstance(request, dict) and request.keys() & {"type", "$ref"}
    return extend_schema(
        request={"application/json": request} if is_schema else request,
        parameters=[*parameters, *headers],
        responses={(status, media) if reply else status: reply, ("4XX", "application/json"): Problem},
    )


def upload(request: Request) -> IO[bytes]:
    """A file, which is the request's whole body."""
    if request.content_type.startswith("multipart/"):
        raise Refusal("Send the file itself as the body, not a form. With curl, use --data-binary.", "file")
    return cast(IO[bytes], request._request)
