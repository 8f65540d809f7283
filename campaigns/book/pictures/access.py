"""Who may see and delete a picture. To anyone else it doesn't exist."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from campaigns.book.access import readable_pages
from campaigns.models import Member, PagePicture, Picture

NO_SUCH_PICTURE = "There is no such picture in this campaign's book."


def own_pictures(member: Member) -> QuerySet[Picture]:
    """Those that this member may list, delete and put in a page, and whose names they may know."""
    return Picture.objects.filter(_own(member), campaign_id=member.campaign_id)


def readable_pictures(reader: Member) -> QuerySet[Picture]:
    pictures = Picture.objects.filter(campaign_id=reader.campaign_id)
    if reader.is_gm:
        return pictures
    in_a_page = Exists(known_holders(reader).filter(picture=OuterRef("pk")))
    return pictures.filter(_own(reader) | in_a_page)


def known_holders(reader: Member) -> QuerySet[PagePicture]:
    """Where pictures now stand in what this member reads. Taking one out of a page takes it back."""
    holders = PagePicture.objects.filter(page__in=readable_pages(reader), taken_out=False)
    return holders if reader.is_gm else holders.filter(in_secret=False)


def access_picture(reader: Member, key: UUID) -> Picture:
    for picture in readable_pictures(reader).filter(key=key):
        return picture
    raise Http404(NO_SUCH_PICTURE)


def _own(member: Member) -> Q:
    """What a GM uploads belongs to the GMs, as a GM's page does, even if they later become a player."""
    return Q() if member.is_gm else Q(uploader=member, by_gm=False)
