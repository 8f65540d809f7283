"""Members and invites."""

from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import access_as_gm, access_campaign
from campaigns.api.base import Results, body, caller, documented
from campaigns.manage.api import CampaignJson, show_campaign
from campaigns.members import invites, roles
from campaigns.models import Invite, Member, Role
from rules.core.validation import validate


class MemberJson(BaseModel):
    key: UUID
    name: str
    role: Role
    active: bool = Field(description="False for someone who has left.")
    claimed: bool = Field(description="False for a member with no account behind it, as after an import.")


class InviteJson(BaseModel):
    id: UUID
    code: str
    role: Role
    seat: UUID | None
    expires: datetime


def _member(member: Member) -> MemberJson:
    role, claimed = Role(member.role), member.user_id is not None
    return MemberJson(key=member.key, name=member.name, role=role, active=member.active, claimed=claimed)


def _invite(invite: Invite) -> InviteJson:
    seat = invite.seat.key if invite.seat else None
    return InviteJson(
        id=invite.id, code=invite.code, role=Role(invite.role), seat=seat, expires=invite.expires
    )


class MembersView(APIView):
    @documented(Results[MemberJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Everyone who has been a member."""
        campaign = access_campaign(request.user, campaign_id).campaign
        return Response({"results": [_member(member) for member in campaign.members.order_by("pk")]})


class OneMemberView(APIView):
    @documented(MemberJson, request=roles.NewRole)
    def patch(self, request: Request, campaign_id: UUID, key: UUID) -> Response:
        """Change a member's role. For GMs."""
        access_as_gm(request.user, campaign_id)
        role = validate(roles.NewRole, body(request)).role
        member = roles.change_role(user=request.user, campaign_id=campaign_id, key=key, role=role)
        return Response(_member(member))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, key: UUID) -> Response:
        """Remove a member. For GMs. Their entries and characters stay, and open invites are revoked."""
        roles.remove_member(user=request.user, campaign_id=campaign_id, key=key)
        return Response(status=204)


class HandOverView(APIView):
    @documented(MemberJson)
    def post(self, request: Request, campaign_id: UUID, key: UUID) -> Response:
        """Make a member a GM, and stay on as a player. For GMs."""
        return Response(_member(roles.hand_over(user=request.user, campaign_id=campaign_id, key=key)))


class LeaveView(APIView):
    @documented(status=204)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Leave a campaign. Its last GM must first hand it over or archive it."""
        roles.leave_campaign(user=request.user, campaign_id=campaign_id)
        return Response(status=204)


class InvitesView(APIView):
    @documented(Results[InviteJson])
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The invites that still work. For GMs."""
        campaign = access_as_gm(request.user, campaign_id).campaign
        usable = Invite.objects.usable().filter(campaign=campaign).select_related("seat")
        return Response({"results": [_invite(invite) for invite in usable.order_by("created")]})

    @documented(InviteJson, request=invites.NewInvite, status=201)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """Make an invite. For GMs."""
        access_as_gm(request.user, campaign_id)
        new = validate(invites.NewInvite, body(request))
        return Response(
            _invite(invites.create_invite(user=request.user, campaign_id=campaign_id, **dict(new))), 201
        )


class OneInviteView(APIView):
    @documented(status=204)
    def delete(self, request: Request, campaign_id: UUID, invite_id: UUID) -> Response:
        """Revoke an invite. For GMs."""
        invites.revoke_invite(user=request.user, campaign_id=campaign_id, invite_id=invite_id)
        return Response(status=204)


class AcceptInviteView(APIView):
    @documented(CampaignJson)
    def post(self, request: Request, code: str) -> Response:
        """Join a campaign, in the role that the invite gives."""
        return Response(show_campaign(invites.accept_invite(user=caller(request), code=code)))
