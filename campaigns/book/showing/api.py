"""Showing a page or a picture to the table."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.api.base import body, documented
from campaigns.book.showing.service import ShowPage, ShowPicture, show_page, show_picture
from campaigns.log.entry_json import EntryJson, show_entry
from campaigns.play.actions.api import ONCE, request_token


class ShowPageView(APIView):
    @documented(EntryJson, request=ShowPage, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, page_id: UUID) -> Response:
        """Show a page on some members' screens, and make them its readers. The reply is the log's entry."""
        seen = show_page(
            user=request.user,
            campaign_id=campaign_id,
            key=page_id,
            data=body(request),
            token=request_token(request),
        )
        return Response(show_entry(seen))


class ShowPictureView(APIView):
    @documented(EntryJson, request=ShowPicture, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID, picture_id: UUID) -> Response:
        """Show a picture alone, as a handout of its own. The entry's `result` names that `page`."""
        seen = show_picture(
            user=request.user,
            campaign_id=campaign_id,
            key=picture_id,
            data=body(request),
            token=request_token(request),
        )
        return Response(show_entry(seen))
