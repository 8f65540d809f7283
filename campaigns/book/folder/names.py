"""File names that Windows, macOS and Obsidian's links all accept."""

import re
from collections import Counter
from collections.abc import Mapping
from uuid import UUID

from campaigns.book.pictures.sizes import SUFFIX
from rules.core.values import name_key

# Windows forbids the first nine, and the others mean something in a link.
FORBIDDEN = re.compile(r'[\\/:*?"<>|#^\[\]%`]')
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)
# A whole path has 260 characters on Windows.
LONGEST_STEM_BYTES = 120
PICTURE_FOLDER = "Pictures"
KEY_IN_NAME = re.compile(
    rf"\(([0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}})\)\{SUFFIX}$", re.IGNORECASE
)


def safe_stem(title: str) -> str:
    printable = "".join(letter for letter in FORBIDDEN.sub(" ", title) if letter.isprintable())
    short = " ".join(printable.split()).encode()[:LONGEST_STEM_BYTES].decode(errors="ignore")
    stem = short.strip(". ") or "Untitled"
    if device := DEVICE.match(stem):
        return f"{device[0]}_{stem[device.end() :]}"
    return stem


def distinct_stems(titles: Mapping[UUID, str]) -> dict[UUID, str]:
    """No two differ only in case. Of pages with one title, the first keeps it and the next gets “(2)”."""
    stems: dict[UUID, str] = {}
    taken: set[str] = set()
    tried: Counter[str] = Counter()
    # A title that needs no change has first claim to its name.
    for key in sorted(titles, key=lambda key: safe_stem(titles[key]) != titles[key]):
        stem = wanted = safe_stem(titles[key])
        while _as_compared(stem) in taken:
            tried[_as_compared(wanted)] += 1
            stem = f"{wanted} ({tried[_as_compared(wanted)] + 1})"
        taken.add(_as_compared(stem))
        stems[key] = stem
    return stems


def _as_compared(stem: str) -> str:
    """Windows compares names in capitals, and macOS in small letters."""
    return name_key(stem.upper())


def picture_path(key: UUID, name: str) -> str:
    """The key lets an import know a picture that the book already has."""
    stem = safe_stem(re.sub(r"\.\w{3,4}$", "", name))
    return f"{PICTURE_FOLDER}/{stem} ({key}){SUFFIX}"


def picture_named(file_name: str) -> tuple[str, UUID | None]:
    """The picture's name, and its key if `picture_path` named the file."""
    if found := KEY_IN_NAME.search(file_name):
        return file_name[: found.start()].strip(), UUID(found[1])
    return file_name, None
