"""Saving the editor's form, which may have been open while others changed the page.

Only what its writer changed is saved, so nothing that merely stood in the form can undo another's change.
"""

from contextlib import suppress
from typing import Any

from campaigns.access import Visitor
from campaigns.book import service
from campaigns.book.editor.merging import merge
from campaigns.book.inputs import NewPage
from campaigns.book.reading.readership import possible_readers
from campaigns.book.versions.known import known_versions
from campaigns.errors import Clash
from campaigns.models import Kind, Member, Page, PageVersion, Writing
from rules.core.validation import validate

# By the names that `PageInputs` has.
Values = dict[str, Any]

TEXTS = {"text": "the text", "secret": "the secret part"}
# If another's choice of these clashes with the writer's, it is the one that the form then shows.
ACCESS = {"readers": "who reads it", "shared": "whether the party may edit it"}
TRIES = 3


class EditClash(Exception):
    """Nothing was saved. `values` hold both people's changes, to be checked and saved over `latest`."""

    def __init__(self, values: Values, latest: PageVersion, reasons: list[str]) -> None:
        super().__init__(*reasons)
        self.values, self.latest, self.reasons = values, latest, reasons


def stamp(version: PageVersion) -> str:
    """Names a version in a form. Its number would not do, since that changes with the member's role."""
    return version.at.isoformat()


def choosable_readers(member: Member, page: Page | None) -> list[Member]:
    """A player reads their own page anyway."""
    owner_id = page.owner_id if page else member.pk
    return [each for each in possible_readers(member) if each.pk != owner_id]


def values_of(writing: Writing, choosable: list[Member]) -> Values:
    """As the form would send them. The secret part is among them, and is for GMs alone."""
    chosen = sorted({str(each.key) for each in choosable} & set(writing.audience.split()))
    values = {name: getattr(writing, name) for name in ("title", "kind", "state", "text", "secret", "shared")}
    return values | {"readers": "everyone" if writing.for_everyone else chosen or "gms"}


def save_edit(user: Visitor, member: Member, page: Page, base_stamp: str, typed: Values) -> bool:
    """Returns whether another's changes were merged in. Raises `EditClash` if that takes a person."""
    mine = validate(NewPage, typed).model_dump(exclude_none=True)
    for _ in range(TRIES - 1):
        with suppress(Clash):
            return _merge_and_save(user, member, page, base_stamp, mine)
    return _merge_and_save(user, member, page, base_stamp, mine)


def _merge_and_save(user: Visitor, member: Member, page: Page, base_stamp: str, mine: Values) -> bool:
    versions = known_versions(member, page)
    latest = versions[-1]
    choosable = choosable_readers(member, page)
    theirs = values_of(latest, choosable)
    begun_from = next((each for each in reversed(versions) if stamp(each) == base_stamp), None)
    base = values_of(begun_from, choosable) if begun_from else {}

    merged, reasons = _merge_values(base, theirs, mine)
    changes = {name: value for name, value in merged.items() if value != theirs[name]}
    meant_for = mine.get("readers") or base.get("readers") or "gms"
    if changes and has_more_readers((theirs | merged)["readers"], than=meant_for):
        reasons.append("It has more readers than when you began. See that your text is fit for them.")
    if reasons:
        raise EditClash(theirs | merged, latest, reasons)
    if merged["kind"] != Kind.QUEST:
        changes.pop("state", None)
    data = changes | {"version": len(versions)}
    service.change_page(user=user, campaign_id=member.campaign_id, key=page.key, data=data)
    return merged != mine


def _merge_values(base: Values, theirs: Values, mine: Values) -> tuple[Values, list[str]]:
    """With a sentence for each clash."""
    merged, reasons = {}, []
    for name, value in mine.items():
        if name in TEXTS:
            merged[name], clashes = merge(base.get(name), theirs[name], value)
            if clashes:
                reasons.append(
                    f"You both changed the same lines of {TEXTS[name]}. It now holds both, between lines "
                    "that begin with ⚠. Keep what you want, and delete the rest."
                )
        elif value == base.get(name):
            merged[name] = theirs[name]
        elif theirs[name] in (base.get(name), value):
            merged[name] = value
        elif name in ACCESS:
            merged[name] = theirs[name]
            reasons.append(f"You both chose {ACCESS[name]}. The form now shows the choice that was saved.")
        else:
            merged[name] = value
            reasons.append(f"Its {name} is now “{theirs[name] or 'none'}”. The form still has yours.")
    return merged, reasons


def has_more_readers(readers: str | list[str], than: str | list[str]) -> bool:
    if "everyone" in (readers, than):
        return than != "everyone"
    return isinstance(readers, list) and (than == "gms" or not set(readers) <= set(than))
