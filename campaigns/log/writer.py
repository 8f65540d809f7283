"""The log's only writer."""

import secrets
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.dispatch import Signal
from django.http import Http404
from django.utils import timezone

from campaigns.log.body import Body, Mention
from campaigns.log.chain import NO_PREVIOUS, commitment
from campaigns.log.indexing import build_entry, concerns, mark_earlier
from campaigns.models import Addressee, Campaign, Concern, Entry, Head, Member
from rules.core.drafts import Draft
from rules.core.table import Visibility

# Sent in the writing process after the commit, with `campaign_id` and `entries`.
# On PostgreSQL a trigger also notifies every other process.
appended = Signal()

# SQLite has one writer, and the others poll for their turn with growing sleeps. Queuing here is far quicker.
_sqlite_turn = threading.RLock()


class TurnTime(threading.local):
    """The processor time that a thread has used while every other writer had to wait."""

    seconds = 0.0


turn_time = TurnTime()


def new_key() -> str:
    return secrets.token_hex(32)


class Log:
    """A locked campaign's log."""

    def __init__(self, head: Head) -> None:
        self.head = head
        self.written: list[Entry] = []

    def append(
        self,
        draft: Draft,
        actor: Member | None,
        *,
        nonce: str = "",
        token: str = "",
        fingerprint: str = "",
        promise: bytes | None = None,
    ) -> Entry:
        """Add an entry with the promised key. Any dice in it came from that key and this nonce.

        `promise` is the next entry's key, if that entry's dice have been drawn already.
        """
        head = self.head
        shape = None
        if draft.changes:
            campaign = actor.campaign if actor else head.campaign
            shape = campaign.game.shapes.latest
        body = Body.from_draft(
            draft,
            who=Mention(id=str(actor.key), name=actor.name) if actor else None,
            at=timezone.now(),
            key=head.next_key,
            nonce=nonce or secrets.token_hex(16),
            shape=shape,
        )
        next_key = promise.hex() if promise else new_key()
        text = body.model_dump_json(exclude_none=True)
        entry = build_entry(
            head.campaign_id, head.seq + 1, head.hash, text, body, commitment(next_key), actor
        )
        entry.token, entry.fingerprint = token, fingerprint
        entry.save()
        Concern.objects.bulk_create(concerns(entry, body))
        mark_earlier(entry, body)
        if draft.addressees:
            _address(entry, draft.addressees)
        head.seq, head.hash, head.next_key = entry.seq, entry.hash, next_key
        if body.changes:
            head.stamp = entry.hash
        self.written.append(entry)
        return entry

    def announce(self, action: str, text: str, actor: Member | None, /, **inputs: Any) -> Entry:
        """Add a public entry for something that is no move in the game, such as a member's joining."""
        return self.append(Draft(Visibility.PUBLIC, text, action=action, inputs=inputs), actor)

    def append_marker(self, action: str, text: str, actor: Member | None = None) -> Entry:
        """Add one of `chain.MARKERS`, where the promised key is lost or may have been seen."""
        self.head.next_key = new_key()
        self.head.stamp = new_key()
        return self.announce(action, text, actor)


def _address(entry: Entry, keys: Collection[str]) -> None:
    members = Member.objects.filter(campaign_id=entry.campaign_id, key__in=keys)
    others = [member for member in members if member.pk != entry.actor_id]
    Addressee.objects.bulk_create(Addressee(member=member, seq=entry.seq) for member in others)


def write_turn() -> AbstractContextManager[object]:
    """Take this before any transaction that will lock a campaign."""
    return _timed_turn() if connection.vendor == "sqlite" else nullcontext()


@contextmanager
def _timed_turn() -> Iterator[None]:
    with _sqlite_turn:
        before, started = turn_time.seconds, time.thread_time()
        try:
            yield
        finally:
            # Set rather than added to, since turns nest.
            turn_time.seconds = before + time.thread_time() - started


def lock_head(campaign_id: UUID) -> Head:
    try:
        return Head.objects.select_for_update().get(campaign_id=campaign_id)
    except Head.DoesNotExist:
        raise Http404("You are in no campaign with this address.") from None


@contextmanager
def locked(campaign_id: UUID) -> Iterator[Log]:
    """One transaction with the campaign to itself. Check access inside it, since a member can be removed."""
    with write_turn(), transaction.atomic():
        log = Log(lock_head(campaign_id))
        yield log
        if log.written:
            log.head.save()
            transaction.on_commit(
                lambda: appended.send(Log, campaign_id=campaign_id, entries=log.written), robust=True
            )


def open_log(campaign: Campaign, seq: int = 0, hash: str = NO_PREVIOUS) -> None:
    """Give a new campaign its log. An import passes the end of the entries that it has copied."""
    Head.objects.create(campaign=campaign, seq=seq, hash=hash, next_key=new_key(), stamp=new_key())
