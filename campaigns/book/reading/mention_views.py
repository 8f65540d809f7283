"""The pages that link to a character."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.book.links import pages_linking_to
from campaigns.pages import campaign_page
from campaigns.play.scenes import scene_for
from characters.visibility import access_sheet


@require_safe
@login_required
def mentions(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    """A piece of the sheet, fetched apart so that the live board never pays for it."""
    member = access_campaign(request.user, campaign_id)
    sheet = access_sheet(scene_for(member), character_id)
    linked_from = pages_linking_to(member, sheet)
    return campaign_page(
        request, member, "campaigns/book/mentions.html", sheet=sheet, linked_from=linked_from
    )
