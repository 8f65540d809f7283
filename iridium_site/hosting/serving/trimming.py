"""The site's own scripts and styles, less what only a developer reads. Every line keeps its number."""

import re

from django.conf import settings

# Only what begins a line is taken, so this needs no parser as long as no string runs over two lines.
UNREAD = {
    f"{settings.STATIC_URL}js/": re.compile(rb"^ +(?://.*)?|^//.*", re.MULTILINE),
    f"{settings.STATIC_URL}css/": re.compile(rb"^ */\*.*?\*/|^ +", re.MULTILINE | re.DOTALL),
}


def trimmed(path: str, file: bytes) -> bytes:
    for folder, unread in UNREAD.items():
        if path.startswith(folder):
            return unread.sub(lambda found: b"\n" * found[0].count(b"\n"), file)
    return file
