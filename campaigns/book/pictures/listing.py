"""A member's pictures, as the pages and the API list them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, Field

from campaigns.book.page_name import PageNameJson
from campaigns.book.pictures.access import known_holders
from campaigns.book.pictures.html import picture_markdown
from campaigns.models import Member, Picture, Portrait


class PictureJson(BaseModel):
    id: UUID
    name: str
    width: int
    height: int
    bytes: int = Field(description="What it takes of its uploader's quota.")
    uploader: str
    at: datetime
    portrait: bool
    markdown: str = Field(
        description="For a page, with any words between the brackets. Empty for a portrait."
    )
    pages: list[PageNameJson] = Field(description="Those that you read, and that now hold it.")


def describe_pictures(member: Member, pictures: Sequence[Picture]) -> list[PictureJson]:
    """`pictures` are among the member's `own_pictures`."""
    holders = known_holders(member).filter(picture__in=pictures).order_by("page__title_key")
    pages = defaultdict(list)
    for pk, key, title in holders.values_list("picture", "page__key", "page__title").distinct():
        pages[pk].append(PageNameJson(id=key, title=title))
    portraits = set(Portrait.objects.filter(picture__in=pictures).values_list("picture", flat=True))
    return [
        PictureJson(
            id=picture.key,
            name=picture.name,
            width=picture.width,
            height=picture.height,
            bytes=picture.size,
            uploader=picture.uploader.name,
            at=picture.at,
            portrait=picture.pk in portraits,
            markdown="" if picture.pk in portraits else picture_markdown(picture),
            pages=pages[picture.pk],
        )
        for picture in pictures
    ]


def describe_picture(member: Member, picture: Picture) -> PictureJson:
    return describe_pictures(member, [picture])[0]
