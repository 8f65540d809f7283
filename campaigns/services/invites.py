"""Links that let people in."""

from datetime import timedelta
from typing import Annotated
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import Http404
from django.utils import timezone
from pydantic import Field

from campaigns.access import Visitor
from campaigns.log.writer import locked
from campaigns.models import Invite, Member, Role
from campaigns.pace import count_action
from campaigns.services.acting import Acting, as_gm
from campaigns.services.members import A_ROLE, RoleName, seated, unclaimed
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal

DEFAULT_DAYS = 7
MAX_DAYS = 90
MAX_OPEN_INVITES = 100
MAX_MEMBERS = 200


class NewInvite(Frozen):
    role: RoleName = Role.PLAYER
    days: Annotated[int, Field(ge=1, le=MAX_DAYS, description="How long the invite works.")] = DEFAULT_DAYS
    seat: UUID | None = Field(default=None, description="The key of an unclaimed seat to hand over.")


def create_invite(
    *,
    user: Visitor,
    campaign_id: UUID,
    role: object = Role.PLAYER,
    days: object = DEFAULT_DAYS,
    seat: object = None,
) -> Invite:
    with as_gm(user, campaign_id) as acting:
        acting.refuse_if_archived()
        campaign = acting.member.campaign
        new = validate(NewInvite, {"role": role, "days": days, "seat": seat})
        place = unclaimed(campaign).filter(key=new.seat).first() if new.seat else None
        if new.seat and place is None:
            raise Refusal("This campaign has no such unclaimed seat.", "seat")
        if Invite.objects.usable().filter(campaign=campaign).count() >= MAX_OPEN_INVITES:
            raise Refusal(f"A campaign can have {MAX_OPEN_INVITES} open invites. Revoke one first.")
        invite = Invite.objects.create(
            campaign=campaign, role=new.role, seat=place, expires=timezone.now() + timedelta(days=new.days)
        )
        acting.tell(
            "create-invite", f"{acting.member.name} makes an invite for {for_whom(invite)}.", **new.tree()
        )
    return invite


def revoke_invite(*, user: Visitor, campaign_id: UUID, invite_id: UUID) -> None:
    with as_gm(user, campaign_id) as acting:
        invites = acting.member.campaign.invites.filter(pk=invite_id)
        if not invites.exists():
            raise Http404("This campaign has no such invite.")
        if invites.filter(revoked=False).update(revoked=True):
            acting.tell("revoke-invite", f"{acting.member.name} revokes an invite.")


def find_invite(code: str) -> Invite:
    """An invite, whether or not it still works."""
    code = code.strip().lower()
    if code.isalnum():
        for invite in Invite.objects.select_related("campaign", "seat").filter(code=code):
            return invite
    raise Http404("There is no such invite. Check that the whole link was copied.")


def check_invite(invite: Invite) -> None:
    if invite.revoked or (invite.seat and invite.seat.user_id):
        raise Refusal("This invite has been used or revoked. Ask the GM for a new one.")
    if invite.expires <= timezone.now():
        raise Refusal("This invite has expired. Ask the GM for a new one.")
    if invite.campaign.archived:
        raise Refusal("This campaign is archived, so nobody can join it.")


def for_whom(invite: Invite) -> str:
    return f"{invite.seat.name}'s seat" if invite.seat else A_ROLE[invite.role]


def works_once(invite: Invite) -> bool:
    """An invite that opens hidden entries lets in one person only."""
    return invite.role == Role.GM or invite.seat_id is not None


def accept_invite(*, user: AbstractBaseUser, code: str) -> Member:
    """Returns the user's seat. Someone who is already at the table keeps their role."""
    with locked(find_invite(code).campaign_id) as log:
        invite = find_invite(code)
        own = invite.campaign.members.filter(user_id=user.pk).first()
        if own and own.active and invite.seat in (None, own):
            return own
        check_invite(invite)
        if own and invite.seat:
            raise Refusal(f"This invite is for {invite.seat.name}'s seat, and you already have one here.")
        if seated(invite.campaign).count() >= MAX_MEMBERS:
            raise Refusal(f"This campaign is full: it has {MAX_MEMBERS} members.")
        count_action(user.pk)
        member = own or invite.seat or Member(campaign=invite.campaign)
        place = f", in {invite.seat.name}'s seat" if invite.seat else ""
        member.user_id, member.name = user.pk, user.get_username()
        member.role, member.active = invite.role, True
        member.save()
        if works_once(invite):
            Invite.objects.filter(pk=invite.pk).update(revoked=True)
        text = f"{member.name} joins as {A_ROLE[invite.role]}{place}."
        Acting(log, member).tell("join", text, role=invite.role)
    return member
