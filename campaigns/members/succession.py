"""A new GM for a campaign that has lost its last. It is the one thing that a host does in a campaign."""

from typing import Annotated

from django.db.models import QuerySet
from pydantic import Field

from campaigns.log.writer import locked
from campaigns.models import Campaign, Member, Role
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal


class Appointment(Frozen):
    member: Annotated[int, Field(ge=1, lt=2**63)]


def _candidates() -> QuerySet[Member]:
    present_members = Member.objects.filter(active=True, user__isnull=False)
    led = present_members.filter(role=Role.GM).values("campaign_id")
    return present_members.exclude(campaign_id__in=led).select_related("campaign")


def campaigns_without_gm() -> dict[Campaign, list[Member]]:
    """Each with the members who are left in it."""
    found: dict[Campaign, list[Member]] = {}
    for member in _candidates().order_by("campaign__name", "pk"):
        found.setdefault(member.campaign, []).append(member)
    return found


def appoint_gm(*, host_name: str, member_id: object) -> Member:
    """The caller has checked that a host is asking."""
    chosen = _candidates().filter(pk=validate(Appointment, {"member": member_id}).member)
    if member := chosen.first():
        with locked(member.campaign_id) as log:
            # Asked again under the lock, since another screen may have appointed someone.
            if chosen.exists():
                member.role = Role.GM
                member.save(update_fields=["role"])
                text = f"{host_name}, the site's host, makes {member.name} a GM."
                log.announce("appoint-gm", text, None, member=str(member.key))
                return member
    raise Refusal("That campaign has a GM already, or that member has left it.")
