"""Bytes in, sized pictures out. All are WebP, with no metadata."""

import io
import struct

from PIL import Image, ImageOps

from campaigns.book.pictures.decoding import decode
from campaigns.book.pictures.sizes import FULL_PIXELS, FULL_SIDE, THUMB_SIDE, WIDTHS, Sized, narrowed
from campaigns.models import PictureSize

FULL_QUALITY = 88
SMALL_QUALITY = 80
THUMB_QUALITY = 50
# A picture with no more colors than this is a drawing, such as a map, whose thin lines lossy coding blurs.
DRAWING_COLORS = 4096
# A gray photo has as few colors, but doesn't pack into this many bytes a pixel.
DRAWING_BYTES = 0.2
# In an upright picture, a face is above the middle.
FACE = (0.5, 0.2)
# The chunks of a WebP file that has nothing but pixels.
BARE_CHUNKS = ([b"VP8 "], [b"VP8L"], [b"VP8X", b"ALPH", b"VP8 "])


def size_picture(data: bytes, *, side: int = FULL_SIDE, imported: bool = False) -> Sized:
    """An `imported` file that is as this would have made it is checked and kept, so it loses nothing."""
    image = decode(data, pixels=FULL_PIXELS, side=side)
    full = data if imported and _is_bare_webp(data, image) else _best(image)
    files = {PictureSize.FULL: full}
    smaller = image
    # Each size is made from the one before, which is quicker.
    for size in (PictureSize.PAGE, PictureSize.PHONE):
        if image.width > WIDTHS[size]:
            smaller = smaller.resize(narrowed(*image.size, WIDTHS[size]), Image.Resampling.LANCZOS)
            file = _webp(smaller, quality=SMALL_QUALITY)
            if len(file) < len(full):
                files[size] = file
    thumb = ImageOps.fit(smaller, (THUMB_SIDE, THUMB_SIDE), Image.Resampling.LANCZOS, centering=FACE)
    files[PictureSize.THUMB] = _webp(thumb, quality=THUMB_QUALITY)
    return Sized(image.width, image.height, files)


def _best(image: Image.Image) -> bytes:
    if image.getcolors(DRAWING_COLORS):
        # Here `quality` is the effort to spend.
        exact = _webp(image, lossless=True, quality=25)
        if len(exact) <= DRAWING_BYTES * image.width * image.height + 1000:
            return exact
    return _webp(image, quality=FULL_QUALITY)


def _webp(image: Image.Image, *, quality: int, lossless: bool = False) -> bytes:
    file = io.BytesIO()
    # The default method is slower, and someone is waiting.
    image.save(file, "WEBP", quality=quality, lossless=lossless, method=2)
    return file.getvalue()


def _is_bare_webp(data: bytes, decoded: Image.Image) -> bool:
    """Whether the file holds just the pixels that were decoded from it: no metadata, frames or tail."""
    if data[:12] != b"RIFF" + struct.pack("<I", len(data) - 8) + b"WEBP":
        return False
    chunks: list[bytes] = []
    at = 12
    while at + 8 <= len(data) and len(chunks) < 3:
        name, length = struct.unpack_from("<4sI", data, at)
        chunks.append(name)
        at += 8 + length + length % 2
    if at != len(data) or chunks not in BARE_CHUNKS:
        return False
    with Image.open(io.BytesIO(data), formats=["WEBP"]) as source:
        return source.size == decoded.size
