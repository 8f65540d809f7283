"""The columns and rows that are derived from a body, for an entry written here or imported."""

from collections.abc import Iterator
from uuid import UUID

from campaigns.log.body import Body
from campaigns.log.chain import hash_body, hash_entry
from campaigns.models import Concern, Entry, Member, Reveal, Undo
from rules.core.table import Visibility
from rules.core.values import name_key


def build_entry(
    campaign_id: UUID, seq: int, prev: str, text: str, body: Body, next_commitment: str, actor: Member | None
) -> Entry:
    """An unsaved entry. `text` is the body exactly as it is to be stored."""
    body_hash = hash_body(text)
    success = body.result.get("success")
    return Entry(
        campaign_id=campaign_id,
        seq=seq,
        prev=prev,
        body_hash=body_hash,
        next_commitment=next_commitment,
        hash=hash_entry(seq, prev, body.visibility == Visibility.PUBLIC, body_hash, next_commitment),
        body=text,
        at=body.at,
        actor=actor,
        action=body.action,
        visibility=body.visibility.value,
        audience=" ".join(body.audience),
        success=success if isinstance(success, bool) else None,
        changed=bool(body.changes),
        first_seq=body.part_of or seq,
        words=name_key(body.text),
    )


def concerns(entry: Entry, body: Body) -> Iterator[Concern]:
    changed = {change.subject for change in body.changes}
    for subject in changed | {character.id for character in body.characters}:
        yield Concern(
            campaign_id=entry.campaign_id, subject=subject, seq=entry.seq, changed=subject in changed
        )


def mark_earlier(entry: Entry, body: Body) -> None:
    """Note, on an earlier entry, that this one reveals or undoes it."""
    if body.reveals:
        Reveal.objects.create(entry=_earlier(entry, body.reveals), by_seq=entry.seq)
    if body.undoes:
        Undo.objects.create(entry=_earlier(entry, body.undoes), by_seq=entry.seq)


def _earlier(entry: Entry, seq: int) -> Entry:
    return Entry.objects.only("id").get(campaign_id=entry.campaign_id, seq=seq)
