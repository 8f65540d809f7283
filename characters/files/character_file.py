"""The character file: writing one from a sheet, and reading one that was uploaded."""

import re
from typing import IO, Any

from django.conf import settings
from pydantic import Field

from characters.files.formats import ARCHIVE, CHARACTER
from characters.files.json_input import read_object
from characters.notes import NotesText
from rules.core.scene import Scene
from rules.core.sheet import Definitions, Sheet, Stage
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal
from rules.shared.effects.timing import untimed
from rules.shared.roster.travel import definitions_for, true_items_of

ARCHIVE_STAMP = re.compile(rb'"format": *"%b"' % ARCHIVE.name.encode())
# A sheet has defaults for these, which would hide their loss.
ESSENTIAL = (
    "name",
    "race",
    "life",
    "life_max",
    "gold",
    "scores",
    "experience",
    "alignment",
    "skills",
    "items",
)


class CharacterFile(Frozen):
    format: str
    version: int
    system: str
    sheet: dict[str, Any] = Field(description="Every field of the game's sheet.")
    definitions: Definitions = Field(default={}, description="The campaign's own things that it uses.")
    true_items: dict[str, Any] | None = Field(
        default=None, description="In a GM's export, what its unidentified items really are."
    )
    notes: NotesText = Field(default="", description="The private notes of whoever exported it.")


def to_file(scene: Scene[Any, Any], sheet: Sheet, notes: str, *, secrets: bool) -> CharacterFile:
    if sheet.is_creature:
        raise Refusal(f"{sheet.name} is a monster. Keep monsters in your bestiary.")
    if sheet.stage == Stage.CREATING:
        raise Refusal(f"{sheet.name} is not finished yet.")
    # A player, a stage and a place in the turn order belong to the campaign.
    free = untimed(scene, sheet).but(
        owner=None, stage=Stage.ACTIVE, seat=None, brought=None, moved_away=False
    )
    free = free.but(monster=False, hidden=False, companion=False)
    truths = true_items_of(sheet, scene.table) if secrets else {}
    return CharacterFile(
        **CHARACTER.stamp,
        system=scene.game.key,
        sheet=scene.game.shapes.to_store(free),
        definitions=definitions_for(sheet, scene.table),
        true_items={mark: true.tree() for mark, true in truths.items()} or None,
        notes=notes,
    )


def read_upload(upload: IO[bytes]) -> CharacterFile | dict[str, Any]:
    """A character file, or else a paper-style sheet, which is yet to be checked."""
    limit = settings.MAX_REQUEST_BYTES
    text = upload.read(limit + 1)
    # An archive is a JSON object a line. Its first says what it is, whatever its size.
    if ARCHIVE_STAMP.search(text.partition(b"\n")[0]):
        CHARACTER.check(ARCHIVE.stamp)
    if len(text) > limit:
        raise Refusal(f"A character file can be at most {limit // 2**20} MB.")
    if not text.strip():
        raise Refusal("The file is empty.")
    data = read_object(text, "The file")
    if not data.keys() & {"format", "version", "sheet"}:
        return data
    file = validate(CharacterFile, CHARACTER.check(data))
    if missing := [name for name in ESSENTIAL if name not in file.sheet]:
        raise Refusal(f"The file's sheet has no {', '.join(missing)}.")
    return file
