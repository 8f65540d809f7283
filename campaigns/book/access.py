"""Who may read and edit a page. To anyone else it doesn't exist."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.models import Member, Page, Role, Writing

NO_SUCH_PAGE = "There is no such page in this campaign's book."
NOT_A_WRITER = "A spectator can read the book, but not write in it."
NOT_AN_EDITOR = "You can read this page, but not edit it."
# The columns that a list of pages has no use for.
LONG_COLUMNS = ("text", "secret")


def owns(member: Member, page: Page) -> bool:
    """A page belongs to the GMs, and to the player who began it."""
    return member.is_gm or page.owner_id == member.pk


def may_read(reader: Member, page: Page, version: Writing | None = None) -> bool:
    """The rule, for the page as it stands or for one of its versions."""
    writing = version or page
    return owns(reader, page) or writing.for_everyone or str(reader.key) in writing.audience


def readable_pages(reader: Member) -> QuerySet[Page]:
    """`may_read` as a query, without the deleted. A page's `secret` is still for GMs alone."""
    pages = Page.objects.filter(campaign_id=reader.campaign_id, deleted=None)
    if reader.is_gm:
        return pages
    return pages.filter(Q(for_everyone=True) | Q(audience__contains=str(reader.key)) | Q(owner=reader))


def deleted_pages(member: Member) -> QuerySet[Page]:
    """Those that this member could bring back."""
    pages = Page.objects.filter(campaign_id=member.campaign_id).exclude(deleted=None)
    return pages if member.is_gm else pages.filter(owner=member)


def access_page(reader: Member, key: UUID) -> Page:
    for page in readable_pages(reader).filter(key=key):
        return page
    raise Http404(NO_SUCH_PAGE)


def may_write(member: Member) -> bool:
    return member.role != Role.SPECTATOR and not member.campaign.archived


def may_manage(member: Member, page: Page) -> bool:
    """Choose its readers, and delete it."""
    return may_write(member) and owns(member, page)


def may_edit(member: Member, page: Page) -> bool:
    return may_manage(member, page) or (may_write(member) and page.shared and may_read(member, page))


def knows_readers(member: Member, page: Page, version: Writing | None = None) -> bool:
    """One who only reads a page isn't told who else was chosen."""
    return owns(member, page) or (version or page).shared


def readers_as_known(member: Member, page: Page) -> str | list[str]:
    """`gms`, `everyone`, or members' keys."""
    if page.for_everyone:
        return "everyone"
    if knows_readers(member, page):
        return page.audience.split() or "gms"
    return [str(member.key)]
