"""One open stream: whose it is, how far it has got, and what waits to be sent."""

import asyncio
from dataclasses import dataclass, field

from campaigns.live.boards import Board
from campaigns.live.credentials import Credential
from campaigns.live.events import Show
from campaigns.models import Member

# Where in the ASGI scope a view leaves the reader that it has let in.
HANDOVER = "iridium.reader"
# A reader that is this far behind is dropped. It can come back from its own cursor.
MAX_UNSENT_BYTES = 2**20


@dataclass(eq=False, slots=True)
class Reader:
    member: Member  # as they were when the stream opened
    credential: Credential
    show: Show
    # The `Member.standing` that a page was drawn for. A program's stream has none.
    standing: str | None = None
    board: Board | None = None  # only a table page has one
    # The last entry queued.
    seq: int = 0
    hash: str = ""
    unsent: bytes = b""
    ended: bool = False
    stirred: asyncio.Event = field(default_factory=asyncio.Event)

    def queue(self, events: bytes) -> None:
        if self.ended:
            return
        if len(self.unsent) > MAX_UNSENT_BYTES:
            self.unsent, self.ended = b"", True
        else:
            self.unsent += events
        self.stirred.set()

    def end(self, last_words: bytes = b"") -> None:
        """With no last words the client comes back, and the view decides afresh what it may have."""
        self.queue(last_words)
        self.ended = True
