"""The reply that carries a picture."""

from typing import Literal

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from pydantic import BaseModel

from campaigns.book.pictures.sizes import MEDIA_TYPE
from campaigns.book.pictures.storage import picture_bytes
from campaigns.models import Picture, PictureSize


class SizeQuery(BaseModel):
    """For the API's schema."""

    size: Literal["full", "page", "phone", "thumb"] = "full"


def picture_reply(request: HttpRequest, picture: Picture) -> HttpResponse:
    """A browser keeps it but asks each time, so that one who is no longer a reader gets 404."""
    size = request.GET.get("size") or PictureSize.FULL
    if size not in PictureSize.values:
        raise Http404(f"A picture's sizes are {', '.join(PictureSize.values)}.")
    # A picture never changes, so its key says which bytes these are.
    etag = f'"{picture.key.hex}-{size}"'
    response = get_conditional_response(request, etag=etag)
    if response is None:
        response = HttpResponse(picture_bytes(picture, PictureSize(size)), content_type=MEDIA_TYPE)
    response["ETag"] = etag
    response["Cache-Control"] = "private, no-cache"
    response["Cross-Origin-Resource-Policy"] = "same-origin"
    return response
