"""The columns and rows that are derived from a body, for an entry written here or imported."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from campaigns.log.body import Body
from campaigns.log.chain import hash_body, hash_entry
from campaigns.models import Concern, Entry, Member, Reveal, Undo
from rules.core.past import struck_out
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
    """Note, on earlier entries, what a new one does to them."""
    if body.reveals:
        mark_revealed(entry, body.reveals)
    if body.undoes:
        undoes = _chain_of_undos(entry, body.undoes)
        chain = Undo.objects.filter(entry__campaign_id=entry.campaign_id, entry__seq__in=undoes.values())
        chain.delete()
        mark_undone(entry.campaign_id, struck_out(undoes).items())


def mark_revealed(by: Entry, seq: int) -> None:
    Reveal.objects.create(entry=_entry(by.campaign_id, seq), by_seq=by.seq)


def mark_undone(campaign_id: UUID, undone_by: Iterable[tuple[int, int]]) -> None:
    """Each pair is an entry that is not in force, and the undo that struck it out."""
    for seq, by_seq in undone_by:
        Undo.objects.create(entry=_entry(campaign_id, seq), by_seq=by_seq)


def _chain_of_undos(undo: Entry, seq: int) -> dict[int, int]:
    """An undo may undo an undo, and so on back to an entry of another kind."""
    undoes = {undo.seq: seq}
    while earlier := Body.model_validate_json(_entry(undo.campaign_id, seq).body).undoes:
        undoes[seq] = earlier
        seq = earlier
    return undoes


def _entry(campaign_id: UUID, seq: int) -> Entry:
    return Entry.objects.only("body").get(campaign_id=campaign_id, seq=seq)
