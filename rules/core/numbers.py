"""The one reader of numbers that people type, for every field of every page, request and file."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel

LONGEST = 40
A_NUMBER = "Enter a number."
WHOLE_NUMBER = "Enter a whole number."
COMPLAINTS = {int: WHOLE_NUMBER, float: A_NUMBER, Decimal: A_NUMBER}
# NFKC is no help here: it would make 102 of 10², and 11/2 of 1½.
MARKS = str.maketrans("−–—‐‑﹣－＋．，／⁄％٪٫٬’", "-------+.,//%%.''")
# Each way to write a number's size, in the order that they are tried.
PLAIN = re.compile(r"(?P<whole>\d*)(?:\.(?P<part>\d*))?")
GROUPED = (
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.(?P<part>\d+))?"),
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:\.\d{3})+)(?:,(?P<part>\d+))?"),
    re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](?P<part>\d+))?"),
)
DECIMAL_COMMA = re.compile(r"(?P<whole>\d*),(?P<part>\d{1,2}|(?<=^0,)\d+)")
FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(0*[1-9]\d*)")
# A thousand in much of the world, and one in the rest.
DOUBTFUL = re.compile(r"[1-9]\d{0,2}\.\d{3}")

Place = tuple[str, ...]
Reader = Callable[[Any, Place, dict[str, str]], Any]


def plain_digits(text: str) -> str:
    """With the digits and signs of any script in ASCII, and nothing invisible."""
    letters = []
    for letter in text.translate(MARKS):
        if letter.isdecimal():
            letters.append(str(unicodedata.decimal(letter)))
        elif unicodedata.decomposition(letter).startswith("<fraction>"):
            letters.append(" " + unicodedata.normalize("NFKC", letter).translate(MARKS))
        elif unicodedata.category(letter) != "Cf":
            letters.append(letter)
    return " ".join("".join(letters).split())


def read_number(text: str, complaint: str = A_NUMBER) -> int | Decimal:
    """Such as "−2", "1,000", "1 000", "2,5", "١٢", "15%" or "1/3". A `ValueError` says what is wrong."""
    if len(text.strip()) > LONGEST:
        raise ValueError(complaint)
    plain = plain_digits(text).removesuffix("%")
    sign = plain[0] if plain.startswith(("+", "-")) else ""
    size = plain.removeprefix(sign).strip()
    if DOUBTFUL.fullmatch(size):
        large, small = sign + size.replace(".", ""), sign + size.rstrip("0").rstrip(".")
        if small == sign + size:
            small += "0"
        raise ValueError(f"“{plain}” can be read in two ways. Write {large} or {small}.")
    number = _size(size)
    if number is None:
        raise ValueError(complaint)
    if sign == "-":
        number = -number
    return int(number) if number == int(number) else number


def _size(text: str) -> Decimal | None:
    if found := FRACTION.fullmatch(text):
        return Decimal(found[1] or 0) + Decimal(found[2]) / Decimal(found[3])
    for pattern in (PLAIN, *GROUPED, DECIMAL_COMMA):
        if (found := pattern.fullmatch(text)) and (found["whole"] or found["part"]):
            whole = re.sub(r"\D", "", found["whole"])
            return Decimal(f"0{whole}.{found['part'] or 0}")
    return None


def fraction_text(number: float) -> str:
    """A challenge rating as it is printed: 1/3, not 0.333333."""
    fraction = Fraction(number).limit_denominator(10)
    return str(fraction) if number < 1 and abs(fraction - number) < 1e-9 else f"{number:g}"


def read_numbers(model: type[BaseModel], data: object) -> tuple[object, dict[str, str]]:
    """The data with every text read that stands where the model takes a number, and what couldn't be."""
    errors: dict[str, str] = {}
    return _read_model(model, data, (), errors), errors


def _read_model(model: type[BaseModel], data: object, place: Place, errors: dict[str, str]) -> object:
    if not isinstance(data, dict):
        return data
    readers = _field_readers(model)
    return {
        name: readers[name](value, (*place, name), errors) if name in readers else value
        for name, value in data.items()
    }


@cache
def _field_readers(model: type[BaseModel]) -> dict[str, Reader]:
    readers = {name: _reader(field.annotation) for name, field in model.model_fields.items()}
    return {name: reader for name, reader in readers.items() if reader}


def _reader(annotation: Any) -> Reader | None:
    """How to read a value of this type, if it can hold a number. A type that also takes text reads itself."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in (int, float, Decimal):
        return partial(_read_one, COMPLAINTS[annotation])
    if origin is Annotated:
        return _reader(arguments[0])
    if origin in (Union, UnionType):
        kinds = [argument for argument in arguments if argument is not NoneType]
        return _reader(kinds[0]) if len(kinds) == 1 else None
    if origin and arguments:
        inner = _reader(arguments[0] if origin is tuple else arguments[-1])
        return partial(_read_each, inner) if inner else None
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return partial(_read_model, annotation)
    return None


def _read_each(read: Reader, data: object, place: Place, errors: dict[str, str]) -> object:
    if isinstance(data, dict):
        return {key: read(value, (*place, str(key)), errors) for key, value in data.items()}
    if isinstance(data, list):
        return [read(value, (*place, str(index)), errors) for index, value in enumerate(data)]
    return data


def _read_one(complaint: str, data: object, place: Place, errors: dict[str, str]) -> object:
    if isinstance(data, str):
        try:
            return read_number(data, complaint)
        except ValueError as error:
            errors[".".join(place)] = str(error)
    return data
