"""A character's three alignment totals over the campaign."""

import itertools
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.log.reading import readable
from campaigns.log.replay import alignment_history, changing_entries
from campaigns.models import Member
from campaigns.pages import campaign_page
from campaigns.play.scenes import scene_for
from campaigns.review.history.alignment_chart import step_chart
from characters.visibility import access_sheet
from rules.core.alignment import BySide, Side
from rules.shared.alignment.display import allegiance_name

PAGE_SIZE = 50


class Shift(NamedTuple):
    seq: int
    before: BySide
    after: BySide
    text: str = ""
    at: datetime | None = None

    @property
    def sides(self) -> list[tuple[Side, int, int]]:
        """Each total, and how far it moved."""
        return [(side, self.after[side], self.after[side] - self.before[side]) for side in Side]


def shifts_of(reader: Member, id: str) -> list[Shift]:
    """A character's new player has its totals, but not the words of what was private to the old one."""
    legible = set(changing_entries(reader, id).filter(readable(reader)).values_list("seq", flat=True))
    history = alignment_history(reader, id)
    pairs = itertools.pairwise([BySide(), *(points for _, points in history)])
    return [
        Shift(moment.seq, *pair, moment.body.text, moment.body.at)
        if moment.seq in legible
        else Shift(moment.seq, *pair)
        for (moment, _), pair in zip(history, pairs, strict=True)
    ]


@require_safe
@login_required
def chart_page(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_sheet(scene, character_id)
    if not scene.controls(sheet):
        raise PermissionDenied("Only a character's own player and the GMs can see its alignment totals.")
    shifts = shifts_of(member, sheet.id)
    return campaign_page(
        request,
        member,
        "campaigns/review/history/alignment.html",
        sheet=sheet,
        controls=True,
        allegiance=allegiance_name(sheet.alignment),
        shifts=shifts,
        chart=step_chart([shift.after for shift in shifts]) if shifts else None,
        listed=Paginator(shifts[::-1], PAGE_SIZE).get_page(request.GET.get("page")),
    )
