"""The talk box: who can speak in it, who can hear, and what it sends."""

import re
from typing import Any, NamedTuple

from django.http import QueryDict

from rules.core.scene import Scene
from rules.core.table import Visibility
from rules.core.values import STOWAWAYS, name_key
from rules.errors import Refusal
from rules.shared.talk.whisper_command import is_whisper

EVERYONE, GMS = "everyone", "gms"
COMMAND = re.compile(r"\s*[/\\／]\s*[^\W\d]+")


class Hearer(NamedTuple):
    value: str
    name: str
    keys: str  # of the members whom it stands for, as a reply names them


class Said(NamedTuple):
    inputs: dict[str, Any]  # of the action `note`
    visibility: Visibility | None = None


def box_context(scene: Scene[Any, Any]) -> dict[str, Any]:
    """For `campaigns/talk/choices.html`."""
    others = [member for member in scene.outside.members().values() if member.id != scene.actor.id]
    hearers = [Hearer(GMS, "The GMs", " ".join(member.id for member in others if member.gm))]
    hearers += [Hearer(member.id, member.name, member.id) for member in others if not member.gm]
    return {
        "hearers": hearers,
        "characters": [sheet for sheet in scene.party() if sheet.owner == scene.actor.id],
    }


def read_box(scene: Scene[Any, Any], sent: QueryDict) -> Said:
    """It is public only if Everyone, and nothing else, is ticked."""
    text, hearers = STOWAWAYS.sub("", sent.get("text", "")), set(sent.getlist("hearers"))
    inputs = {"text": text, **_speaker(scene, sent)}
    if is_whisper(text.strip()):
        return Said(inputs)
    if command := COMMAND.match(text):
        raise Refusal(
            f"“{command[0].strip()}” is no command here, so nothing was sent. "
            "To whisper, type /w, a name and your words. Rolls go in the dice box."
        )
    if hearers == {EVERYONE}:
        return Said(inputs, Visibility.PUBLIC)
    if not hearers or EVERYONE in hearers:
        raise Refusal("Choose who hears this: everyone, or only some.")
    if hearers == {GMS} and scene.actor.gm:
        return Said(inputs, Visibility.GM)
    to = [key for key in dict.fromkeys(sent.getlist("hearers")) if key != GMS]
    # GMs read every whisper, but only those whom it names are called to it.
    if GMS in hearers:
        to += [key for key, member in scene.outside.members().items() if member.gm and key != scene.actor.id]
    return Said({**inputs, "to": to})


def _speaker(scene: Scene[Any, Any], sent: QueryDict) -> dict[str, str]:
    if character := sent.get("character"):
        return {"character": character}
    name = sent.get("speaker", "").strip()
    if not name:
        return {}
    # A name is tied to its sheet only where the whole table knows of that sheet.
    named = [
        s for s in (*scene.party(), *scene.monsters()) if name_key(s.name) == name_key(name) and not s.hidden
    ]
    return {"character": named[0].id} if len(named) == 1 else {"speaker": name}
