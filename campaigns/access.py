"""Who may open a campaign. To anyone else it doesn't exist."""

from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.models import Member

Visitor = AbstractBaseUser | AnonymousUser


def access_campaign(user: Visitor, campaign_id: UUID) -> Member:
    """The user's seat, with its campaign."""
    if user.pk is not None:
        seats = Member.objects.select_related("campaign")
        for member in seats.filter(campaign_id=campaign_id, user_id=user.pk, active=True):
            return member
    raise Http404("You are in no campaign with this address.")


def access_as_gm(user: Visitor, campaign_id: UUID) -> Member:
    member = access_campaign(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied("Only a GM can do this.")
    return member
