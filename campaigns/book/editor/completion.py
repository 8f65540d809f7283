"""The names that the editor offers after `[[`: only those that its writer may open."""

import re
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models import Case, When
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.book.access import LONG_COLUMNS, readable_pages
from campaigns.book.links import linkable_sheets
from campaigns.book.reading.readership import Readerships
from campaigns.models import Page
from rules.core.searching import fold_name

NAMES_OFFERED = 8
# A label can't hold these, and finds its title without them.
LINK_MARKS = re.compile(r"[\[\]|]")


@require_safe
@login_required
def names(request: HttpRequest, campaign_id: UUID) -> JsonResponse:
    """Those that begin with what was typed come first, then those that hold it."""
    member = access_campaign(request.user, campaign_id)
    typed = fold_name(request.GET.get("q", "")[: Page.LONGEST_TITLE].replace("\0", ""))
    pages = readable_pages(member).filter(title_key__contains=typed).defer(*LONG_COLUMNS)
    pages = pages.order_by(Case(When(title_key__startswith=typed, then=0), default=1), "title_key", "pk")
    readerships = Readerships(member)
    found: dict[str, str] = {}
    for page in pages[:NAMES_OFFERED]:
        who = readerships.of(page)
        kind = page.get_kind_display()
        found.setdefault(page.title, f"{kind}, {who.glance}" if who.private else kind)
    for sheet in linkable_sheets(member):
        if typed in fold_name(sheet.name):
            found.setdefault(sheet.name, "Character")
    best = sorted(found, key=lambda name: (not fold_name(name).startswith(typed), fold_name(name)))
    results = [{"label": _label(name), "note": found[name]} for name in best[:NAMES_OFFERED]]
    return JsonResponse({"results": results})


def _label(name: str) -> str:
    return " ".join(LINK_MARKS.sub(" ", name).split())
