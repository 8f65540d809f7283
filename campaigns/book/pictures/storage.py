"""Pictures as rows."""

from uuid import UUID, uuid4

from django.http import Http404

from campaigns.book.pictures.access import NO_SUCH_PICTURE
from campaigns.book.pictures.sizes import Sized
from campaigns.book.quota import check_quota
from campaigns.models import Member, Picture, PictureFile, PictureSize


def store_picture(uploader: Member, sized: Sized, name: str, key: UUID | None = None) -> Picture:
    """Call it with the campaign locked."""
    size = sum(map(len, sized.files.values()))
    check_quota(uploader, size)
    picture = Picture.objects.create(
        campaign_id=uploader.campaign_id,
        key=key or uuid4(),
        uploader=uploader,
        by_gm=uploader.is_gm,
        name=tidy_name(name),
        width=sized.width,
        height=sized.height,
        size=size,
    )
    for each, data in sized.files.items():
        PictureFile.objects.create(picture=picture, size=each, data=data)
    return picture


def picture_bytes(picture: Picture, size: PictureSize = PictureSize.FULL) -> bytes:
    for wanted in (size, PictureSize.FULL):
        for data in picture.files.filter(size=wanted).values_list("data", flat=True):
            return bytes(data)
    raise Http404(NO_SUCH_PICTURE)  # it was deleted just now


def is_stored_as(sized: Sized, picture: Picture) -> bool:
    return picture_bytes(picture) == sized.files[PictureSize.FULL]


def tidy_name(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(printable.split())[: Picture.LONGEST_NAME] or "Picture"
