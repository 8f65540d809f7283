"""Who may open a campaign. To anyone else it doesn't exist."""

from collections.abc import Iterator
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns import sql
from campaigns.models import Campaign, Member

Visitor = AbstractBaseUser | AnonymousUser

SEATS = """
    campaigns_member JOIN campaigns_campaign ON campaigns_campaign.id = campaign_id
    WHERE active AND campaign_id = %s
"""


def _seats(source: str, *values: object) -> Iterator[Member]:
    for member, campaign in sql.select((Member, Campaign), source, *values):
        member.campaign = campaign
        yield member


def active_seats(campaign_id: UUID) -> Iterator[Member]:
    return _seats(SEATS, campaign_id)


def access_campaign(user: Visitor, campaign_id: UUID) -> Member:
    """The user's seat, with its campaign."""
    # An anonymous visitor's id is NULL, which equals nothing, not even an unclaimed seat's.
    for member in _seats(f"{SEATS} AND user_id = %s", campaign_id, user.pk):
        return member
    raise Http404("You are in no campaign with this address.")


def access_as_gm(user: Visitor, campaign_id: UUID) -> Member:
    member = access_campaign(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied("Only a GM can do this.")
    return member
