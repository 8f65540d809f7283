"""Who is at the table."""

import secrets
import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from rules.core.game import Game
from rules.core.scene import Actor
from rules.games import GAMES


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=60)
    system = models.CharField(max_length=30)
    archived = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.system]


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Member(models.Model):
    """One person's part in a campaign. It outlasts their leaving, because the log refers to it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    # What the log and the sheets call this member. An imported copy of a campaign has the same keys.
    key = models.UUIDField(default=uuid.uuid4, editable=False)
    # None for an imported member that nobody has claimed, and for a closed account's.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=150)
    role = models.CharField(max_length=10, choices=Role)
    active = models.BooleanField(default=True)
    # The key to their drafts is made from it. Unlike the site's secret key, it outlasts a restore.
    draft_secret = models.UUIDField(default=uuid.uuid4, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="one_member_a_key"),
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_a_user"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="known_role"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def standing(self) -> str:
        """All that decides which menus and forms a page offers this member."""
        return f"{self.role}:{'archived' if self.campaign.archived else 'open'}"

    @property
    def actor(self) -> Actor:
        spectator, archived = self.role == Role.SPECTATOR, self.campaign.archived
        return Actor(str(self.key), self.name, gm=self.is_gm, spectator=spectator, archived=archived)


def new_invite_code() -> str:
    return secrets.token_hex(12)


class InviteQuerySet(models.QuerySet["Invite"]):
    def usable(self) -> "InviteQuerySet":
        return self.filter(revoked=False, expires__gt=timezone.now(), campaign__archived=False)


class Invite(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    code = models.CharField(max_length=24, unique=True, default=new_invite_code)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    # An imported member, with its characters and private entries, that whoever accepts takes over.
    seat = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField()
    revoked = models.BooleanField(default=False)

    objects = InviteQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Invite to {self.campaign}"
