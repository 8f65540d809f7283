"""The small types that sheets and inputs are built from. Each states its limit."""

import re
import unicodedata
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, StringConstraints

# Control characters other than tab and newline, and lone surrogates: no database or page takes them all.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
# Pasting brings these along unseen. One that sets the direction could turn round the total that follows it.
STOWAWAYS = re.compile("[\ufeff\u202a-\u202e\u2066-\u2069]")


class Frozen(BaseModel):
    """An immutable value. A field that can be None must default to None: the log leaves such fields out."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. `play` validates whatever an action returns."""
        return self.model_copy(update=changes)

    def tree(self) -> dict[str, Any]:
        """The value as plain JSON data."""
        return self.model_dump(mode="json", exclude_none=True)


def clean_paragraph(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = STOWAWAYS.sub("", value).replace("\r\n", "\n").replace("\r", "\n")
    if found := UNPRINTABLE.search(text):
        raise ValueError(f"This holds a character that can't be stored (U+{ord(found[0]):04X}).")
    return unicodedata.normalize("NFC", text).strip()


def clean_line(value: object) -> object:
    text = clean_paragraph(value)
    return " ".join(text.split()) if isinstance(text, str) else text


LONGEST_NAME = 60

Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME), BeforeValidator(clean_line)]
# An item's name, with room for the number of its line.
Label = Annotated[str, StringConstraints(min_length=1, max_length=65), BeforeValidator(clean_line)]
Line = Annotated[str, StringConstraints(max_length=200), BeforeValidator(clean_line)]
Reason = Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(clean_line)]
Paragraph = Annotated[str, StringConstraints(max_length=2000), BeforeValidator(clean_paragraph)]
Id = Annotated[
    str,
    StringConstraints(min_length=1, max_length=36, to_lower=True),
    BeforeValidator(clean_line),
]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Signed = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Modifier = Annotated[int, Field(ge=-1000, le=1000)]


def gold_number(gold: Decimal) -> float:
    return int(gold) if gold == int(gold) else float(gold)


# Decimal, because a dart costs half a gold piece.
Gold = Annotated[
    Decimal, Field(ge=0, le=1_000_000_000, decimal_places=2), PlainSerializer(gold_number, return_type=Any)
]


def name_key(name: str) -> str:
    """What makes two names of a skill, item or spell the same, whatever their case or spacing."""
    # Rules compare the same few names over and over. Whole sentences come here too, and are not kept.
    return _remembered_key(name) if len(name) <= 100 else _key(name)


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


_remembered_key = lru_cache(maxsize=4096)(_key)


def snake(name: str) -> str:
    """A name from the rules as the API writes it: `Melnibonéan` is `melnibonean`."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "_".join(re.findall(r"[^\W_]+", letters.casefold()))


def sentence_case(key: str) -> str:
    """A name from the code as pages show it: "total_defense" is "Total defense"."""
    return key.replace("_", " ").capitalize()


def number_as_text(value: object) -> object:
    """For a field that holds dice, so that the API may send a plain number."""
    return str(value) if type(value) is int else value


class Word(StrEnum):
    """A closed list of names from the rules, read in any case or spacing."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        wanted = snake(value) if isinstance(value, str) else None
        return next((member for member in cls if member.value == wanted), None)

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").title()
