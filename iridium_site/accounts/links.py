"""One-time links: making, finding and spending them."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from iridium_site.accounts.models import OneTimeLink, User, digest

Purpose = OneTimeLink.Purpose
LIFETIME = timedelta(days=3)


def make_link(purpose: Purpose, user: User | None = None) -> str:
    """The path of a new link. Only its hash is kept, so this is the one chance to show it."""
    if user and purpose == Purpose.PASSWORD:
        # Making a new link is how a host takes back one that went to the wrong person.
        user.links.filter(purpose=purpose).delete()
    secret = secrets.token_urlsafe(24)
    expires = timezone.now() + LIFETIME
    OneTimeLink.objects.create(digest=digest(secret), purpose=purpose, user=user, expires=expires)
    return reverse("account_link", args=[secret])


def has_host() -> bool:
    return User.objects.filter(is_host=True).exists()


def working_link(secret: str) -> QuerySet[OneTimeLink]:
    links = OneTimeLink.objects.filter(digest=digest(secret), expires__gt=timezone.now())
    return links.exclude(purpose=Purpose.HOST) if has_host() else links


def spend(secret: str) -> bool:
    """Use the link up. Of two requests that try at once, only one gets True."""
    deleted, _ = working_link(secret).delete()
    return deleted > 0
