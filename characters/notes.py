"""A member's private notes on a character. Nobody else reads them, and they are never logged."""

from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from characters.models import Character, Notes
from characters.protocols import MemberLike
from rules.core.validation import validate
from rules.core.values import Frozen, clean_paragraph

NotesText = Annotated[str, StringConstraints(max_length=Notes.MAX_LENGTH), BeforeValidator(clean_paragraph)]


class PrivateNotes(Frozen):
    text: NotesText


def read_notes(member: MemberLike, id: str) -> str:
    return (
        Notes.objects.filter(author_id=member.id, character__key=id).values_list("text", flat=True).first()
        or ""
    )


def save_notes(member: MemberLike, id: str, text: object) -> str:
    """`id` is that of a sheet that the member can see. Returns the text as it is stored."""
    clean = validate(PrivateNotes, {"text": text}).text
    character = Character.objects.get(campaign_id=member.campaign.id, key=id)
    Notes.objects.update_or_create(character=character, author_id=member.id, defaults={"text": clean})
    return clean
