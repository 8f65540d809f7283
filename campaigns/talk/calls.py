"""What calls for a member's attention: their turn, a roll asked of them, and entries addressed to them."""

from typing import Any, Literal, TypedDict

from django.db.models import QuerySet

from campaigns.log.reading import entries_of, see
from campaigns.models import Addressee, Member
from campaigns.play.scenes import scene_for
from campaigns.play.table.fight_pane import whose_turn
from campaigns.play.table.waiting import waiting_for
from characters.element_ids import short_id
from rules.core.scene import Scene
from rules.core.view import Urgency

MOST_UNREAD = 20


class Call(TypedDict, total=False):
    id: str  # the same for as long as the call stands
    kind: Literal["turn", "waiting", "whisper", "shown"]
    title: str
    text: str
    seq: int
    reply: str  # the keys of those in a whisper
    page: str


def calls_for(member: Member) -> list[Call]:
    return [*_from_the_table(scene_for(member)), *_from_the_log(member)]


def _from_the_table(scene: Scene[Any, Any]) -> list[Call]:
    calls = []
    turn = whose_turn(scene)
    if turn["called"]:
        id = short_id(turn["round"], turn["up"]["name"])
        calls.append(Call(id=id, kind="turn", title="Your turn", text=turn["up"]["name"]))
    for item in waiting_for(scene):
        sheet = scene.sheets.get(item.character or "")
        if item.urgency == Urgency.NOW and not item.for_gm and sheet and sheet.owner == scene.actor.id:
            id = short_id(item.text, [button.inputs for button in item.buttons])
            calls.append(Call(id=id, kind="waiting", title="Waiting for you", text=item.text))
    return calls


def _from_the_log(member: Member) -> list[Call]:
    """The newest, oldest first."""
    entries = entries_of(member).filter(seq__in=_unread(member).values("seq"), undo__isnull=True)
    calls = []
    for entry in reversed(entries.order_by("-seq")[:MOST_UNREAD]):
        if body := see(member, entry).body:
            call = Call(id=entry.hash, seq=entry.seq, text=body.text)
            if body.is_whisper:
                call.update({"kind": "whisper", "title": "A whisper", "reply": ",".join(body.audience)})
            else:
                call.update({"kind": "shown", "title": "Shown to you", "page": str(body.page_shown)})
            calls.append(call)
    return calls


def mark_read(member: Member, seqs: list[int]) -> None:
    _unread(member).filter(seq__in=seqs).delete()


def _unread(member: Member) -> QuerySet[Addressee]:
    return Addressee.objects.filter(member=member)
