"""The log's only writer."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import cast
from uuid import UUID

from django.db import connection, transaction
from django.dispatch import Signal
from django.http import Http404
from django.utils import timezone

from campaigns import sql
from campaigns.log.body import Body, Named, Record
from campaigns.log.chain import NO_PREVIOUS, commitment
from campaigns.log.indexing import build_entry, concerns, mark_earlier
from campaigns.models import Campaign, Entry, Head, Member

# Sent in the writing process after the commit, with `campaign_id` and `entries`.
# On PostgreSQL a trigger also notifies every other process.
appended = Signal()

# SQLite has one writer, and the others poll for their turn with growing sleeps. Queuing here is far quicker.
_sqlite_turn = threading.RLock()

MOVE_HEAD = "UPDATE campaigns_head SET seq = %s, hash = %s, next_key = %s, stamp = %s WHERE campaign_id = %s"


def new_key() -> str:
    return secrets.token_hex(32)


class Log:
    """A locked campaign's log."""

    def __init__(self, head: Head) -> None:
        self.head = head
        self.written: list[Entry] = []

    def append(
        self, record: Record, actor: Member | None, *, nonce: str = "", token: str = "", fingerprint: str = ""
    ) -> Entry:
        """Add an entry with the promised key. Any dice in it came from that key and this nonce."""
        head = self.head
        body = Body(
            **vars(record),
            who=Named(id=str(actor.key), name=actor.name) if actor else None,
            at=timezone.now(),
            key=head.next_key,
            nonce=nonce or secrets.token_hex(16),
        )
        next_key = new_key()
        text = body.model_dump_json(exclude_none=True)
        entry = build_entry(
            head.campaign_id, head.seq + 1, head.hash, text, body, commitment(next_key), actor
        )
        entry.token, entry.fingerprint = token, fingerprint
        sql.insert([entry])
        sql.insert(list(concerns(entry, body)))
        mark_earlier(entry, body)
        head.seq, head.hash, head.next_key = entry.seq, entry.hash, next_key
        if body.changes:
            head.stamp = entry.hash
        self.written.append(entry)
        return entry

    def append_marker(self, action: str, text: str, actor: Member | None = None) -> Entry:
        """Add one of `chain.MARKERS`, where the promised key is lost or may have been seen."""
        self.head.next_key = new_key()
        self.head.stamp = new_key()
        return self.append(Record(action=action, text=text), actor)


def write_turn() -> AbstractContextManager[object]:
    """Take this before any transaction that will lock a campaign."""
    return _sqlite_turn if connection.vendor == "sqlite" else nullcontext()


def lock_head(campaign_id: UUID) -> Head:
    # A transaction on SQLite has the whole database already.
    lock = "" if connection.vendor == "sqlite" else "FOR UPDATE"
    for [head] in sql.select((Head,), f"campaigns_head WHERE campaign_id = %s {lock}", campaign_id):
        return cast(Head, head)
    raise Http404("You are in no campaign with this address.")


@contextmanager
def locked(campaign_id: UUID) -> Iterator[Log]:
    """One transaction with the campaign to itself. Check access inside it, since a seat can be lost."""
    with write_turn(), transaction.atomic():
        log = Log(lock_head(campaign_id))
        yield log
        if log.written:
            head = log.head
            sql.run(MOVE_HEAD, head.seq, head.hash, head.next_key, head.stamp, campaign_id)
            transaction.on_commit(
                lambda: appended.send(Log, campaign_id=campaign_id, entries=log.written), robust=True
            )


def open_log(campaign: Campaign, seq: int = 0, hash: str = NO_PREVIOUS) -> None:
    """Give a new campaign its log. An import passes the end of the entries that it has copied."""
    Head.objects.create(campaign=campaign, seq=seq, hash=hash, next_key=new_key(), stamp=new_key())
