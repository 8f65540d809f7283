"""Links that let people in."""

from datetime import timedelta
from typing import Annotated
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.http import Http404
from django.utils import timezone
from pydantic import Field

from campaigns.access import Visitor
from campaigns.acting import Acting, as_gm
from campaigns.log.writer import Log, locked
from campaigns.members.inheritance import pass_characters_on
from campaigns.members.roles import A_ROLE, RoleName, present_members, unclaimed
from campaigns.models import Entry, Invite, Member, Role
from campaigns.rate_limit import count_action
from rules.core.validation import validate
from rules.core.values import Frozen
from rules.errors import Refusal

DEFAULT_DAYS = 7
MAX_DAYS = 90
MAX_OPEN_INVITES = 100
MAX_MEMBERS = 200
LOWEST_FIRST: list[str] = [Role.SPECTATOR, Role.PLAYER, Role.GM]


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
        predecessor = unclaimed(campaign).filter(key=new.seat).first() if new.seat else None
        if new.seat and predecessor is None:
            raise Refusal("This campaign has no such unclaimed seat.", "seat")
        if predecessor and not predecessor.active and new.role == Role.SPECTATOR:
            raise Refusal(f"A spectator can't play {predecessor.name}'s characters.", "role")
        if Invite.objects.usable().filter(campaign=campaign).count() >= MAX_OPEN_INVITES:
            raise Refusal(f"A campaign can have {MAX_OPEN_INVITES} open invites. Revoke one first.")
        invite = Invite.objects.create(
            campaign=campaign,
            role=new.role,
            seat=predecessor,
            expires=timezone.now() + timedelta(days=new.days),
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
    if invite.seat is None:
        return A_ROLE[invite.role]
    return f"{invite.seat.name}'s {'seat' if invite.seat.active else 'characters'}"


def works_once(invite: Invite) -> bool:
    """An invite that opens hidden entries lets in one person only."""
    return invite.role == Role.GM or invite.seat_id is not None


def accept_invite(*, user: AbstractBaseUser, code: str) -> Member:
    """Returns the user's membership. Someone who is already at the table keeps their role."""
    with locked(find_invite(code).campaign_id) as log:
        invite = find_invite(code)
        own = invite.campaign.members.filter(user_id=user.pk).first()
        if own and own.active and invite.seat in (None, own):
            return own
        check_invite(invite)
        # The membership of someone who had gone stays theirs, with their private entries and their luck.
        taken_over = invite.seat if invite.seat and invite.seat.active else None
        if own and taken_over:
            raise Refusal(f"This invite is for {taken_over.name}'s seat, and you already have one here.")
        count_action(user.pk)
        if own and own.active:
            member = own
        else:
            member = _join(log, user, invite, own or taken_over or Member(campaign=invite.campaign))
        if invite.seat and not taken_over:
            if member.role == Role.SPECTATOR:
                raise Refusal(f"This invite is for {for_whom(invite)}, and a spectator can't play them.")
            pass_characters_on(log=log, leaver=invite.seat, heir=member)
        if works_once(invite):
            Invite.objects.filter(pk=invite.pk).update(revoked=True)
    return member


def _join(log: Log, user: AbstractBaseUser, invite: Invite, member: Member) -> Member:
    if present_members(invite.campaign).count() >= MAX_MEMBERS:
        raise Refusal(f"This campaign is full: it has {MAX_MEMBERS} members.")
    place = f", in {member.name}'s seat" if member == invite.seat else ""
    role = _role_on_return(member, invite) if member.user_id else invite.role
    member.user_id, member.name, member.role, member.active = user.pk, user.get_username(), role, True
    member.save()
    Acting(log, member).tell("join", f"{member.name} joins as {A_ROLE[role]}{place}.", role=role)
    return member


def _role_on_return(member: Member, invite: Invite) -> str:
    """Leaving and coming back is no way round a GM's choice: only a later invite can raise a role."""
    left_since = Entry.objects.filter(actor=member, action="leave", at__gte=invite.created).exists()
    return min(member.role, invite.role, key=LOWEST_FIRST.index) if left_since else invite.role
