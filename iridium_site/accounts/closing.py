"""Closing an account. Logs name a member, never the account, so they are untouched."""

from django.db import transaction

from campaigns.log.writer import locked, write_turn
from campaigns.members.roles import is_last_gm
from campaigns.models import Campaign, Member
from characters.models import Notes
from iridium_site.accounts.models import User


def closing_warnings(user: User) -> list[str]:
    """What would be left with nobody in charge."""
    members = Member.objects.filter(user=user, active=True).select_related("campaign").order_by("pk")
    warnings = [
        f"{user} is the only GM of {member.campaign}. It will be archived until the host appoints another."
        for member in members
        if is_last_gm(member)
    ]
    if user.is_host and not User.objects.filter(is_host=True).exclude(pk=user.pk).exists():
        warnings.append(
            f"{user} is this site's only host. Make someone else one first, under Manage accounts. "
            "Afterwards it takes “iridium adduser NAME --make-host”, on the server."
        )
    return warnings


def close_account(user: User) -> None:
    with write_turn(), transaction.atomic():
        # In one order, so that two closings can't each wait for a campaign that the other has locked.
        for member in Member.objects.filter(user=user, active=True).order_by("campaign_id"):
            vacate(member)
        Notes.objects.filter(author__user=user).delete()
        user.delete()


def vacate(member: Member) -> None:
    with locked(member.campaign_id) as log:
        member.refresh_from_db()
        Member.objects.filter(pk=member.pk).update(active=False)
        if member.is_gm:
            # They have seen every invite, and could come back by one under another name.
            member.campaign.invites.update(revoked=True)
        text = f"{member.name} leaves the campaign: the account is closed."
        if is_last_gm(member):
            Campaign.objects.filter(pk=member.campaign_id).update(archived=True)
            text += " With no GM left, the campaign is archived."
        log.announce("close-account", text, member)
