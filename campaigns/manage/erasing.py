"""The one way to remove log entries: a whole campaign at once, for the host or after a failed import."""

from datetime import datetime

from django.db import connection
from django.db.models import Exists, OuterRef, Q

from campaigns.log.triggers import lifted
from campaigns.log.writer import locked
from campaigns.models import Campaign, Entry

BATCH = 5000
# A head's stamp from when an import begins until its `imported` entry gives it a real one.
IMPORTING = "importing"


def delete_campaign(campaign: Campaign) -> None:
    with locked(campaign.id) as log, lifted():
        # In batches, because Django loads whatever it deletes with a cascade.
        for seq in range(0, log.head.seq, BATCH):
            campaign.entries.filter(seq__gt=seq, seq__lte=seq + BATCH).delete()
        campaign.delete()
        # PostgreSQL puts the triggers back only on a table that has no checks waiting.
        if connection.vendor == "postgresql":
            connection.check_constraints()


def delete_unfinished_imports(begun_before: datetime | None = None) -> None:
    """Remove what killed imports left. Give a time unless it is certain that none is under way."""
    # 0.1.0 set no stamp, but its head gives away an import that had not copied every entry.
    last_entry = Entry.objects.filter(campaign=OuterRef("pk"), seq=OuterRef("head__seq"))
    unfinished = Campaign.objects.filter(Q(head__stamp=IMPORTING) | ~Exists(last_entry), head__seq__gt=0)
    if begun_before:
        unfinished = unfinished.filter(created__lt=begun_before)
    for campaign in unfinished.exclude(members__user__isnull=False):
        delete_campaign(campaign)


def erase_campaign(campaign: Campaign) -> bool:
    """Deleted text stays in a database's files until they are rebuilt, so this rebuilds them.

    Returns False if a long reader, such as a backup, kept SQLite from finishing that.
    """
    delete_campaign(campaign)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            tables = map(connection.ops.quote_name, connection.introspection.django_table_names(True))
            cursor.execute(f"VACUUM (FULL, ANALYZE) {', '.join(tables)}")
            return True
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        blocked, _, _ = cursor.fetchone()
        return not blocked
