"""The exact odds of whatever is in the dice box, as a small chart."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from characters.percent import percent
from rules.dice.line import parse_line
from rules.dice.odds import odds
from rules.errors import Refusal

MOST_BARS = 50
HEIGHT = 40


@require_safe
@login_required
def odds_chart(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    access_campaign(request.user, campaign_id)
    text = request.GET.get("expression", "")
    context: dict[str, Any] = {}
    if text.strip():
        try:
            expression, *others = {wanted.expression for wanted in parse_line(text).rolls}
        except Refusal as refusal:
            context = {"mistake": refusal.message}
        else:
            if not others:
                chances = odds(expression)
                context = {"expression": expression, "chart": chances and chart(chances)}
    return render(request, "campaigns/play/table/odds.html", context)


def chart(chances: Mapping[int, Fraction]) -> dict[str, Any]:
    """Where there are too many totals for a bar each, neighbors share one."""
    totals = list(chances)
    width = math.ceil(len(totals) / MOST_BARS)
    groups = [totals[start : start + width] for start in range(0, len(totals), width)]
    shares = [(group, sum((chances[total] for total in group), Fraction())) for group in groups]
    tallest = max(share for _, share in shares)
    bars, at_least = [], Fraction(1)
    for group, share in shares:
        bars.append(
            {
                "totals": f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0]),
                "chance": percent(share),
                "at_least": percent(at_least),
                "height": f"{max(0.5, HEIGHT * float(share / tallest)):.1f}",
            }
        )
        at_least -= share
    mean = sum(total * chance for total, chance in chances.items())
    average = f"{float(mean):,.2f}".rstrip("0").rstrip(".")
    return {"bars": bars, "low": totals[0], "high": totals[-1], "average": average, "height": HEIGHT}
