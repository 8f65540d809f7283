"""One shape for every error."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from pydantic import BaseModel, Field
from rest_framework.exceptions import MethodNotAllowed, NotAuthenticated
from rest_framework.response import Response
from rest_framework.views import exception_handler

from campaigns.errors import TooFast, http_status, why_missing
from rules.core.validation import field_errors
from rules.dice.source import NeedDie
from rules.errors import Refusal


class NextDie(BaseModel):
    sides: int
    purpose: str


class Problem(BaseModel):
    """Why a request was refused."""

    detail: str = Field(description="The reason, in words.")
    errors: Mapping[str, str] = Field(default={}, description="A message for each field at fault.")
    next_die: NextDie | None = Field(default=None, description="The die to roll, when `faces` ran out.")


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refusal):
        return _refused(error)
    if isinstance(error, RequestDataTooBig):
        limit = f"A request can be at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
        return Response(Problem(detail=limit).model_dump(), 413)
    response = exception_handler(error, context)
    if response is not None:
        response.data = Problem(detail=_reason(error, context["request"].method)).model_dump()
    return response


def _reason(error: Exception, method: str) -> str:
    if isinstance(error, NotAuthenticated):
        return "Send the header “Authorization: Bearer TOKEN”. You can make a token on your account page."
    if isinstance(error, MethodNotAllowed):
        return f"This address doesn't take {method}. The Allow header lists what it does take."
    reason = why_missing(error) if isinstance(error, Http404) else str(error)
    return reason or "This can't be done with your account, or is not there."


def _refused(refusal: Refusal) -> Response:
    errors = {field: message for field, message in field_errors(refusal).items() if field}
    problem = Problem(detail=refusal.message, errors=errors)
    if isinstance(refusal, NeedDie):
        problem.next_die = NextDie(sides=refusal.sides, purpose=refusal.purpose)
    headers = {"Retry-After": str(refusal.retry_after)} if isinstance(refusal, TooFast) else None
    return Response(problem.model_dump(), http_status(refusal), headers=headers)


@csrf_exempt
def no_such_address(request: HttpRequest) -> JsonResponse:
    detail = "The API has no such address. Each ends in a slash, and ids are UUIDs."
    return JsonResponse(Problem(detail=detail).model_dump(), status=404)
