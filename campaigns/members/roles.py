"""Who sits at the table, and in what role."""

from typing import Annotated
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404
from pydantic import BeforeValidator

from campaigns.access import Visitor
from campaigns.acting import as_gm, as_member
from campaigns.models import Campaign, Member, Role
from rules.core.validation import validate
from rules.core.values import Frozen, name_key
from rules.errors import Refusal

RoleName = Annotated[Role, BeforeValidator(lambda role: name_key(role) if isinstance(role, str) else role)]

A_ROLE: dict[str, str] = {Role.GM: "a GM", Role.PLAYER: "a player", Role.SPECTATOR: "a spectator"}


class NewRole(Frozen):
    role: RoleName


def present_members(campaign: Campaign) -> QuerySet[Member]:
    """The people at the table now."""
    return campaign.members.filter(active=True, user__isnull=False).order_by("pk")


def unclaimed(campaign: Campaign) -> QuerySet[Member]:
    """Members with no account behind them, which an invite can hand over."""
    return campaign.members.filter(user__isnull=True).order_by("pk")


def is_last_gm(member: Member) -> bool:
    return (
        member.is_gm
        and not present_members(member.campaign).filter(role=Role.GM).exclude(pk=member.pk).exists()
    )


def change_role(*, user: Visitor, campaign_id: UUID, key: UUID, role: object) -> Member:
    with as_gm(user, campaign_id) as acting:
        member = find_member(acting.member.campaign, key)
        new = validate(NewRole, {"role": role}).role
        if new != member.role:
            if is_last_gm(member):
                raise Refusal("A campaign needs a GM. Make someone else one first.", "role")
            _set_role(member, new)
            text = f"{acting.member.name} makes {member.name} {A_ROLE[new]}."
            acting.tell("change-role", text, member=str(key), role=new.value)
    return member


def hand_over(*, user: Visitor, campaign_id: UUID, key: UUID) -> Member:
    """Make another member a GM, and stay on as a player."""
    with as_gm(user, campaign_id) as acting:
        gm = acting.member
        heir = find_member(gm.campaign, key)
        if heir == gm:
            raise Refusal("Choose someone else to hand the campaign to.")
        _set_role(gm, Role.PLAYER)
        _set_role(heir, Role.GM)
        acting.tell("hand-over", f"{gm.name} hands the campaign over to {heir.name}.", member=str(key))
    return heir


def remove_member(*, user: Visitor, campaign_id: UUID, key: UUID) -> None:
    """Their entries and characters stay. Open invites are revoked, since they may hold one."""
    with as_gm(user, campaign_id) as acting:
        gm = acting.member
        member = find_member(gm.campaign, key)
        if member == gm:
            raise Refusal("To remove yourself, leave the campaign.")
        Member.objects.filter(pk=member.pk).update(active=False)
        gm.campaign.invites.update(revoked=True)
        acting.tell("remove-member", f"{gm.name} removes {member.name} from the campaign.", member=str(key))


def leave_campaign(*, user: Visitor, campaign_id: UUID) -> None:
    with as_member(user, campaign_id) as acting:
        member = acting.member
        if is_last_gm(member) and not member.campaign.archived:
            raise Refusal("You are the only GM. Hand the campaign over or archive it before you leave.")
        if member.is_gm:
            _revoke_keys_to_secrets(member.campaign)
        Member.objects.filter(pk=member.pk).update(active=False)
        acting.tell("leave", f"{member.name} leaves the campaign.")


def find_member(campaign: Campaign, key: UUID) -> Member:
    for member in present_members(campaign).filter(key=key):
        return member
    raise Http404("This campaign has no such member. They may have left, or been removed.")


def _set_role(member: Member, role: Role) -> None:
    if member.is_gm and role != Role.GM:
        _revoke_keys_to_secrets(member.campaign)
    member.role = role
    member.save(update_fields=["role"])


def _revoke_keys_to_secrets(campaign: Campaign) -> None:
    """A GM has seen every invite, and must not get back behind the screen by one."""
    campaign.invites.filter(Q(role=Role.GM) | Q(seat__isnull=False)).update(revoked=True)
