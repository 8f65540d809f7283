"""Exporting a campaign's character as a file, and importing one."""

import json
from typing import IO
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse

from campaigns.downloads import as_download
from campaigns.log.writer import write_turn
from campaigns.models import Member
from campaigns.play.scenes import scene_for
from campaigns.sheets.access import own_sheet
from campaigns.sheets.entering import add_character, enter_paper
from characters.files.character_file import CharacterFile, read_upload, to_file
from characters.files.formats import in_file
from characters.notes import read_notes, save_notes
from rules.core.sheet import Sheet
from rules.errors import Refusal
from rules.games import GAMES


def export_character(member: Member, sheet: Sheet) -> CharacterFile:
    return to_file(scene_for(member), sheet, read_notes(member, sheet.id), secrets=member.is_gm)


def download(member: Member, id: UUID) -> HttpResponse:
    sheet = own_sheet(member, id)
    text = json.dumps(export_character(member, sheet).tree(), ensure_ascii=False, indent=1)
    response = HttpResponse(f"{text}\n", "application/json")
    as_download(response, sheet.name, ".json")
    return response


def import_character(member: Member, upload: IO[bytes], token: str = "", *, person: bool = False) -> UUID:
    """Add the character in a character file or a paper-style sheet, and return its new id."""
    with in_file():
        found = read_upload(upload)
        if isinstance(found, CharacterFile):
            return bring_in(member, found, token, person=person)
        # A name in a file is no reason to give the character to whoever has that name here.
        return enter_paper(member, found | {"owner": None, "person": person}, token)


def bring_in(member: Member, file: CharacterFile, token: str, *, person: bool = False) -> UUID:
    campaign = member.campaign
    if file.system != campaign.system:
        game = GAMES[file.system]
        raise Refusal(f"This character is for {game.name}, but {campaign.name} plays {campaign.game.name}.")
    with write_turn(), transaction.atomic():
        inputs = {"sheet": file.sheet, "definitions": file.definitions, "person": person}
        if file.true_items:
            inputs["true_items"] = file.true_items
        id = add_character(member, "import-character", inputs, token)
        if file.notes:
            save_notes(member, str(id), file.notes)
    return id
