"""Connecting a campaign to a Discord channel, resuming its posts, and disconnecting it."""

from typing import Annotated
from uuid import UUID

from django.utils import timezone
from pydantic import AfterValidator, BeforeValidator, StringConstraints

from campaigns.access import Visitor
from campaigns.acting import as_gm
from campaigns.discord.address import webhook_address
from campaigns.models import Webhook
from rules.core.validation import validate
from rules.core.values import Frozen, clean_line
from rules.errors import Refusal


class NewWebhook(Frozen):
    url: Annotated[
        str, StringConstraints(max_length=300), BeforeValidator(clean_line), AfterValidator(webhook_address)
    ]


def connect_discord(*, user: Visitor, campaign_id: UUID, url: object) -> Webhook:
    """Post public entries from now on, and any that wait for an earlier webhook. The log gets no address."""
    with as_gm(user, campaign_id) as acting:
        address = validate(NewWebhook, {"url": url}).url
        webhook, _ = Webhook.objects.update_or_create(
            campaign_id=campaign_id,
            defaults={"url": address, **_fresh_start()},
            create_defaults={"url": address, "seq": acting.log.head.seq},
        )
        acting.tell("connect-discord", f"{acting.member.name} has public entries posted to Discord.")
    return webhook


def resume_discord(*, user: Visitor, campaign_id: UUID, skip: bool = False) -> None:
    """Try again now. With `skip`, the entries that are waiting are never posted."""
    with as_gm(user, campaign_id) as acting:
        webhook = Webhook.objects.filter(campaign_id=campaign_id)
        if not webhook.exclude(problem="").exists():
            raise Refusal("Posting to Discord is not held up, so there is nothing to resume.")
        webhook.update(**_fresh_start())
        if skip:
            webhook.update(seq=acting.log.head.seq)
        acting.tell("resume-discord", f"{acting.member.name} resumes the posts to Discord.", skip=skip)


def _fresh_start() -> dict[str, object]:
    return {"due": timezone.now(), "failures": 0, "problem": ""}


def disconnect_discord(*, user: Visitor, campaign_id: UUID) -> None:
    with as_gm(user, campaign_id) as acting:
        deleted, _ = Webhook.objects.filter(campaign_id=campaign_id).delete()
        if deleted:
            acting.tell("disconnect-discord", f"{acting.member.name} stops the posts to Discord.")
