"""Keeping a campaign's ledger close behind its log, so that statistics never read much of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import QuerySet

from campaigns.log.body import Body
from campaigns.log.writer import write_turn
from campaigns.models import Entry, Tallies
from campaigns.review.luck.ledger import Ledger

# One entry in this many folds the ledger, after its own commit. The others cost nothing.
FOLD_EVERY = 250
# A reader counts the tail for itself, and saves the work if there was this much of it.
WORTH_SAVING = 10
BATCH = 1000


def update_tallies(campaign_id: UUID, *, most: int | None = None) -> Ledger:
    """Count the entries that are new to the ledger, or at `most` about that many."""
    row = Tallies.objects.filter(campaign_id=campaign_id).first()
    ledger = Ledger.model_validate_json(row.ledger) if row else Ledger()
    start = seq = row.seq if row else 0
    bodies = Entry.objects.filter(campaign_id=campaign_id).order_by("seq").values_list("seq", "body")
    while most is None or seq - start < most:
        batch = list(bodies.filter(seq__gt=seq)[:BATCH])
        for number, text in batch:
            _fold(ledger, Body.model_validate_json(text), bodies)
            seq = number
        if len(batch) < BATCH:
            break
    if seq - start >= WORTH_SAVING:
        _save(campaign_id, seq, ledger)
    return ledger


def fold_now_and_then(campaign_id: UUID, entries: Sequence[Entry], **kwargs: Any) -> None:
    """Receives `appended`."""
    if any(entry.seq % FOLD_EVERY == 0 for entry in entries):
        update_tallies(campaign_id, most=BATCH)


def _fold(ledger: Ledger, body: Body, bodies: QuerySet[Entry, tuple[int, str]]) -> None:
    ledger.meet(body)
    ledger.count(body)
    if body.reveals:
        for _, text in bodies.filter(seq=body.reveals):
            ledger.count(Body.model_validate_json(text), revealed=True)


def _save(campaign_id: UUID, seq: int, ledger: Ledger) -> None:
    """Any two workers get the same ledger from the same entries, so the one that read further wins."""
    values = {"seq": seq, "ledger": ledger.model_dump_json()}
    # A full disk must not keep anyone from reading, and the next fold makes up for this one.
    with suppress(DatabaseError), write_turn(), transaction.atomic():
        if not Tallies.objects.filter(campaign_id=campaign_id, seq__lt=seq).update(**values):
            Tallies.objects.bulk_create([Tallies(campaign_id=campaign_id, **values)], ignore_conflicts=True)
