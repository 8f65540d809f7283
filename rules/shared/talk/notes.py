"""Talk in the log: aloud or whispered, as oneself or as someone in the story."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from rules.core.outcome import Outcome
from rules.core.scene import Actor
from rules.core.sheet import Sheet
from rules.core.values import Frozen, Id, Name, clean_paragraph
from rules.errors import Forbidden, Refusal
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import listed
from rules.shared.talk.rolls import speaking_sheet
from rules.shared.talk.whisper_command import read_whisper
from rules.shared.talk.wording import read_by_text

MAX_ADDRESSEES = 100

NoteText = Annotated[str, StringConstraints(min_length=1, max_length=500), BeforeValidator(clean_paragraph)]


class Note(Frozen):
    text: NoteText = Field(title="Note")
    character: Id | None = Field(default=None, title="Speak as")
    speaker: Name | None = Field(default=None, title="Or as", description="Any name. Only a GM may give one.")
    to: Annotated[list[Id], Field(max_length=MAX_ADDRESSEES)] | None = Field(
        default=None, title="Whisper to", description="Only these members, you and the GMs can read it."
    )


def note(scene: AnyScene, inputs: Note) -> Outcome:
    """Write a short note in the log, as yourself, as a `character` or, for a GM, as any `speaker`.

    It is a whisper if it has `to`, a list of members' keys, or if its text is `/w name words`.
    """
    sheet = speaking_sheet(scene, inputs.character)
    voice = _voice(scene, sheet, inputs.speaker)
    about = [sheet.id] if sheet else []
    to, words = inputs.to, inputs.text
    if typed := read_whisper(scene, inputs.text):
        if to is not None:
            raise Refusal("Either choose who hears it or type /w and a name, not both.", "to")
        to, words = typed
    if to is None:
        return Outcome(text=f"{voice}: {words}", about=about, result={"words": words})

    addressees = _addressees(scene, to)
    if sheet and sheet.hidden:
        raise Refusal(f"{sheet.name} is hidden. To whisper all the same, type a name instead.", "character")
    return Outcome(
        text=f"{voice} whispers to {listed([member.name for member in addressees])}: {words}",
        about=about,
        result={"words": words, "read_by": read_by_text([scene.actor, *addressees])},
        addressees=[member.id for member in addressees],
    )


def _voice(scene: AnyScene, sheet: Sheet | None, speaker: str | None) -> str:
    """The writer is always named, so that nobody can pass their words off as another's."""
    if speaker and not scene.actor.gm:
        raise Forbidden("Only a GM can speak under any name. Choose one of your characters.", "speaker")
    if speaker and sheet:
        raise Refusal("Either choose a character or type a name, not both.", "speaker")
    name = sheet.name if sheet else speaker
    return f"{name} ({scene.actor.name})" if name else scene.actor.name


def _addressees(scene: AnyScene, keys: Sequence[str]) -> list[Actor]:
    if not keys:
        raise Refusal("Choose at least one member. Nothing was sent.", "to")
    members = scene.outside.members()
    if any(key not in members for key in keys):
        raise Refusal("One of those you chose is not in this campaign, or has left. Nothing was sent.", "to")
    return [members[key] for key in dict.fromkeys(keys)]
