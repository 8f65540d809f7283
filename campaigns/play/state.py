"""A campaign's present sheets, table and portraits. Each process keeps its last, immutable copy."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from campaigns.log.writer import locked
from campaigns.models import Campaign, Head, Member, Portrait
from characters import storage
from rules.core.changes import TABLE, Change, differences
from rules.core.drafts import Played
from rules.core.sheet import Sheet, Stage
from rules.core.table import Table

CAMPAIGNS_KEPT = 500
PRESENT = Q(stage__in=[stage.value for stage in Stage if stage != Stage.GONE])


class State(NamedTuple):
    sheets: Mapping[str, Sheet]
    table: Table
    portraits: Mapping[str, str] = {}  # the address of each one's thumbnail, by its sheet's id

    def portrait(self, reader: Member, id: str) -> str:
        """Empty unless the sheet has one, and the reader may know of the sheet."""
        sheet = self.sheets.get(id)
        return self.portraits.get(id, "") if sheet and (reader.is_gm or not sheet.hidden) else ""


# A stamp is never used twice, so a copy left by a transaction that rolled back matches nothing.
_kept: OrderedDict[UUID, tuple[str, State]] = OrderedDict()
_kept_lock = threading.Lock()


def read_state(campaign: Campaign) -> State:
    """The state for a page: one query, unless this process has not yet seen the latest change."""
    stamp = Head.objects.values_list("stamp", flat=True).get(campaign=campaign)
    if state := _recall(campaign, stamp):
        return state
    # Loading takes several queries, and the lock keeps an action from landing between them.
    with locked(campaign.id) as log:
        return locked_state(campaign, log.head)


def state_when_found(member: Member) -> State:
    """As `read_state`, with no query unless it has changed since `campaigns.access` found the member."""
    return kept_state(member) or read_state(member.campaign)


def kept_state(member: Member) -> State | None:
    """The state as it was when `campaigns.access` found the member, if this process has it."""
    return _recall(member.campaign, getattr(member, "stamp", ""))


def locked_state(campaign: Campaign, head: Head) -> State:
    return _recall(campaign, head.stamp) or _keep(campaign, head.stamp, load_state(campaign))


def load_state(campaign: Campaign) -> State:
    """Straight from the database."""
    return State(storage.load_sheets(campaign, PRESENT), storage.load_table(campaign), _portraits(campaign))


def _portraits(campaign: Campaign) -> dict[str, str]:
    """A new picture has a new address, or an open page would go on showing the old one."""
    addresses = {}
    for id, key in Portrait.objects.filter(campaign=campaign).values_list("character", "picture__key"):
        addresses[str(id)] = f"{reverse('portrait', args=[campaign.id, id])}?size=thumb&v={key.hex[:6]}"
    return addresses


def load_gone(campaign: Campaign, id: str) -> Sheet | None:
    return storage.load_sheets(campaign, Q(key=id, stage=Stage.GONE.value)).get(id)


def start_table(campaign: Campaign) -> list[Change]:
    """Give a new campaign today's defaults. Returns how they differ from the blank, for its first entry."""
    game = campaign.game
    table = game.table_type()
    changes = list(differences(TABLE, game.shapes.blank(TABLE), table.tree()))
    if changes:
        storage.save_table(campaign, table)
    return changes


def save_played(campaign: Campaign, head: Head, state: State, played: Played) -> None:
    """Store an action's changes, once its entries have given the head a new stamp."""
    sheets = dict(state.sheets)
    returned = False
    for sheet in played.sheets:
        before = sheets.get(sheet.id)
        if before is None and (before := load_gone(campaign, sheet.id)):
            returned = True
        storage.save_sheet(campaign, before, sheet)
        sheets[sheet.id] = sheet
    if played.table:
        storage.save_table(campaign, played.table)
    # A sheet that an undo brings back belongs at its old place in the order, which the database knows.
    if returned:
        return
    if played.sheets:
        state = state._replace(sheets={id: each for id, each in sheets.items() if each.stage != Stage.GONE})
    _keep(campaign, head.stamp, state._replace(table=played.table or state.table))


def _recall(campaign: Campaign, stamp: str) -> State | None:
    kept = _kept.get(campaign.id)
    return kept[1] if kept and kept[0] == stamp else None


def _keep(campaign: Campaign, stamp: str, state: State) -> State:
    with _kept_lock:
        _kept[campaign.id] = stamp, state
        _kept.move_to_end(campaign.id)
        if len(_kept) > CAMPAIGNS_KEPT:
            _kept.popitem(last=False)
    return state
