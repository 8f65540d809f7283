"""The character file, and moving a character, which is a file that never leaves the site."""

import json
import re
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from pydantic import Field

from campaigns.downloads import as_download
from campaigns.json_input import read_object
from campaigns.log.writer import lock_head, write_turn
from campaigns.models import Member, Role
from campaigns.play.perform import perform
from campaigns.play.scenes import access_sheet, scene_for
from characters.files.formats import ARCHIVE, CHARACTER, in_file
from characters.files.paper import add_character, enter_paper
from characters.notes import NotesText, read_notes, save_notes
from rules.core.sheet import Definitions, Sheet, Stage
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal
from rules.games import GAMES
from rules.shared.roster.travel import definitions_for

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
    notes: NotesText = Field(default="", description="The private notes of whoever exported it.")


def own_sheet(member: Member, id: UUID) -> Sheet:
    scene = scene_for(member)
    sheet = access_sheet(scene, id)
    if not scene.controls(sheet):
        raise PermissionDenied("Only a character's own player or a GM can do this.")
    return sheet


def export_character(member: Member, sheet: Sheet) -> CharacterFile:
    if sheet.monster:
        raise Refusal(f"{sheet.name} is a monster. Keep monsters in your bestiary.")
    if sheet.stage == Stage.CREATING:
        raise Refusal(f"{sheet.name} is not finished yet.")
    # A player, a stage and a place in the turn order belong to the campaign.
    free = sheet.but(owner=None, stage=Stage.ACTIVE, seat=None, brought=None, moved_away=False)
    return CharacterFile(
        **CHARACTER.stamp,
        system=member.campaign.system,
        sheet=free.tree(),
        definitions=definitions_for(sheet, scene_for(member).table),
        notes=read_notes(member, sheet.id),
    )


def download(member: Member, id: UUID) -> HttpResponse:
    sheet = own_sheet(member, id)
    text = json.dumps(export_character(member, sheet).tree(), ensure_ascii=False, indent=1)
    response = HttpResponse(f"{text}\n", "application/json")
    as_download(response, sheet.name, ".json")
    return response


def import_character(member: Member, upload: IO[bytes], token: str = "") -> UUID:
    """Add the character in a character file or a paper-style sheet, and return its new id."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    text = upload.read(limit + 1)
    with in_file():
        # An archive is a JSON object a line. Its first says what it is, whatever its size.
        if ARCHIVE_STAMP.search(text.partition(b"\n")[0]):
            CHARACTER.check(ARCHIVE.stamp)
        if len(text) > limit:
            raise Refusal(f"A character file can be at most {limit // 2**20} MB.")
        if not text.strip():
            raise Refusal("The file is empty.")
        data = read_object(text, "The file")
        if not data.keys() & {"format", "version", "sheet"}:
            # A name in a file is no reason to give the character to whoever has that name here.
            return enter_paper(member, data | {"owner": None}, token)
        file = validate(CharacterFile, CHARACTER.check(data))
        if missing := [name for name in ESSENTIAL if name not in file.sheet]:
            raise Refusal(f"The file's sheet has no {', '.join(missing)}.")
        return _bring_in(member, file, token)


def _bring_in(member: Member, file: CharacterFile, token: str) -> UUID:
    campaign = member.campaign
    if file.system != campaign.system:
        game = GAMES[file.system]
        raise Refusal(f"This character is for {game.name}, but {campaign.name} plays {campaign.game.name}.")
    with write_turn(), transaction.atomic():
        inputs = {"sheet": file.sheet, "definitions": file.definitions}
        id = add_character(member, "import-character", inputs, token)
        if file.notes:
            save_notes(member, str(id), file.notes)
    return id


def destinations(member: Member) -> QuerySet[Member]:
    """The user's seats in the other campaigns that a character of this one could join."""
    seats = Member.objects.filter(
        user=member.user_id, active=True, campaign__system=member.campaign.system, campaign__archived=False
    )
    others = seats.exclude(pk=member.pk).exclude(role=Role.SPECTATOR)
    return others.select_related("campaign").order_by("campaign__name")


def move_character(member: Member, id: UUID, to: UUID, token: str = "") -> tuple[Member, UUID]:
    """Retire a character here and bring it in there, or do neither. Returns the seat and the id there."""
    own_sheet(member, id)
    there = destinations(member).filter(campaign=to).first()
    if there is None or member.user is None:
        raise Refusal("Choose another campaign of the same game, in which you play.", "campaign")
    with write_turn(), transaction.atomic():
        # Always in one order, or two moves in opposite directions could wait for each other.
        for campaign_id in sorted([member.campaign_id, to]):
            lock_head(campaign_id)
        sheet = own_sheet(member, id)
        file = export_character(member, sheet)
        leaving = {"character": sheet.id}
        perform(
            user=member.user, campaign_id=member.campaign_id, action="move-away", inputs=leaving, token=token
        )
        new_id = _bring_in(there, file, token)
        _keep_player(member, sheet, there, new_id, token)
    return there, new_id


def _keep_player(member: Member, sheet: Sheet, there: Member, id: UUID, token: str) -> None:
    """When a GM moves a player's character to a campaign that both are in, it stays that player's."""
    users = member.campaign.members.filter(key=sheet.owner or member.key).exclude(pk=member.pk).values("user")
    seat = there.campaign.members.filter(user__in=users, active=True).exclude(role=Role.SPECTATOR).first()
    if seat and there.is_gm and there.user:
        inputs = {"character": str(id), "owner": str(seat.key)}
        again = token and f"player:{token}"[:100]
        perform(user=there.user, campaign_id=there.campaign_id, action="reassign", inputs=inputs, token=again)
