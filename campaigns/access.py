"""Who may open a campaign. To anyone else it doesn't exist."""

from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from campaigns.models import Member

Visitor = AbstractBaseUser | AnonymousUser


def active_members(campaign_id: UUID) -> QuerySet[Member]:
    return Member.objects.filter(campaign_id=campaign_id, active=True).select_related("campaign")


def access_campaign(user: Visitor, campaign_id: UUID) -> Member:
    """The user as a member, with their campaign."""
    # An anonymous visitor has no id, and must not match a member whom nobody has claimed.
    if user.pk is not None:
        for member in active_members(campaign_id).filter(user_id=user.pk):
            return member
    raise Http404("You are in no campaign with this address.")


def access_as_gm(user: Visitor, campaign_id: UUID) -> Member:
    member = access_campaign(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied("Only a GM can do this.")
    return member
