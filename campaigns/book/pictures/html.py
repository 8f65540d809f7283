"""A picture in a page."""

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.book.pictures.sizes import WIDTHS, narrowed
from campaigns.models import Picture, PictureSize

# No column of text is wider than this, in CSS pixels.
COLUMN = 800


def picture_url(picture: Picture, size: PictureSize = PictureSize.FULL) -> str:
    address = reverse("picture", args=[picture.campaign_id, picture.key])
    return address if size == PictureSize.FULL else f"{address}?size={size}"


def picture_markdown(picture: Picture) -> str:
    """With no words, since a file's name can give away what the picture doesn't."""
    return f"![](picture:{picture.key})"


def picture_img(picture: Picture, words: str) -> SafeString:
    """Its size is given, so that the text below doesn't jump when it arrives."""
    width, height = narrowed(picture.width, picture.height, COLUMN)
    return format_html(
        '<img class="picture" src="{}" alt="{}" width="{}" height="{}" loading="lazy"{}>',
        picture_url(picture, PictureSize.PHONE),
        words or "Picture",
        width,
        height,
        _larger_choice(picture),
    )


def linked_picture(picture: Picture, words: str) -> SafeString:
    """A tap opens it at full size, where a map can be zoomed."""
    return format_html('<a href="{}">{}</a>', picture_url(picture), picture_img(picture, words))


def _larger_choice(picture: Picture) -> str:
    if picture.width <= WIDTHS[PictureSize.PHONE]:
        return ""
    choices = [f"{picture_url(picture, size)} {min(most, picture.width)}w" for size, most in WIDTHS.items()]
    # A phone with three dots to the pixel would otherwise fetch the larger one.
    return format_html(' srcset="{}" sizes="(max-width: 480px) 260px, {}px"', ", ".join(choices), COLUMN)
