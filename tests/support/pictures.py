"""Small picture files for tests, and reading what the site made of them."""

import io
import random

from PIL import ExifTags, Image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 255, 255)
CAMERA = "Pocket Camera 9"


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def plain(color=RED, size=(40, 30)):
    return saved(Image.new("RGB", size, color))


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))


def quartered(size=(120, 80)):
    """Red and green above, blue and white below."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def phone_exif(orientation=6):
    """6 means that the picture is upright after a quarter turn clockwise."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Model] = CAMERA
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51, 30, 26)}
    return exif


def photo(size=(120, 80), orientation=6):
    return saved(quartered(size), "JPEG", exif=phone_exif(orientation), quality=95)


def opened(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


def near(color, expected, within=12):
    return all(abs(a - b) <= within for a, b in zip(color, expected, strict=True))


def quarters(data):
    """The color that each quarter is close to, in reading order."""
    image = opened(data).convert("RGB")
    colors = [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
    return [
        next((name for name in (RED, GREEN, BLUE, WHITE) if near(color, name)), color) for color in colors
    ]
