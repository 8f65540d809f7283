"""`Authorization: Bearer TOKEN`, for the API."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from iridium_site.accounts.models import User, digest


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, str] | None:
        scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            return None
        # This becomes `request.auth`, by which an open stream learns that its token was revoked.
        hashed = digest(token.strip())
        try:
            return User.objects.get(api_tokens__digest=hashed, is_active=True), hashed
        except User.DoesNotExist:
            raise AuthenticationFailed(
                "This token is unknown or was revoked. Make a new one on your account page."
            ) from None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A token from your account page."}
