"""Whether to welcome someone back, and offer to catch them up."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Entry, Member

AWAY = timedelta(days=3)


def _session_key(member: Member) -> str:
    return f"caught-up:{member.campaign_id}"


def note_caught_up(request: HttpRequest, member: Member) -> None:
    request.session[_session_key(member)] = timezone.now().timestamp()


def is_back(request: HttpRequest, member: Member) -> bool:
    """They have neither done anything in the log nor caught up for some days."""
    lately = timezone.now() - AWAY
    if member.campaign.archived or request.session.get(_session_key(member), 0) > lately.timestamp():
        return False
    last = Entry.objects.filter(actor=member).order_by("-seq").values_list("at", flat=True).first()
    return last is not None and last < lately
