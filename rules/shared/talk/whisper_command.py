"""A whisper typed as `/w name words`. A name that isn't certain is refused, and never guessed at."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rules.core.searching import fold, fold_name
from rules.core.values import name_key
from rules.errors import Refusal
from rules.shared.support.scene import AnyScene

COMMAND = re.compile(r"[/\\／]\s*(?:whisper|[wｗ])(?!\w)\s*", re.IGNORECASE)
QUOTED = re.compile(r'["“„«]([^"“”»]+)["“”»][,:]?')
WORD = re.compile(r"\S+")
GMS = ("gm", "gms", "dm")
MOST_WORDS_IN_A_NAME = 12

Keys = tuple[str, ...]


class Whisper(NamedTuple):
    to: list[str]
    words: str


def is_whisper(text: str) -> bool:
    return COMMAND.match(text) is not None


def read_whisper(scene: AnyScene, text: str) -> Whisper | None:
    """None if the text is no such command. The name is a member's, a character's, or `gm`."""
    command = COMMAND.match(text)
    if command is None:
        return None
    rest = text[command.end() :]
    if not rest:
        raise Refusal("After /w, type a name and then your words.", "text")
    known: defaultdict[str, set[Keys]] = defaultdict(set)
    for name, keys in _names(scene):
        known[fold_name(name)].add(keys)
    # Where a longer name means the same people as its first word, the longer one is what was typed.
    readings = {keys: end for name, end in _leading_names(rest) for keys in known[fold_name(name)]}
    typed = quoted[1] if (quoted := QUOTED.match(rest)) else rest.split()[0]
    if not readings:
        raise Refusal(f"Nobody here is called “{typed}”, so nothing was sent.", "text")
    if len(readings) > 1:
        raise Refusal(
            f"“{typed}” could be more than one person, so nothing was sent. "
            "Put the whole name in quotes, or choose who hears it from the list.",
            "text",
        )
    [(keys, end)] = readings.items()
    if not rest[end:].strip():
        raise Refusal("After the name, type your words.", "text")
    return Whisper(list(keys), rest[end:].strip())


def _names(scene: AnyScene) -> Iterator[tuple[str, Keys]]:
    members = scene.outside.members()
    for name in GMS:
        yield name, tuple(key for key, member in members.items() if member.gm)
    for key, member in members.items():
        if name_key(member.name) not in GMS or not member.gm:
            yield member.name, (key,)
    for sheet in scene.party():
        if sheet.owner in members and not sheet.hidden:
            yield sheet.name, (sheet.owner,)
            yield sheet.name.partition(" ")[0], (sheet.owner,)


def _leading_names(text: str) -> Iterator[tuple[str, int]]:
    """Each start of the text that may be the name, shortest first, with where it ends."""
    if quoted := QUOTED.match(text):
        yield quoted[1], quoted.end()
        return
    for word in list(WORD.finditer(text))[:MOST_WORDS_IN_A_NAME]:
        # Bare punctuation, such as "...", belongs to what is said.
        if fold(word[0]) or word.start() == 0:
            yield text[: word.end()], word.end()
