"""Statistics: one roller's dice in full, and everyone's at a glance."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.pages import campaign_page
from campaigns.review.luck.charts import chart
from campaigns.review.luck.statistics import statistics
from characters.percent import percent


@require_safe
@login_required
def statistics_page(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """`?who=` names a member's key or a sheet's id. By default it is the reader."""
    member = access_campaign(request.user, campaign_id)
    everyone = statistics(member)
    who = request.GET.get("who") or str(member.key)
    luck = next((luck for luck in everyone if luck.id == who), None)
    charts, findings = [], []
    if luck:
        charts = [chart(sides, counts) for sides, counts in sorted(luck.tally.faces.items())]
        findings = [(found.question, percent(found.p, whole=True)) for found in luck.verdict.findings]
    return campaign_page(
        request,
        member,
        "campaigns/review/luck/statistics.html",
        everyone=everyone,
        luck=luck,
        own=who == str(member.key),
        charts=charts,
        findings=findings,
    )
