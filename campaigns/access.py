"""Who may open a campaign. To anyone else it doesn't exist."""

from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet
from django.http import Http404

from campaigns.models import Head, Member

Visitor = AbstractBaseUser | AnonymousUser

# Building a query costs more than running it, so the part that never varies is built once.
# The stamp is for `campaigns.play.state.state_when_found`.
ACTIVE = (
    Member.objects.filter(active=True).select_related("campaign").annotate(stamp=F("campaign__head__stamp"))
)
ACTIVE_AS_OF = ACTIVE.annotate(as_of=F("campaign__head__hash"))


def active_members(campaign_id: UUID) -> QuerySet[Member]:
    return ACTIVE.filter(campaign_id=campaign_id)


def access_campaign(user: Visitor, campaign_id: UUID) -> Member:
    """The user as a member, with their campaign."""
    return _find(ACTIVE, user, campaign_id)


def access_before_lock(user: Visitor, campaign_id: UUID) -> Member:
    """As `access_campaign`, and notes where the log ended, for `is_current`."""
    return _find(ACTIVE_AS_OF, user, campaign_id)


def is_current(member: Member, head: Head) -> bool:
    """Every change to a member or a campaign is logged, so there has been none if the log hasn't grown."""
    return bool(getattr(member, "as_of", None) == head.hash)


def _find(members: QuerySet[Member], user: Visitor, campaign_id: UUID) -> Member:
    # An anonymous visitor has no id, and must not match a member whom nobody has claimed.
    if user.pk is not None:
        for member in members.filter(campaign_id=campaign_id, user_id=user.pk):
            return member
    raise Http404("You are in no campaign with this address.")


def access_as_gm(user: Visitor, campaign_id: UUID) -> Member:
    member = access_campaign(user, campaign_id)
    if not member.is_gm:
        raise PermissionDenied("Only a GM can do this.")
    return member
