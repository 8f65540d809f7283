"""From a file as it comes to the pictures that are kept."""

import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFile, PngImagePlugin

from campaigns.book.pictures import decoding
from campaigns.book.pictures.encoding import size_picture
from rules.errors import Refusal
from tests.support.pictures import (
    BLUE,
    CAMERA,
    GREEN,
    RED,
    WHITE,
    near,
    noise,
    opened,
    phone_exif,
    photo,
    plain,
    quartered,
    quarters,
    saved,
)

# `quartered()` with `phone_exif()`, saved by pillow-heif, since pi-heif only reads.
HEIC = (Path(__file__).parent / "turned.heic").read_bytes()
TURNED = [BLUE, RED, WHITE, GREEN]


def size_portrait(data, imported=False):
    return size_picture(data, side=768, imported=imported)


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        size_picture(data)
    return refused.value.message


def first_pixel(data):
    return opened(size_picture(data).files["full"]).getpixel((0, 0))


@pytest.mark.parametrize(
    ("orientation", "expected"),
    [
        (1, [RED, GREEN, BLUE, WHITE]),
        (2, [GREEN, RED, WHITE, BLUE]),
        (3, [WHITE, BLUE, GREEN, RED]),
        (4, [BLUE, WHITE, RED, GREEN]),
        (5, [RED, BLUE, GREEN, WHITE]),
        (6, TURNED),
        (7, [WHITE, GREEN, BLUE, RED]),
        (8, [GREEN, WHITE, RED, BLUE]),
        (99, [RED, GREEN, BLUE, WHITE]),
    ],
)
def test_a_photo_is_stood_upright(orientation, expected):
    assert quarters(size_picture(photo(orientation=orientation)).files["full"]) == expected


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIC"])
@pytest.mark.parametrize("imported", [False, True])
def test_each_format_is_turned_once_and_loses_its_metadata(format, imported):
    data = HEIC if format == "HEIC" else saved(quartered(), format, exif=phone_exif(), quality=95)
    assert CAMERA.encode() in data
    picture, portrait = size_picture(data, imported=imported), size_portrait(data, imported=imported)
    assert (picture.width, picture.height) == (80, 120)
    assert quarters(picture.files["full"]) == quarters(portrait.files["full"]) == TURNED
    for made in (picture.files["full"], portrait.files["full"], portrait.files["thumb"]):
        assert CAMERA.encode() not in made
        assert not opened(made).getexif()


def test_comments_and_what_follows_the_picture_are_dropped():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "12 Harbour Street")
    for data in (
        saved(quartered(), pnginfo=text),
        saved(quartered(), "JPEG", comment="12 Harbour Street", xmp=b"12 Harbour Street"),
        saved(quartered(), "WEBP", xmp=b"12 Harbour Street"),
        saved(quartered(), "WEBP") + b"12 Harbour Street",
    ):
        assert b"Harbour Street" not in size_picture(data, imported=True).files["full"]


def test_damaged_metadata_is_passed_over():
    data = saved(quartered(), exif=b"Exif\0\0nonsense", icc_profile=b"nonsense")
    assert quarters(size_picture(data).files["full"]) == [RED, GREEN, BLUE, WHITE]


def test_colors_follow_the_profile():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert near(first_pixel(saved(Image.new("RGB", (8, 8), RED), icc_profile=swapped)), BLUE)
    half_clear = saved(Image.new("RGBA", (8, 8), (*RED, 128)), icc_profile=swapped)
    assert near(first_pixel(half_clear), (*BLUE, 128))


@pytest.mark.parametrize(
    ("mode", "color", "format", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("I;16", 0x4040, "PNG", (64, 64, 64)),
        ("L", 64, "JPEG", (64, 64, 64)),
        ("1", 1, "PNG", WHITE),
        ("LA", (64, 128), "PNG", (64, 64, 64, 128)),
        ("RGBA", (*BLUE, 128), "PNG", (*BLUE, 128)),
    ],
)
def test_each_kind_of_pixel_keeps_its_color(mode, color, format, expected):
    assert near(first_pixel(saved(Image.new(mode, (8, 8), color), format)), expected, within=3)


@pytest.mark.parametrize("format", ["GIF", "PNG"])
def test_a_palettes_clear_color_stays_clear(format):
    image = Image.new("P", (8, 8), 0)
    image.putpalette([*RED, *BLUE])
    image.putpixel((1, 0), 1)
    made = opened(size_picture(saved(image, format, transparency=0)).files["full"])
    assert (made.getpixel((0, 0))[3], made.getpixel((1, 0))) == (0, (*BLUE, 255))


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP", "MPO"])
def test_an_animation_gives_its_first_frame(format):
    first, second = Image.new("RGB", (16, 16), RED), Image.new("RGB", (16, 16), BLUE)
    made = size_picture(saved(first, format, save_all=True, append_images=[second]), imported=True).files[
        "full"
    ]
    assert opened(made).n_frames == 1
    assert quarters(made) == [RED] * 4


def test_a_drawn_map_keeps_every_pixel():
    drawn = Image.new("RGB", (2400, 600), WHITE)
    pen = ImageDraw.Draw(drawn)
    for x in range(0, 2400, 40):
        pen.line((x, 0, x, 600), RED)
        pen.text((x + 3, 20), f"{x}", BLUE)
    assert ImageChops.difference(opened(size_picture(saved(drawn)).files["full"]), drawn).getbbox() is None


def test_a_wide_photo_also_comes_in_narrower_sizes():
    sized = size_picture(saved(noise((2000, 100))))
    sizes = {name: opened(data).size for name, data in sized.files.items()}
    assert sizes == {"full": (2000, 100), "page": (1600, 80), "phone": (800, 40), "thumb": (96, 96)}
    assert size_picture(plain()).files.keys() == {"full", "thumb"}


def test_a_portrait_keeps_its_shape_and_its_thumbnail_is_square():
    sized = size_portrait(photo((2000, 1500)))
    assert (opened(sized.files["full"]).size, opened(sized.files["thumb"]).size) == ((576, 768), (96, 96))
    assert quarters(sized.files["full"]) == TURNED


def test_a_sliver_keeps_a_pixel():
    assert size_picture(plain(size=(30_000, 1)))[:2] == (16_383, 1)
    assert size_portrait(plain(size=(1, 30_000)))[:2] == (1, 768)


def test_shrinking_in_bands_shows_no_joins(monkeypatch):
    monkeypatch.setattr(decoding, "BAND_PIXELS", 9000)
    source = noise((300, 400))
    banded = decoding.decode(saved(source), pixels=90 * 120, side=120)
    difference = ImageChops.difference(banded, source.resize((90, 120), Image.Resampling.LANCZOS))
    assert max(most for _, most in difference.getextrema()) <= 1


@pytest.mark.parametrize("size", [size_picture, size_portrait])
@pytest.mark.parametrize("source", [noise((90, 90)), noise((90, 90), "RGBA"), quartered()])
def test_importing_what_was_exported_loses_nothing(size, source):
    exported = size(saved(source)).files["full"]
    assert size(exported, imported=True).files["full"] == exported


def test_an_import_is_checked_like_an_upload():
    ours = size_picture(saved(noise((90, 90)))).files["full"]
    with pytest.raises(Refusal, match="damaged"):
        size_picture(ours[:20] + bytes(len(ours) - 20), imported=True)
    too_wide = saved(quartered((1536, 20)), "WEBP")
    assert opened(size_portrait(too_wide, imported=True).files["full"]).size == (768, 10)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIC"])
def test_a_file_cut_short_is_refused(format):
    data = HEIC if format == "HEIC" else saved(noise((64, 64)), format)
    for length in (20, len(data) // 2, len(data) * 9 // 10):
        assert "damaged" in refusal_of(data[:length])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIC"])
def test_changed_bytes_give_a_picture_or_a_refusal(format):
    whole = HEIC if format == "HEIC" else saved(quartered((24, 16)), format, exif=phone_exif())
    chance, refused = random.Random(7), 0
    for _ in range(25):
        data = bytearray(whole)
        for _ in range(4):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert opened(size_portrait(bytes(data)).files["thumb"]).format == "WEBP"
        except Refusal:
            refused += 1
    assert refused


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG is refused"),
        (b"%PDF-1.7", "is not a JPEG, PNG"),
        *[(saved(quartered(), format), "is not a JPEG, PNG") for format in ("TIFF", "BMP", "EPS", "ICO")],
    ],
    ids=["empty", "svg", "pdf", "tiff", "bmp", "eps", "ico"],
)
def test_other_files_are_refused_with_the_reason(data, reason):
    assert reason in refusal_of(data)


def claiming(width, height):
    """A tiny PNG whose header gives this size."""
    data = plain()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(10_000, 6001), (29_000, 29_000), (1, 30_001)])
def test_too_many_pixels_are_refused_from_the_header(size, monkeypatch):
    data = claiming(*size)
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda self: pytest.fail("It was decoded."))
    assert "at most 60 megapixels, and 30,000 pixels on a side" in refusal_of(data)


def test_webp_has_a_lower_limit():
    data = bytearray(saved(quartered(), "WEBP"))
    data[26:30] = struct.pack("<HH", 5000, 5001)
    assert "at most 25 megapixels" in refusal_of(bytes(data))


def test_a_jpeg_of_endless_scans_is_refused():
    data = saved(quartered(), "JPEG", progressive=True)
    assert quarters(size_picture(data).files["full"]) == [RED, GREEN, BLUE, WHITE]
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    assert "damaged" in refusal_of(data[:-2] + last_scan * 200 + data[-2:])
