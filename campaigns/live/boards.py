"""Keeping a table page's board up to date: what the page holds, and the parts that it lacks."""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db import Error

from campaigns.live.events import event
from campaigns.models import Member
from campaigns.play.scenes import scenes_for
from campaigns.play.state import State
from campaigns.play.table.board import draw_board
from campaigns.play.table.parts import Drawing, SharedWork, fingerprint

logger = logging.getLogger(__name__)

PAGES_REMEMBERED = 2000
# A board that hasn't changed for this long gives up its drawing, so that an idle stream stays small.
REST_SECONDS = 600


class Board(NamedTuple):
    """One page's board, as it will be once all that was sent has arrived."""

    named: str  # the id of the sheet in the page's address, or ""
    version: str  # a fingerprint of the whole
    held: frozenset[bytes] = frozenset()  # the fingerprints of its parts, if they are known
    drawing: Drawing | None = None  # only saves work
    drawn_at: float = 0

    def rested(self) -> "Board":
        if self.drawing and time.monotonic() - self.drawn_at > REST_SECONDS:
            return self._replace(drawing=None)
        return self


# The board that each member was last sent, so that a stream can go on from its page or an earlier stream.
_last: OrderedDict[tuple[int, str], Board] = OrderedDict()
_last_lock = threading.Lock()


def note_sent(member: Member, named: str, drawing: Drawing) -> Board:
    fingerprints = drawing.fingerprints()
    board = Board(named, fingerprint(b"".join(fingerprints)).hex(), frozenset(fingerprints))
    with _last_lock:
        _last[member.pk, named] = board
        _last.move_to_end((member.pk, named))
        if len(_last) > PAGES_REMEMBERED:
            _last.popitem(last=False)
    return board


def recall(member: Member, named: str, version: str) -> Board:
    """The board of a page that gives this version. Nothing is `held` if this process didn't send it."""
    last = _last.get((member.pk, named))
    return last if last and last.version == version else Board(named, version)


def redraw(
    state: State, active: Collection[Member], pages: Sequence[tuple[Member, Board]]
) -> list[tuple[Board, bytes]]:
    """For pages of one campaign, each board as it is now, and the event that brings the page there."""
    shared = SharedWork()
    news = []
    scenes = scenes_for([member for member, _ in pages], state, active)
    for (member, before), scene in zip(pages, scenes, strict=True):
        try:
            drawing = draw_board(member, scene, before.named, before.drawing, shared)
        except Error:
            raise
        except Exception:
            # One sheet that can't be drawn must not stop the whole table's log.
            logger.exception("A board could not be drawn")
            news.append((before, b""))
            continue
        board = note_sent(member, before.named, drawing)
        patch = b"" if board.version == before.version else _patch(drawing, before, board.version)
        news.append((board._replace(drawing=drawing, drawn_at=time.monotonic()), patch))
    return news


def _patch(drawing: Drawing, before: Board, version: str) -> bytes:
    lacking = [drawn for drawn in drawing.parts.values() if drawn.markup.fingerprint not in before.held]
    return event("board", version=version, parts={drawn.part.id: drawn.markup.html for drawn in lacking})
