"""What the two kinds of file have in common: a name, a version, and how a fault in one is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from rules.core.validation import BadInput
from rules.errors import Refusal
from rules.games import GAMES


class Format(NamedTuple):
    name: str
    version: int
    title: str
    where: str  # where such a file is imported

    @property
    def stamp(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def check(self, data: dict[str, Any]) -> None:
        """Before anything else is read, since a newer version may differ in any way."""
        for other in (CHARACTER, ARCHIVE):
            if other != self and data.get("format") == other.name:
                raise Refusal(f"This is a {other.title}, not a {self.title}. Import it {other.where}.")
        if data.get("format") != self.name:
            raise Refusal(f"This is not an Iridium {self.title}: its “format” should be “{self.name}”.")
        version = data.get("version")
        if type(version) is not int or not 1 <= version <= 1_000_000:
            raise Refusal("The file's “version” must be a whole number, such as 1.")
        if version > self.version:
            raise Refusal(
                f"This {self.title} is version {version}, from a newer Iridium. "
                f"This site reads up to version {self.version}, so ask its host to upgrade."
            )
        if data.get("system") not in list(GAMES):
            raise Refusal(f"The file's “system” must be a game that this site has: {', '.join(GAMES)}.")


CHARACTER = Format("iridium-character", 1, "character file", "from a campaign's table")
ARCHIVE = Format("iridium-campaign", 1, "campaign archive", "from your list of campaigns")


@contextmanager
def in_file(place: str = "") -> Iterator[None]:
    """Blame the file for whatever is wrong inside it, and say where."""
    try:
        yield
    except Refusal as refusal:
        if type(refusal) not in (Refusal, BadInput):
            raise
        where = ", ".join(filter(None, [place, isinstance(refusal, BadInput) and refusal.field]))
        raise Refusal(f"At {where}: {refusal.message}" if where else refusal.message, "file") from None
