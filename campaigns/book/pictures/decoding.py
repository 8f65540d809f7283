"""From a file as it comes to bare pixels: upright, in sRGB, and with nothing else of the file."""

import io
import math
import re
import struct
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from campaigns.book.pictures import limits
from rules.errors import Refusal

# Pillow knows dozens more, and some of those run other programs.
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF"]
# pyproject.toml leaves it out where it has no wheels.
with suppress(ImportError):
    from pi_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    FORMATS.append("HEIF")

# Some formats set memory aside as they are opened, which only Pillow's own check comes before.
Image.MAX_IMAGE_PIXELS = limits.MAX_PIXELS
warnings.simplefilter("error", Image.DecompressionBombWarning)

# What the decoders raise for a file that is cut short or damaged.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)
# A progressive JPEG has about ten scans. Each is a pass over the whole picture, and takes only a few bytes.
JPEG_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
MAX_JPEG_SCANS = 100
# A picture is shrunk a band at a time, so that there is never a second copy of it at full size.
BAND_PIXELS = 2_000_000
LANCZOS_REACH = 3

UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes, *, pixels: int, side: int) -> Image.Image:
    """An RGB or RGBA image of at most so many pixels, and so many on a side. Of an animation, its start."""
    try:
        with _open(data) as source:
            size = _fitted(source.size, pixels, side)
            # A JPEG can be decoded at a half, a quarter or an eighth of its size.
            source.draft(None, size)
            source.load()
            turn, profile = _turn(source), source.info.get("icc_profile")
            image = _shrunk(source, size)
        del source
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(limits.TOO_MANY_PIXELS, "file") from None
    except UnidentifiedImageError:
        raise Refusal(_why_unknown(data), "file") from None
    except DAMAGE:
        raise Refusal("This picture is damaged or cut short. Save it again, and send that.", "file") from None
    image = _in_srgb(image, profile)
    return image if turn is None else image.transpose(turn)


def _open(data: bytes) -> Image.Image:
    """Reads only the file's header."""
    source = Image.open(io.BytesIO(data), formats=FORMATS)
    if source.width * source.height > limits.MAX_PIXELS or max(source.size) > limits.MAX_SIDE:
        raise Refusal(limits.TOO_MANY_PIXELS, "file")
    if source.format in ("WEBP", "AVIF") and source.width * source.height > limits.MAX_WEB_PIXELS:
        raise Refusal(limits.TOO_MANY_WEB_PIXELS, "file")
    if source.info.get("progressive"):
        for count, _ in enumerate(JPEG_SCAN.finditer(data), start=1):
            if count > MAX_JPEG_SCANS:
                raise ValueError("Too many scans")
    return source


def _why_unknown(data: bytes) -> str:
    if not data:
        return "The file is empty."
    if b"<svg" in data[:4096].lower():
        return "SVG is refused, since it can hold scripts. Save it as PNG, and send that."
    if data[4:11] == b"ftyphei" and "HEIF" not in FORMATS:
        return "This site's machine can't read HEIC. Save the photo as JPEG, and send that."
    return f"This file is damaged, or is not a {limits.KINDS} picture."


def _fitted(size: tuple[int, int], pixels: int, side: int) -> tuple[int, int]:
    width, height = size
    if width * height <= pixels and max(size) <= side:
        return size
    longest = min(side, int(max(size) * math.sqrt(pixels / (width * height))))
    return max(1, width * longest // max(size)), max(1, height * longest // max(size))


def _turn(source: Image.Image) -> Image.Transpose | None:
    # Damaged metadata is no reason to refuse a picture.
    with suppress(*DAMAGE):
        return UPRIGHT.get(source.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _shrunk(source: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A new image, which has none of the source's metadata."""
    width, height = size
    shrunk = Image.new(_working_mode(source), size)
    scale = source.height / height
    rows = max(1, int(BAND_PIXELS / source.width / scale))
    # The filter looks this far past a band's edges. Without those rows, the joins would show.
    margin = math.ceil(LANCZOS_REACH * scale) + 1
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
        start, end = top * scale, min(bottom * scale, source.height)
        first, last = max(0, int(start) - margin), min(source.height, int(end) + margin)
        band = source.crop((0, first, source.width, last))
        if band.mode.startswith("I"):
            # Converting 16-bit gray would clip it, and leave it nearly all white.
            band = band.convert("I").point(lambda level: level / 257)
        box = (0, start - first, source.width, end - first)
        band = band.convert(shrunk.mode).resize((width, bottom - top), Image.Resampling.LANCZOS, box)
        shrunk.paste(band, (0, top))
    return shrunk


def _working_mode(source: Image.Image) -> str:
    """One that can be resized, and that the source's color profile still fits."""
    if source.mode.startswith("I"):
        return "L"
    if source.has_transparency_data:
        return "RGBA"
    return source.mode if source.mode in ("L", "CMYK") else "RGB"


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # As in a browser, a profile that is damaged or of the wrong kind is passed over.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)
