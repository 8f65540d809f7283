"""A sheet's portrait. Whoever knows of the sheet sees it, and whoever runs the sheet may change it."""

from typing import IO
from uuid import UUID

from django.http import Http404

from campaigns.access import Visitor
from campaigns.acting import Acting, as_member
from campaigns.book.pictures.intake import read_upload
from campaigns.book.pictures.sizes import PORTRAIT_SIDE, Sized
from campaigns.book.pictures.storage import is_stored_as, store_picture
from campaigns.log.writer import locked, new_key
from campaigns.models import Member, Picture, PictureSize, Portrait, Role
from campaigns.play.scenes import scene_for
from campaigns.play.state import locked_state
from characters.visibility import access_sheet
from rules.core.drafts import Draft
from rules.core.sheet import Sheet
from rules.core.table import Visibility
from rules.errors import Forbidden


def access_portrait(reader: Member, character_id: UUID) -> Picture:
    sheet = access_sheet(scene_for(reader), character_id)
    if picture := portrait_of(reader.campaign_id, sheet.id):
        return picture
    raise Http404(f"{sheet.name} has no portrait.")


def portrait_of(campaign_id: UUID, sheet_id: str) -> Picture | None:
    return Picture.objects.filter(portrait__campaign_id=campaign_id, portrait__character=sheet_id).first()


def set_portrait(*, user: Visitor, campaign_id: UUID, character_id: UUID, file: IO[bytes]) -> Picture:
    # Whoever would be refused anyway is refused before the slow part, which holds no lock.
    with as_member(user, campaign_id) as acting:
        _sheet_to_change(acting, character_id)
    sized = read_upload(file, side=PORTRAIT_SIDE)
    with as_member(user, campaign_id) as acting:
        return store_portrait(acting, _sheet_to_change(acting, character_id), sized)


def store_portrait(acting: Acting, sheet: Sheet, sized: Sized) -> Picture:
    campaign_id = acting.member.campaign_id
    if earlier := portrait_of(campaign_id, sheet.id):
        if is_stored_as(sized, earlier):
            return earlier
        earlier.delete()
    picture = store_picture(acting.member, sized, f"Portrait of {sheet.name}")
    Portrait.objects.create(campaign_id=campaign_id, character=sheet.id, picture=picture)
    _log_change(acting, sheet, f"{sheet.name} has a new portrait.")
    return picture


def copy_portrait(picture: Picture, there: Member, character_id: UUID) -> None:
    """For a character that has moved to another campaign. A move that is sent again copies nothing."""
    files = {PictureSize(file.size): bytes(file.data) for file in picture.files.all()}
    with locked(there.campaign_id) as log:
        sheet = locked_state(there.campaign, log.head).sheets.get(str(character_id))
        if sheet and not portrait_of(there.campaign_id, sheet.id):
            store_portrait(Acting(log, there), sheet, Sized(picture.width, picture.height, files))


def remove_portrait(*, user: Visitor, campaign_id: UUID, character_id: UUID) -> None:
    with as_member(user, campaign_id) as acting:
        sheet = _sheet_to_change(acting, character_id)
        if picture := portrait_of(campaign_id, sheet.id):
            delete_portrait(acting, picture.portrait)


def delete_portrait(acting: Acting, portrait: Portrait) -> None:
    sheet = locked_state(acting.member.campaign, acting.log.head).sheets.get(str(portrait.character))
    portrait.picture.delete()
    if sheet:
        _log_change(acting, sheet, f"{sheet.name}'s portrait is removed.")
    else:
        # A sheet that is gone is on no screen, but an undo could bring it back with the kept address.
        acting.log.head.stamp = new_key()
        acting.log.head.save()


def _sheet_to_change(acting: Acting, character_id: UUID) -> Sheet:
    scene = scene_for(acting.member)
    sheet = access_sheet(scene, character_id)
    if acting.member.role == Role.SPECTATOR or not scene.controls(sheet):
        raise Forbidden("Only a character's own player or a GM can change its portrait.")
    acting.refuse_if_archived()
    return sheet


def _log_change(acting: Acting, sheet: Sheet, text: str) -> None:
    """The entry has open pages redrawn, and the new stamp has each process load the state again."""
    draft = Draft(Visibility.GM if sheet.hidden else Visibility.PUBLIC, text, action="portrait")
    draft.concerns(sheet)
    acting.log.head.stamp = acting.log.append(draft, acting.member).hash
