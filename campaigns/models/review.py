"""How far each follower of the log has read."""

from django.db import models
from django.utils import timezone

from campaigns.models.members import Campaign


class Tallies(models.Model):
    """The counts behind the statistics. They come from the log alone, so a lost row is simply made again."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    seq = models.PositiveBigIntegerField()  # the last entry counted
    ledger = models.TextField()  # a `campaigns.review.luck.ledger.Ledger`, as JSON

    def __str__(self) -> str:
        return f"Tallies up to entry {self.seq}"


class Webhook(models.Model):
    """Where on Discord a campaign's public entries go."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    # A secret: whoever has it can post to the channel.
    url = models.CharField(max_length=300)
    seq = models.PositiveBigIntegerField()  # the last entry dealt with
    # Nothing is sent before this. A worker claims the webhook by moving it on. None while it waits for a GM.
    due = models.DateTimeField(null=True, default=timezone.now)
    failures = models.PositiveIntegerField(default=0)  # in a row
    problem = models.CharField(max_length=200, default="")

    def __str__(self) -> str:
        return f"Webhook at entry {self.seq}"
