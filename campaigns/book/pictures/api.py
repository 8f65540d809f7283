"""Pictures. An upload is the request's whole body."""

from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_campaign
from campaigns.api.base import A_FILE_AS_BODY, FILE, documented, query, upload
from campaigns.book.pictures import portraits, service
from campaigns.book.pictures.access import access_picture, own_pictures
from campaigns.book.pictures.listing import PictureJson, describe_picture, describe_pictures
from campaigns.book.pictures.serving import SizeQuery, picture_reply
from campaigns.book.pictures.sizes import MEDIA_TYPE
from campaigns.book.quota import bytes_used
from campaigns.play.actions.api import ONCE, request_token


class NameQuery(BaseModel):
    name: str = Field(default="", description="For your list of pictures. Readers don't see it.")


class PictureList(BaseModel):
    results: list[PictureJson]
    bytes_used: int = Field(description="Of your quota, which your pages' versions share.")
    bytes_allowed: int


class PicturesView(APIView):
    @documented(PictureList)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Your pictures, newest first. A GM gets everyone's."""
        member = access_campaign(request.user, campaign_id)
        pictures = list(own_pictures(member).select_related("uploader").order_by("-pk"))
        listed = PictureList(
            results=describe_pictures(member, pictures),
            bytes_used=bytes_used(member),
            bytes_allowed=settings.BOOK_QUOTA_BYTES,
        )
        return Response(listed)

    @documented(PictureJson, request=A_FILE_AS_BODY, query=NameQuery, status=201, headers=[ONCE])
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Upload a picture. Only you and GMs see it until a page holds it."""
        member = access_campaign(request.user, campaign_id)
        name = query(request, NameQuery).name
        picture = service.add_picture(
            user=request.user,
            campaign_id=campaign_id,
            file=upload(request),
            name=name,
            token=request_token(request),
        )
        return Response(describe_picture(member, picture), 201)


class PictureView(APIView):
    @documented(FILE, query=SizeQuery, media=MEDIA_TYPE)
    def get(self, request: Request, campaign_id: UUID, picture_id: UUID) -> HttpResponse:
        """The picture itself."""
        picture = access_picture(access_campaign(request.user, campaign_id), picture_id)
        return picture_reply(request, picture)

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, picture_id: UUID) -> Response:
        """Delete a picture for good. For its uploader and GMs."""
        service.delete_picture(user=request.user, campaign_id=campaign_id, key=picture_id)
        return Response(status=204)


class PortraitView(APIView):
    @documented(FILE, query=SizeQuery, media=MEDIA_TYPE)
    def get(self, request: Request, campaign_id: UUID, character_id: UUID) -> HttpResponse:
        """A character's portrait. For everyone who knows of the character."""
        member = access_campaign(request.user, campaign_id)
        return picture_reply(request, portraits.access_portrait(member, character_id))

    @documented(PictureJson, request=A_FILE_AS_BODY)
    def put(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """Set a character's portrait. For its player and GMs."""
        member = access_campaign(request.user, campaign_id)
        picture = portraits.set_portrait(
            user=request.user, campaign_id=campaign_id, character_id=character_id, file=upload(request)
        )
        return Response(describe_picture(member, picture))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, character_id: UUID) -> Response:
        """Remove a character's portrait. For its player and GMs."""
        portraits.remove_portrait(user=request.user, campaign_id=campaign_id, character_id=character_id)
        return Response(status=204)
