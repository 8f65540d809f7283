"""The caller's account. Whatever would let a stolen token take it over stays on the pages."""

from datetime import datetime
from typing import cast
from uuid import UUID

from django.http import Http404
from pydantic import BaseModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import Shown, documented
from iridium_site.accounts.models import User


class Token(Shown):
    id: UUID
    label: str
    created: datetime


class Account(BaseModel):
    username: str
    tokens: list[Token]


class Me(APIView):
    @documented(Account)
    def get(self, request: Request) -> Response:
        """The caller's name and tokens."""
        user = cast(User, request.user)
        tokens = [Token.model_validate(token) for token in user.api_tokens.order_by("created")]
        return Response(Account(username=user.username, tokens=tokens))


class OneToken(APIView):
    @documented(status=204)
    def delete(self, request: Request, token_id: UUID) -> Response:
        """Revoke one of the caller's tokens."""
        deleted, _ = cast(User, request.user).api_tokens.filter(pk=token_id).delete()
        if not deleted:
            raise Http404("You have no such token.")
        return Response(status=204)
