"""The YAML at the top of a file, which Obsidian calls its properties."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from rules.errors import Refusal

FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
LONGEST = 200_000
MAX_DEPTH = 10


def write_front_matter(properties: Mapping[str, object]) -> str:
    return f"---\n{yaml.safe_dump(dict(properties), allow_unicode=True, sort_keys=False, width=LONGEST)}---\n"


def split_front_matter(text: str) -> tuple[str, str]:
    """The YAML, which may be empty, and the rest."""
    if found := FRONT_MATTER.match(text):
        return found[1], text[found.end() :]
    return "", text


def read_front_matter(source: str) -> dict[str, Any]:
    """Every value is text, a list or a mapping, so a title such as “No” or “1.10” stays as it is."""
    if len(source) > LONGEST:
        raise Refusal(f"It is longer than {LONGEST:,} characters.")
    try:
        _check_bounds(source)
        properties = yaml.load(source, yaml.BaseLoader) or {}
    except (yaml.YAMLError, ValueError, OverflowError):
        raise Refusal("It is not valid YAML.") from None
    if not isinstance(properties, dict):
        raise Refusal("It is not a list of names with values.")
    return properties


def _check_bounds(source: str) -> None:
    depth = 0
    for event in yaml.parse(source, yaml.BaseLoader):
        if isinstance(event, yaml.AliasEvent):
            raise Refusal("It uses a YAML alias, which can stand for any amount of text.")
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MAX_DEPTH:
            raise Refusal(f"It nests more than {MAX_DEPTH} levels deep.")
