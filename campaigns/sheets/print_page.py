"""A sheet for paper."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.pages import campaign_page
from campaigns.play.scenes import scene_for
from characters.notes import read_notes
from characters.printing import paper_sections
from characters.visibility import access_numbers

# A sheet with no more rows than this still fits one page in larger type.
ROOMY_ROWS = 55


@require_safe
@login_required
def printed_sheet(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    """Paper lies on the table for anyone to read, so secrets and notes are printed only if asked for."""
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_numbers(scene, character_id)
    controls = scene.controls(sheet)
    secrets = controls and "secrets" in request.GET
    sections = paper_sections(scene, sheet, secrets=secrets)
    notes = read_notes(member, sheet.id)
    return campaign_page(
        request,
        member,
        "campaigns/sheets/print.html",
        sheet=sheet,
        controls=controls,
        portrait=scene.outside.portrait(sheet.id),
        summary=scene.game.summary(sheet),
        player=scene.outside.players().get(sheet.owner or ""),
        sections=sections,
        roomy=sum(len(section.rows) for section in sections) <= ROOMY_ROWS,
        secrets=secrets,
        has_notes=bool(notes),
        notes=notes if "notes" in request.GET else "",
    )
