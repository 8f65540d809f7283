"""The one way to remove log entries: a whole campaign at once, for the host or after a failed import."""

from django.db import connection

from campaigns.log.triggers import lifted
from campaigns.log.writer import locked
from campaigns.models import Campaign

BATCH = 5000


def delete_campaign(campaign: Campaign) -> None:
    with locked(campaign.id) as log, lifted():
        # In batches, because Django loads whatever it deletes with a cascade.
        for seq in range(0, log.head.seq, BATCH):
            campaign.entries.filter(seq__gt=seq, seq__lte=seq + BATCH).delete()
        campaign.delete()
        # PostgreSQL puts the triggers back only on a table that has no checks waiting.
        if connection.vendor == "postgresql":
            connection.check_constraints()


def erase_campaign(campaign: Campaign) -> None:
    delete_campaign(campaign)
    if connection.vendor == "sqlite":
        # Deleted text stays in the file's free pages until the file is rebuilt.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
