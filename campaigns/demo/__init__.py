"""Sample campaigns in mid-play, made through the real actions.

A game's script is the module of its key in this package, with a campaign `NAME` and a `play(party)`.
"""

import secrets
from importlib import import_module

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from campaigns.demo.party import Party
from campaigns.log.writer import write_turn
from campaigns.manage.founding import create_campaign
from campaigns.models import Member, Role
from campaigns.review.nights.service import start_night
from rules.games import GAMES

NAMES = ("demo-gm", "demo-player", "demo-friend", "demo-guest")


def create_demo() -> dict[str, AbstractBaseUser]:
    """Make the sample campaigns unless they exist, and return the accounts to sign in as."""
    with write_turn(), transaction.atomic():
        gm, *players = (_account(name) for name in NAMES)
        for system in GAMES:
            if Member.objects.filter(user=gm.pk, campaign__system=system, active=True).exists():
                continue
            script = import_module(f"{__name__}.{system}")
            campaign = create_campaign(user=gm, name=script.NAME, system=system).campaign
            for user in players:
                campaign.members.create(user_id=user.pk, name=user.get_username(), role=Role.PLAYER)
            start_night(user=gm, campaign_id=campaign.id)
            script.play(Party(campaign, gm, players))
    return {"gm": gm, "player": players[0]}


def _account(name: str) -> AbstractBaseUser:
    """The sample's account of this name. One that has a password is a person's, and is left alone."""
    user, created = get_user_model()._default_manager.get_or_create(username=name)
    if created:
        user.set_unusable_password()
        user.save()
    return _account(f"{name}-{secrets.token_hex(2)}") if user.has_usable_password() else user
