"""Between an action's inputs and a form's flat fields.

A nested field's name is dotted. A list or dict that is drawn as rows sends its row ids under its own name,
and each row's fields under `name.id`. `name:json` holds a value that nobody types: it counts when the field
itself is absent or blank.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from pydantic_core import from_json, to_json

from campaigns.play.forms.field_specs import FieldSpec
from characters.element_ids import short_id
from rules.core.numbers import read_number
from rules.errors import Refusal

Flat = dict[str, list[str]]

JSON = ":json"
ROW_ID = re.compile(r"r[0-9a-z]{1,16}")


def join(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def as_json(value: object) -> str:
    return to_json(value).decode()


def read_json(spec: FieldSpec, text: str) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
        if spec.admits(value):
            return value
    except ValueError:
        pass
    raise Refusal("This form or link is damaged. Reload the page and try again.")


def _number(text: str) -> int | float | str:
    """Text that is no number is left for the model, which says why."""
    try:
        number = read_number(text)
    except ValueError:
        return text
    return number if isinstance(number, int) else float(number)


def row_ids(flat: Flat, name: str) -> list[str]:
    return [id for id in dict.fromkeys(flat.get(f"{name}:rows", ())) if ROW_ID.fullmatch(id)]


def query(inputs: Mapping[str, Any]) -> str:
    """Inputs as a link carries them."""
    pairs = (
        (name, value) if isinstance(value, str) and value else (name + JSON, as_json(value))
        for name, value in inputs.items()
    )
    return "&".join(map(_encoded, pairs))


# A sheet's hundred buttons repeat a few names and ids.
@lru_cache(maxsize=4096)
def _encoded(pair: tuple[str, str]) -> str:
    return urlencode([pair])


def flatten(spec: FieldSpec, value: Any, name: str = "") -> Iterator[tuple[str, list[str]]]:
    """A value as the fields that show it."""
    if value is None:
        return
    if spec.kind == "object":
        for key, part in spec.parts.items():
            yield from flatten(part, value.get(key), join(name, key))
    elif spec.kind == "dict":
        yield f"{name}:rows", [short_id(key) for key in value]
        for key, item in value.items():
            yield f"{name}.{short_id(key)}.key", [key]
            yield from flatten(spec.parts["value"], item, f"{name}.{short_id(key)}.value")
    elif spec.kind == "array":
        # Whether it is drawn as checkboxes or as rows is not known here. Only one of the two comes back.
        yield name, [str(item) for item in value]
        yield f"{name}:rows", [f"r{index}" for index in range(len(value))]
        for index, item in enumerate(value):
            yield from flatten(spec.parts["item"], item, f"{name}.r{index}")
    elif spec.kind == "boolean":
        yield name, ["true" if value else "false"]
    else:
        yield name, [as_json(value) if spec.kind == "any" else str(value)]


class Reading:
    """The inputs that some flat fields hold. `names` maps each place in them to the field it came from."""

    def __init__(self, spec: FieldSpec, flat: Flat) -> None:
        self._flat = flat
        self.names: dict[str, str] = {}
        self.inputs: dict[str, Any] = self._read(spec, "", "")

    def _read(self, spec: FieldSpec, name: str, place: str) -> Any:
        self.names[place] = name
        value = self._typed(spec, name, place)
        if not value and value != 0 and name + JSON in self._flat:
            return read_json(spec, self._flat[name + JSON][-1])
        return value

    def _typed(self, spec: FieldSpec, name: str, place: str) -> Any:
        match spec.kind:
            case "object":
                return self._object(spec, name, place)
            case "dict":
                return self._dict(spec, name, place) or ({} if spec.required else None)
            case "array":
                return self._list(spec, name, place) or ([] if spec.required and not spec.least else None)
        return _scalar(spec, self._flat.get(name, [""])[-1])

    def _object(self, spec: FieldSpec, name: str, place: str) -> dict[str, Any] | None:
        read = {key: self._read(part, join(name, key), join(place, key)) for key, part in spec.parts.items()}
        given = {
            key: value
            for key, value in read.items()
            if value is not None or self._cleared(spec.parts[key], join(name, key))
        }
        # A checkbox always has a value, so one that was left alone doesn't make a blank row count.
        blank = all(value in ("", [], {}) or value is spec.parts[key].default for key, value in given.items())
        return None if blank and not spec.required else given

    def _cleared(self, spec: FieldSpec, name: str) -> bool:
        """An edit must tell a field that was emptied from one that was left out."""
        return spec.default is None and not spec.required and self._flat.get(name + JSON) == ["null"]

    def _list(self, spec: FieldSpec, name: str, place: str) -> list[Any]:
        item = spec.parts["item"]
        if item.kind not in ("object", "dict", "array") and (ticked := self._flat.get(name)):
            return [value for text in ticked if (value := _scalar(item, text)) is not None]
        items: list[Any] = []
        for id in row_ids(self._flat, name):
            if (value := self._read(item, f"{name}.{id}", f"{place}.{len(items)}")) not in (None, ""):
                items.append(value)
        return items

    def _dict(self, spec: FieldSpec, name: str, place: str) -> dict[str, Any]:
        items = {}
        for id in row_ids(self._flat, name):
            key = self._flat.get(f"{name}.{id}.key", [""])[-1]
            if (value := self._read(spec.parts["value"], f"{name}.{id}.value", f"{place}.{key}")) is not None:
                items[key] = value
        return items


def _scalar(spec: FieldSpec, text: str) -> Any:
    if not text.strip():
        return None
    if spec.kind == "boolean":
        return text in ("true", "on", "1", "True")
    if spec.kind == "any":
        return read_json(spec, text)
    return text if spec.kind == "text" else _number(text)
