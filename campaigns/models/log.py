"""What happened at the table. Only `campaigns.log` adds to these."""

from django.conf import settings
from django.db import models

from campaigns.models.members import Campaign, Member


class Head(models.Model):
    """The end of a campaign's log. Locking this row is what locks the campaign."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="head")
    seq = models.PositiveBigIntegerField()
    hash = models.CharField(max_length=64)
    # The key that the last entry promised. Whoever sees it can foretell the next roll.
    next_key = models.CharField(max_length=64)
    # New whenever a sheet or the table changes, so that a process knows if its copy of them is current.
    stamp = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"Head at {self.seq}"


class Entry(models.Model):
    """Append-only. Show one to a member only through `campaigns.log.reading`."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="entries", db_index=False)
    seq = models.PositiveBigIntegerField()
    prev = models.CharField(max_length=64)
    body_hash = models.CharField(max_length=64)
    next_commitment = models.CharField(max_length=64)
    hash = models.CharField(max_length=64)
    body = models.TextField()

    # Copies of parts of the body, for queries.
    at = models.DateTimeField()
    actor = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", db_index=False)
    action = models.CharField(max_length=60)
    visibility = models.CharField(max_length=10)
    audience = models.TextField()  # member keys, for a private entry
    success = models.BooleanField(null=True)
    changed = models.BooleanField()
    first_seq = models.PositiveBigIntegerField()  # of the action that wrote it, which may write several
    words = models.TextField()  # the sentence, folded by `name_key`

    # The request that wrote it, if the client named one, and a hash of what it asked for.
    token = models.CharField(max_length=100, default="")
    fingerprint = models.CharField(max_length=64, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "seq"], name="one_entry_a_seq"),
            models.UniqueConstraint(
                fields=["actor", "token"], condition=models.Q(token__gt=""), name="one_entry_a_token"
            ),
        ]
        indexes = [
            models.Index(fields=["actor", "seq"], name="entries_by_actor"),
            models.Index(fields=["campaign", "action", "seq"], name="entries_by_action"),
            models.Index(fields=["campaign", "at", "seq"], name="entries_by_time"),
            models.Index(
                fields=["campaign", "success", "seq"],
                condition=models.Q(success__isnull=False),
                name="entries_by_outcome",
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.seq}"


class Concern(models.Model):
    """An entry is about a sheet, or changes the table."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    subject = models.CharField(max_length=36)  # a sheet's id, or "table"
    seq = models.PositiveBigIntegerField()
    changed = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "subject", "seq"], name="one_concern")]

    def __str__(self) -> str:
        return f"Entry {self.seq} concerns {self.subject}"


class Reveal(models.Model):
    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="reveal")
    by_seq = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"Revealed by entry {self.by_seq}"


class Undo(models.Model):
    """Marks an entry that is not in force, as `rules.core.past.struck_out` decides."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="undo")
    by_seq = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"Undone by entry {self.by_seq}"


class Addressee(models.Model):
    """A member has yet to see an entry that was whispered or shown to them. Seeing it deletes the row."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    seq = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "seq"], name="one_addressee")]

    def __str__(self) -> str:
        return f"Addressee of entry {self.seq}"


class Pace(models.Model):
    """How many actions a user has taken in the minute that began at `since`, on any worker."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    since = models.BigIntegerField()  # Unix time
    actions = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.actions} actions"
