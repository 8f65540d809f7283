"""What a file's front matter says about its page."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import yaml

from campaigns.book.folder.front_matter import read_front_matter
from campaigns.book.inputs import PageInputs, Title
from campaigns.models import Kind
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal

MAX_ALIASES = 20


class Stated(PageInputs):
    """None is for what the file doesn't say."""

    title: Title | None = None
    id: UUID | None = None
    has_secret: bool = False
    links_as_written: dict[str, str] = {}


class Aliases(Frozen):
    names: list[Title]


KNOWN = Stated.model_fields.keys() - {"text", "secret"}


@dataclass
class Properties:
    stated: Stated
    aliases: list[str] = field(default_factory=list)
    # Whatever else the front matter holds, as YAML. It goes in the secret part.
    others: str = ""
    remarks: list[str] = field(default_factory=list)


def read_properties(source: str) -> Properties:
    try:
        given = read_front_matter(source)
    except Refusal as refusal:
        remark = f"Its front matter is kept in the secret part, unread. {refusal.message}"
        return Properties(Stated(), others=source, remarks=[remark])
    known: dict[str, Any] = {}
    others: dict[str, Any] = {}
    remarks = []
    for name, value in given.items():
        ours = name.strip().lower()
        if ours not in KNOWN or ours in known:
            others[name] = value
        elif _fits(ours, value):
            known[ours] = value
        elif value:
            others[name] = value
            remarks.append(f"Its “{name}” is not one that the book knows, and is kept in the secret part.")
    stated = validate(Stated, known)
    if stated.state and stated.kind != Kind.QUEST:
        others["state"], stated = known["state"], stated.but(state=None)
        remarks.append("Only a quest has a state, so its “state” is kept in the secret part.")
    kept = yaml.safe_dump(others, allow_unicode=True, sort_keys=False) if others else ""
    return Properties(stated, _aliases(given), kept, remarks)


def _fits(name: str, value: object) -> bool:
    with suppress(Refusal):
        validate(Stated, {name: value})
        return True
    return False


def _aliases(given: dict[str, Any]) -> list[str]:
    names = given.get("aliases") or given.get("alias") or []
    if isinstance(names, str):
        names = names.split(",")
    with suppress(Refusal):
        return validate(Aliases, {"names": [name for name in names if name][:MAX_ALIASES]}).names
    return []
