"""What the two kinds of file have in common: a name, a version, and how a fault in one is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from rules.core.validation import BadInput, validate
from rules.core.values import name_key
from rules.errors import Refusal
from rules.games import GAMES


class Version(BaseModel):
    version: int = Field(ge=1, le=1_000_000)


class Format(NamedTuple):
    name: str
    version: int
    title: str
    where: str  # where such a file is imported

    @property
    def stamp(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def check(self, data: dict[str, Any]) -> dict[str, Any]:
        """Before anything else is read, since a newer version may differ in any way. Returns it tidied."""
        for other in (CHARACTER, ARCHIVE):
            if other != self and data.get("format") == other.name:
                raise Refusal(f"This is a {other.title}, not a {self.title}. Import it {other.where}.")
        if data.get("format") != self.name:
            raise Refusal(f"This is not an Iridium {self.title}: its “format” should be “{self.name}”.")
        version = validate(Version, data).version
        if version > self.version:
            raise Refusal(
                f"This {self.title} is version {version}, from a newer Iridium. "
                f"This site reads up to version {self.version}, so ask its host to upgrade."
            )
        system = name_key(str(data.get("system")))
        if system not in GAMES:
            raise Refusal(f"The file's “system” must be a game that this site has: {', '.join(GAMES)}.")
        return data | {"system": system}


CHARACTER = Format("iridium-character", 1, "character file", "from a campaign's table")
ARCHIVE = Format("iridium-campaign", 2, "campaign archive", "from your list of campaigns")


@contextmanager
def in_file(place: str = "") -> Iterator[None]:
    """Blame the file for whatever is wrong inside it, and say where."""
    try:
        yield
    except Refusal as refusal:
        if type(refusal) not in (Refusal, BadInput):
            raise
        where = ", ".join(filter(None, [place, refusal.field if isinstance(refusal, BadInput) else None]))
        raise Refusal(f"At {where}: {refusal.message}" if where else refusal.message, "file") from None
