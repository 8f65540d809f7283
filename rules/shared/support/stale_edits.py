"""Edits from a page that may be out of date: write only what was changed, and never over someone else."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints

from rules.core.changes import Tree, read
from rules.core.validation import BadInput
from rules.core.values import Frozen, Line, Paragraph, clean_paragraph, name_key

MAX_FIELDS = 2000
# In `seen`: which thing it was, on a form that can turn from one to another.
SUBJECT = "(subject)"

Texts = Annotated[dict[Line, Paragraph], Field(max_length=MAX_FIELDS)]
Seen = Annotated[
    dict[Line, Annotated[str, StringConstraints(max_length=20_000), BeforeValidator(clean_paragraph)]],
    Field(max_length=MAX_FIELDS),
]


class FromPage(Frozen):
    seen: Seen = Field(default={}, exclude=True, description="Each field as it stood when the editor saw it.")
    overwrite: bool = Field(default=False, title="Save mine over the newer values")


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        return " ".join(map(as_text, value.values())).strip()
    return "" if value is None else str(value)


def edited(
    inputs: FromPage, typed: Mapping[str, str], present: Mapping[str, str], prefix: str
) -> dict[str, str]:
    """The typed values that are to be written. `prefix` and a key make the name of its input."""
    changed = {key: text for key, text in typed.items() if text not in (inputs.seen.get(key), present[key])}
    clashes = {
        prefix + key: f"Someone changed this to “{present[key]}” while you were editing. You have “{text}”."
        for key, text in changed.items()
        if inputs.seen.get(key, present[key]) != present[key]
    }
    if clashes and not inputs.overwrite:
        raise BadInput(clashes)
    return changed


def page_fields(known: Mapping[str, Any], present: Mapping[str, str]) -> tuple[dict[str, Any], list[str]]:
    """For a form: the initial `seen`, and what to hide. `overwrite` shows once the page is out of date."""
    earlier = known.get("seen")
    if not isinstance(earlier, dict) or earlier.get(SUBJECT) != present.get(SUBJECT):
        earlier = {}
    seen = {key: earlier.get(key, text) for key, text in present.items()}
    hide = ["seen"]
    if seen == present:
        hide.append("overwrite")
    return {"seen": seen}, hide


def texts_of(thing: BaseModel, subject: str) -> dict[str, str]:
    """What `page_fields` needs of a thing that `revised` will change."""
    return {SUBJECT: subject, **_texts(thing.model_dump(mode="json"))}


def named_page_fields(
    known: Mapping[str, Any], kind: type[BaseModel], thing: Any
) -> tuple[dict[str, Any], list[str]]:
    """`page_fields` for a form that changes the `thing` that it names, or with None makes one of a `kind`."""
    if thing is None:
        return page_fields(known, texts_of(kind.model_construct(), ""))
    return page_fields(known, texts_of(thing, name_key(thing.name)))


def revised(inputs: FromPage, sent: BaseModel, present: BaseModel, subject: str, prefix: str = "") -> Tree:
    """The present thing's data, changed only where a field was sent, and is not as it was seen.

    `subject` tells one thing from another, as in `texts_of`.
    """
    tree = present.model_dump(mode="json")
    now = _texts(tree)
    values = _leaves(sent.model_dump(mode="json"))
    given = [key for key in _leaves(sent.model_dump(exclude_unset=True)) if key in now]
    if inputs.seen.get(SUBJECT, subject) != subject:
        inputs = inputs.but(overwrite=True)  # the form had yet to show this thing, so nobody got in first
    for key in edited(inputs, {key: as_text(values[key]) for key in given}, now, prefix):
        *groups, name = key.split(".")
        read(tree, tuple(groups))[name] = values[key]
    return tree


def _leaves(tree: Tree) -> dict[str, Any]:
    """By dotted name. A list is one value."""
    leaves: dict[str, Any] = {}
    for name, value in tree.items():
        if isinstance(value, dict):
            leaves |= {f"{name}.{inner}": leaf for inner, leaf in _leaves(value).items()}
        else:
            leaves[name] = value
    return leaves


def _texts(tree: Tree) -> dict[str, str]:
    return {key: as_text(value) for key, value in _leaves(tree).items()}
