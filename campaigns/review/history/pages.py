"""What has changed a sheet, and the sheet as it stood at any entry."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.log.entry_html import render_entry
from campaigns.log.reading import readable, see
from campaigns.log.replay import changing_entries
from campaigns.pages import campaign_page
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.scenes import scene_for
from campaigns.review.history.past_scene import scene_then
from campaigns.review.log.search import END, PAGE, access_entry
from characters.nameplate import nameplate
from characters.visibility import access_numbers, filled_sections, veiled
from rules.core.sheet import Stage


@require_safe
@login_required
def history(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_numbers(scene, character_id)
    typed = request.GET.get("before", "")
    before = int(typed[:15]) if typed.isdecimal() else None
    changes = changing_entries(member, sheet.id).filter(readable(member), seq__lt=before or END)
    rows = list(changes.reverse()[: PAGE + 1])
    return campaign_page(
        request,
        member,
        "campaigns/review/history/history.html",
        sheet=sheet,
        controls=scene.controls(sheet),
        entries=[(row.seq, render_entry(see(member, row), member)) for row in rows[:PAGE]],
        before=before,
        older=rows[PAGE - 1].seq if len(rows) > PAGE else None,
    )


@require_safe
@login_required
def sheet_then(request: HttpRequest, campaign_id: UUID, character_id: UUID, seq: int) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_numbers(scene, character_id)
    entry = access_entry(member, seq)
    # Who owns the sheet now decides what is shown, whoever owned it then.
    controls = scene.controls(sheet)
    past = scene_then(member, scene, sheet.id, seq)
    then = past.sheets[sheet.id]
    context: dict[str, Any] = {}
    if then.stage != Stage.GONE:
        sections = filled_sections(past, then, secrets=controls)
        context = {
            "who": nameplate(past, then if controls else veiled(then)),
            "sections": page_presenter(member, past).sections(sections),
        }
    changes = changing_entries(member, sheet.id).filter(readable(member)).values_list("seq", flat=True)
    return campaign_page(
        request,
        member,
        "campaigns/review/history/then.html",
        sheet=sheet,
        controls=controls,
        seq=seq,
        entry=render_entry(entry, member),
        earlier=changes.filter(seq__lt=seq).last(),
        later=changes.filter(seq__gt=seq).first(),
        **context,
    )
