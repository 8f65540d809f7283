"""Every number and choice on a sheet, found from the sheet's own type, so that a GM can set any of them."""

from collections.abc import Iterator
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel

from rules.core.changes import read
from rules.core.items import Item
from rules.core.sheet import Path, Sheet
from rules.core.values import sentence_case
from rules.shared.support.stale_edits import as_text

BASICS = "basics"
# Other actions look after these.
NOT_EDITED: tuple[Path, ...] = (
    ("id",),
    ("stage",),
    ("owner",),
    ("monster",),
    ("hidden",),
    ("companion",),
    ("seat",),
    ("effects",),
    ("brought",),
    ("former_items",),
    ("moved_away",),
    ("alignment", "announced"),
)
ITEM_PARTS_NOT_EDITED = ("base", "powers", "unidentified")


class SheetField(NamedTuple):
    path: Path
    label: str
    text: str
    options: tuple[str, ...]  # if it is a choice
    many: bool  # a list, typed with commas
    optional: bool
    number: bool

    @property
    def part(self) -> str:
        """The page of the editor that holds it."""
        if self.path == ("boon",):
            return "alignment"
        return self.path[0] if len(self.path) > 1 else BASICS

    def value(self, text: str) -> Any:
        """The typed text as data for the sheet's type to check."""
        if self.many:
            return [word.strip() for word in text.split(",") if word.strip()]
        if not text and self.optional:
            return None
        return text.removeprefix("=") if self.number else text


def key_of(path: Path) -> str:
    return "/".join(path)


def _types(annotation: Any) -> Iterator[Any]:
    """The types that an annotation is made of, at any depth."""
    yield get_origin(annotation) or annotation
    arguments = get_args(annotation)
    if get_origin(annotation) is Annotated:
        arguments = arguments[:1]
    for argument in arguments:
        yield from _types(argument)


def _options(types: list[Any]) -> tuple[str, ...]:
    if bool in types:
        return "yes", "no"
    enums = [kind for kind in types if isinstance(kind, type) and issubclass(kind, Enum)]
    return tuple(member.value for kind in enums for member in kind)


def _label(entry: Any, key: str) -> str:
    return entry.label if isinstance(entry, Item) else getattr(entry, "name", sentence_case(key))


def _walk(value: Any, annotation: Any, path: Path, labels: Path) -> Iterator[tuple[Path, Path, list[Any]]]:
    if isinstance(value, BaseModel):
        for name, info in type(value).model_fields.items():
            if isinstance(value, Item) and name in ITEM_PARTS_NOT_EDITED:
                continue
            # An entry of a collection is filed under its name, so that can't change.
            if not (name in ("name", "number") and path):
                label = () if name == "value" else (info.title or sentence_case(name),)
                yield from _walk(getattr(value, name), info.annotation, (*path, name), (*labels, *label))
    elif isinstance(value, dict):
        inner = get_args(annotation)[-1] if get_origin(annotation) is dict else None
        for key, entry in value.items():
            yield from _walk(entry, inner, (*path, key), (*labels, _label(entry, key)))
    else:
        types = list(_types(annotation))
        if not any(isinstance(kind, type) and issubclass(kind, BaseModel | dict) for kind in types):
            yield path, labels, types


def sheet_fields(sheet: Sheet) -> dict[str, SheetField]:
    tree = sheet.tree()
    skipped = (*NOT_EDITED, *sheet.BOOKKEEPING)
    return {
        key_of(path): SheetField(
            path,
            ": ".join(labels[1:] or labels),
            as_text(read(tree, path)),
            _options(types),
            many=tuple in types or list in types,
            optional=type(None) in types,
            number=bool({int, float, Decimal} & {*types}) and not {tuple, list, str} & {*types},
        )
        for path, labels, types in _walk(sheet, None, (), ())
        if not any(path[: len(start)] == start for start in skipped)
    }


def removable(sheet: Sheet) -> dict[str, tuple[Path, str]]:
    """The path and name of each skill, item and other named entry."""
    return {
        key_of((field, key)): ((field, key), _label(entry, key))
        for field, entries in sheet
        if isinstance(entries, dict)
        for key, entry in entries.items()
        if isinstance(entry, BaseModel) and hasattr(entry, "name")
    }
