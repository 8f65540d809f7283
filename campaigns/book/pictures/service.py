"""Adding and deleting pictures. Each raises a `Refusal` and changes nothing, or does it all."""

from typing import IO
from uuid import UUID, uuid5

from campaigns.access import Visitor
from campaigns.acting import as_member
from campaigns.book.pictures.access import access_picture, own_pictures
from campaigns.book.pictures.intake import read_upload
from campaigns.book.pictures.portraits import delete_portrait
from campaigns.book.pictures.storage import is_stored_as, store_picture, tidy_name
from campaigns.book.quota import check_quota
from campaigns.book.service import as_writer
from campaigns.errors import Clash
from campaigns.log.repeats import TOKEN_REUSED, Repeatable
from campaigns.models import Picture
from rules.core.validation import validate
from rules.errors import Forbidden


def add_picture(
    *, user: Visitor, campaign_id: UUID, file: IO[bytes], name: str = "", token: str = ""
) -> Picture:
    """Sending a `token` again returns the picture that it made."""
    validate(Repeatable, {"token": token})
    # Whoever would be refused anyway is refused before the slow part, which holds no lock.
    with as_writer(user, campaign_id) as member:
        check_quota(member, 1)
    sized = read_upload(file)
    with as_writer(user, campaign_id) as member:
        if not token:
            return store_picture(member, sized, name)
        # The key is the only record of the token.
        key = uuid5(member.key, f"picture {token}")
        if earlier := Picture.objects.filter(campaign_id=campaign_id, key=key).first():
            if earlier.name != tidy_name(name) or not is_stored_as(sized, earlier):
                raise Clash(TOKEN_REUSED)
            return access_picture(member, key)
        return store_picture(member, sized, name, key)


def delete_picture(*, user: Visitor, campaign_id: UUID, key: UUID) -> Picture:
    """For good. A page that held it shows its words instead."""
    with as_member(user, campaign_id) as acting:
        picture = access_picture(acting.member, key)
        if not own_pictures(acting.member).filter(pk=picture.pk).exists():
            raise Forbidden("Only a GM, or the player who uploaded a picture, can delete it.")
        acting.refuse_if_archived()
        if hasattr(picture, "portrait"):
            delete_portrait(acting, picture.portrait)
        else:
            picture.delete()
    return picture
