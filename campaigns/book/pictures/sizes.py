"""The sizes in which pictures are kept."""

from collections.abc import Mapping
from typing import NamedTuple

from campaigns.models import PictureSize

MEDIA_TYPE = "image/webp"
SUFFIX = ".webp"

# Enough to zoom in on a map. WebP allows no longer side.
FULL_PIXELS = 4096 * 4096
FULL_SIDE = 16_383
PORTRAIT_SIDE = 768
WIDTHS = {PictureSize.PHONE: 800, PictureSize.PAGE: 1600}
# The table page shows a whole party's.
THUMB_SIDE = 96


class Sized(NamedTuple):
    """A picture that is ready to store."""

    width: int
    height: int
    # It lacks `PAGE` or `PHONE` if `FULL` is no larger than that would be.
    files: Mapping[PictureSize, bytes]


def narrowed(width: int, height: int, most: int) -> tuple[int, int]:
    if width <= most:
        return width, height
    return most, max(1, round(height * most / width))
