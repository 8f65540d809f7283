"""Taking an action."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import body
from campaigns.api.entries import show_entry
from characters.service import perform


def request_token(request: Request) -> str:
    token: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    return token


class Act(APIView):
    def post(self, request: Request, campaign_id: UUID, action: str) -> Response:
        """Take an action. The reply is its first entry, as the caller may see it."""
        inputs = body(request)
        visibility, faces = inputs.pop("visibility", None), inputs.pop("faces", None)
        seen = perform(
            user=request.user,
            campaign_id=campaign_id,
            action=action,
            inputs=inputs,
            visibility=visibility,
            faces=faces,
            token=request_token(request),
        )
        return Response(show_entry(seen))
