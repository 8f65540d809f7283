"""Closing an account. Logs name a seat at a table, never the account, so they are untouched."""

from django.db import transaction

from campaigns.log.body import Record
from campaigns.log.writer import locked, write_turn
from campaigns.models import Campaign, Member, Role
from characters.models import Notes
from iridium_site.accounts.models import User


def close_account(user: User) -> None:
    with write_turn(), transaction.atomic():
        # In one order, so that two closings can't each wait for a campaign that the other has locked.
        for seat in Member.objects.filter(user=user, active=True).order_by("campaign_id"):
            vacate(seat)
        Notes.objects.filter(author__user=user).delete()
        user.delete()


def vacate(seat: Member) -> None:
    with locked(seat.campaign_id) as log:
        Member.objects.filter(pk=seat.pk).update(active=False)
        text = f"{seat.name} leaves the campaign: the account is closed."
        if not Member.objects.filter(campaign=seat.campaign_id, role=Role.GM, active=True).exists():
            Campaign.objects.filter(pk=seat.campaign_id).update(archived=True)
            text += " With no GM left, the campaign is archived."
        log.append(Record(action="close-account", text=text), seat)
