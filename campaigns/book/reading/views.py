"""Reading the book: its contents, and one page."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Case, Count, Q, When
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.book import access
from campaigns.book.links import pages_linking_to
from campaigns.book.reading.readership import Readerships, possible_readers
from campaigns.book.reading.text import render_text
from campaigns.book.reading.unread import mark_read
from campaigns.book.running.views import running_context
from campaigns.book.versions.known import known_versions
from campaigns.models import Kind, Member, QuestState, Role
from campaigns.pages import campaign_page

PAGES_LISTED = 100
ANY_PLAYER = "players"


class Shelf(NamedTuple):
    """One part of the contents. A page stands on the first shelf that it fits."""

    name: str
    label: str
    holds: Q


SHELVES = [
    Shelf("party", "The party's notes", Q(kind=Kind.NOTE, shared=True, night=None)),
    Shelf("quest", "Quests", Q(kind=Kind.QUEST)),
    Shelf("handout", "Handouts", Q(kind=Kind.HANDOUT)),
    Shelf("person", "People", Q(kind=Kind.PERSON)),
    Shelf("place", "Places", Q(kind=Kind.PLACE)),
    Shelf("note", "Notes", Q(kind=Kind.NOTE, shared=False, night=None)),
    Shelf("night", "Game nights", Q(kind=Kind.NOTE, night__isnull=False)),
]
SHELF_NUMBER = Case(*(When(shelf.holds, then=number) for number, shelf in enumerate(SHELVES)))
OPEN_FIRST = Case(When(state=QuestState.OPEN, then=0), default=1)


@require_safe
@login_required
def contents(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    pages = access.readable_pages(member)
    counts = pages.aggregate(**{shelf.name: Count("pk", filter=shelf.holds) for shelf in SHELVES})
    wanted = next((shelf for shelf in SHELVES if shelf.name == request.GET.get("kind")), None)
    if wanted:
        pages = pages.filter(wanted.holds)
    in_order = pages.defer(*access.LONG_COLUMNS).annotate(shelf=SHELF_NUMBER)
    in_order = in_order.order_by("shelf", OPEN_FIRST, "title_key", "pk")
    leaf = Paginator(in_order, PAGES_LISTED).get_page(request.GET.get("page"))
    readerships = Readerships(member)
    return campaign_page(
        request,
        member,
        "campaigns/book/contents.html",
        shelves=[(shelf, counts[shelf.name]) for shelf in SHELVES if counts[shelf.name]],
        wanted=wanted,
        leaf=leaf,
        lines=[{"page": page, "shelf": SHELVES[page.shelf], "who": readerships.of(page)} for page in leaf],
        has_party_notes=counts["party"] > 0,
        writes=access.may_write(member),
    )


@require_safe
@login_required
@ensure_csrf_cookie
def read(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    page = access.access_page(member, page_id)
    players = possible_readers(member) if member.is_gm else []
    seen_as = _stand_in(member, players, request.GET.get("as", "")) if member.is_gm else None
    reader = seen_as or member
    edits = access.may_edit(member, page) and not seen_as
    versions = known_versions(member, page)
    mark_read(member, page)
    secret = page.secret if reader.is_gm else ""
    return campaign_page(
        request,
        member,
        "campaigns/book/page.html",
        page=page,
        html=render_text(reader, page, page.text, offer_to_write=edits),
        secret_html=render_text(reader, page, secret, below=page.text, offer_to_write=edits)
        if secret
        else "",
        linked_from=pages_linking_to(reader, page),
        who=Readerships(member).of(page),
        latest=versions[-1],
        version=len(versions),
        edits=edits,
        manages=access.may_manage(member, page),
        players=players,
        seen_as=seen_as,
        closed_to_them=not access.may_read(reader, page),
        **({} if seen_as else running_context(request, member, page)),
    )


def _stand_in(gm: Member, players: list[Member], key: str) -> Member | None:
    """The member whose eyes a GM borrows."""
    if not key:
        return None
    if key == ANY_PLAYER:
        # Never saved, so nothing is theirs and no page was opened to them by name.
        return Member(pk=0, campaign=gm.campaign, name="any player", role=Role.PLAYER)
    for player in players:
        if str(player.key) == key:
            return player
    raise Http404("That player is not in this campaign.")
