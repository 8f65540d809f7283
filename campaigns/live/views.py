"""The views that let a reader in and catch it up. `campaigns.live.asgi` takes over from there."""

from typing import Annotated, Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns.access import Visitor, access_campaign, active_members
from campaigns.api.base import query
from campaigns.live.boards import recall, redraw
from campaigns.live.credentials import SignIn, Token
from campaigns.live.events import EntryEvents, event, may_change_board
from campaigns.live.readers import HANDOVER, Reader
from campaigns.log.entry_html import render_entry
from campaigns.log.entry_json import show_entry
from campaigns.log.reading import Seen, entries_of
from campaigns.models import Head, Member
from campaigns.play.state import read_state
from rules.core.validation import validate
from rules.errors import Refusal

# A reader that has missed more is told to fetch the log afresh.
CATCH_UP = 100


class Cursor(BaseModel):
    """The last entry that the client has. With none, the stream starts at the log's end."""

    after: Annotated[int, Field(ge=0, le=10**15)] | None = None
    hash: Annotated[str, Field(pattern="^[0-9a-f]{0,64}$")] = ""


class PageCursor(Cursor):
    """A table page also gives its board's version, or "" to be sent all of it, and the sheet it is about."""

    board: Annotated[str, Field(pattern="^[0-9a-f]{0,64}$")] | None = None
    sheet: Annotated[str, Field(pattern="^[0-9a-f-]{0,36}$")] = ""


def for_page(seen: Seen, member: Member) -> dict[str, Any]:
    body = seen.body
    return {
        "seq": seen.seq,
        "hash": seen.hash,
        "text": body.text if body else "Something happens behind the screen.",
        "changed": body is None or may_change_board(body),
        "html": render_entry(seen, member),
    }


def for_api(seen: Seen, member: Member) -> dict[str, Any]:
    return dict(show_entry(seen))


@require_safe
def stream(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    if not request.user.is_authenticated:
        # An EventSource would follow the redirect, and log an error about the page that it found.
        by_page = request.headers.get("Accept") == "text/event-stream"
        return HttpResponseForbidden() if by_page else redirect_to_login(request.get_full_path())
    member = access_campaign(request.user, campaign_id)
    try:
        cursor = validate(PageCursor, request.GET.dict())
    except Refusal as refusal:
        return HttpResponseBadRequest(refusal.message, "text/plain; charset=utf-8")
    sign_in = SignIn(request.user.pk, request.user.password, request.session.session_key or "")
    reader = Reader(member, sign_in, for_page, request.GET.get("standing") or None)
    if cursor.board is not None:
        reader.board = recall(member, cursor.sheet, cursor.board)
    return _open(request, reader, cursor)


# OpenAPI 3 can't describe a reply that never ends, and tools that try each address would wait on it.
@extend_schema(exclude=True)
class ApiStream(APIView):
    def get(self, request: Request, campaign_id: UUID) -> HttpResponse:
        member = access_campaign(request.user, campaign_id)
        reader = Reader(member, Token(str(request.auth)), for_api)
        return _open(request, reader, query(request, Cursor))


def _open(request: HttpRequest, reader: Reader, cursor: Cursor) -> HttpResponse:
    _catch_up(request.user, reader, cursor)
    # The second header keeps nginx from holding events back.
    headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
    response = HttpResponse(content_type="text/event-stream", headers=headers)
    if request.method == "GET" and "asgi.scope" in request.META:
        request.META["asgi.scope"][HANDOVER] = reader
    else:
        # Under `manage.py runserver` the reply ends here, and the page polls by coming back.
        response.content = reader.unsent
    return response


def _catch_up(user: Visitor, reader: Reader, cursor: Cursor) -> None:
    member = reader.member
    end, end_hash = Head.objects.values_list("seq", "hash").get(campaign_id=member.campaign_id)
    after = end if cursor.after is None else cursor.after
    known = entries_of(member).filter(seq=after, hash=cursor.hash)
    if after > end or (cursor.hash and not (cursor.hash == end_hash or known.exists())):
        reader.end(event("reset", reason="rewritten"))
    elif end - after > CATCH_UP:
        reader.end(event("reset", reason="behind"))
    else:
        _tell_missed(user, reader, after, end)
        reader.seq, reader.hash = end, end_hash
        reader.queue(event("ready", seq=end, hash=end_hash))


def _tell_missed(user: Visitor, reader: Reader, after: int, end: int) -> None:
    board, campaign = reader.board, reader.member.campaign
    missed = entries_of(reader.member).filter(seq__gt=after, seq__lte=end).order_by("seq")
    entry_events = EntryEvents(list(missed) if after < end else [])
    state = read_state(campaign) if board and (not board.held or entry_events.may_change_board()) else None
    if after == end and not state:
        return
    # As in the hub, the member is read last.
    member = access_campaign(user, campaign.id)
    if board and state:
        [(board, patch)] = redraw(state, list(active_members(campaign.id)), [(member, board)])
        # Most streams stay idle, so only the hub keeps a drawing.
        reader.board = board._replace(drawing=None)
        reader.queue(patch)
    reader.queue(entry_events.tell(member, reader.show, after))
