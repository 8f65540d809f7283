"""Each user has a share of the worker's time. One who has spent it waits, and nobody else does.

This bounds every view at once, whether it acts, refuses or only reads. A waiting request holds no thread.
"""

import asyncio
import json
import sys
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.http.cookie import parse_cookie

from campaigns.book.pictures.intake import picture_time
from campaigns.live.asgi_types import App, Message, Receive, Scope, Send
from campaigns.log.writer import turn_time
from iridium_site.hosting.serving.replies import CLIENT_GONE

# Where in the scope a request's `Bill` is left, for the handler to fill in.
BILL = "iridium.bill"
# A user can save up their share of this many seconds.
SAVED_SECONDS = 15
# However much a request cost, its user's next one waits no longer than this.
LONGEST_WAIT_SECONDS = 5
# A request's cost is known only afterwards, so this much is set aside for each that is under way.
DEPOSIT_SECONDS = 2
# Time with SQLite's write lock stops every table's play, so it counts this many times.
LOCK_WEIGHT = 6
MOST_WAITING = 200
CREDENTIALS_KEPT = 10_000
# Each query lets another thread take the interpreter. Python would leave it there for 5 ms every time.
SWITCH_SECONDS = 0.0002


def time_used() -> float:
    """A clock of what this thread's work has cost."""
    return time.thread_time() + picture_time.seconds + (LOCK_WEIGHT - 1) * turn_time.seconds


@dataclass
class Bill:
    user: object = None  # their id, once a request with this credential has shown it
    seconds: float = 0  # by `time_used`, so far


class Allowance:
    """The seconds of processor time that one user has left. They come back at the rate of `share`."""

    def __init__(self, share: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._share, self._clock = share, clock
        self._left, self._as_of = share * SAVED_SECONDS, clock()
        self._queue = asyncio.Lock()
        self._one_ended = asyncio.Event()
        self.waiting = 0
        self.running = 0

    def left(self) -> float:
        earned = (self._clock() - self._as_of) * self._share
        return min(self._left + earned, self._share * SAVED_SECONDS)

    def spend(self, seconds: float) -> None:
        self._left = max(self.left() - seconds, -self._share * LONGEST_WAIT_SECONDS)
        self._as_of = self._clock()

    def wait_for(self, seconds: float) -> float:
        """How long until this many are left."""
        return max(0, (seconds - self.left()) / self._share)

    async def begin(self) -> None:
        """Wait for a request's turn, in the order of arrival."""
        self.waiting += 1
        try:
            async with self._queue:
                while wait := self.wait_for(self.running * DEPOSIT_SECONDS):
                    self._one_ended.clear()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await self._one_ended.wait()
                self.running += 1
        finally:
            self.waiting -= 1

    def end(self) -> None:
        self.running -= 1
        self._one_ended.set()


class FairShare:
    def __init__(self, app: App) -> None:
        self.app = app
        self._share = settings.USER_SHARE_PERCENT / 100
        self._users: OrderedDict[str, object] = OrderedDict()  # by credential
        self._allowances: dict[object, Allowance] = {}  # by user
        self._strangers: dict[str, Allowance] = {}  # by credential, until a reply shows whose it is
        sys.setswitchinterval(SWITCH_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        credential = credential_of(scope)
        if not credential:
            return await self.app(scope, receive, send)
        bill = scope[BILL] = Bill(self._users.get(credential))
        if bill.user is None:
            allowance = self._strangers.setdefault(credential, Allowance(self._share))
        else:
            allowance = self._allowance_of(bill.user)
        if allowance.waiting >= MOST_WAITING:
            return await _refuse(send)
        await allowance.begin()
        charged, answering = 0.0, False

        async def send_and_charge(message: Message) -> None:
            nonlocal charged, answering
            cost, charged = bill.seconds - charged, bill.seconds
            for payer in {allowance, self._learn(credential, bill.user) or allowance}:
                payer.spend(cost)
            if not answering:
                # From here on the client sets the pace, and a slow one must not hold up its user's play.
                answering = True
                allowance.end()
            elif CLIENT_GONE in scope:
                # A download is made as it is sent. It leaves some of the allowance for play.
                await asyncio.sleep(allowance.wait_for(self._share * SAVED_SECONDS / 2))
            await send(message)

        try:
            await self.app(scope, receive, send_and_charge)
        finally:
            if not answering:
                allowance.end()
            if not (allowance.running or allowance.waiting):
                self._strangers.pop(credential, None)

    def charge(self, user: object, seconds: float) -> None:
        """For work that a user caused outside any request."""
        self._allowance_of(user).spend(seconds)

    def _allowance_of(self, user: object) -> Allowance:
        if user not in self._allowances:
            self._allowances[user] = Allowance(self._share)
        return self._allowances[user]

    def _learn(self, credential: str, user: object) -> Allowance | None:
        """All of a user's sessions and tokens draw on one allowance."""
        if user is None:
            return None
        self._users[credential] = user
        self._users.move_to_end(credential)
        if len(self._users) > CREDENTIALS_KEPT:
            self._users.popitem(last=False)
        return self._allowance_of(user)


def credential_of(scope: Scope) -> str:
    """The token or the session that a request would be let in by, read as the views will read it."""
    if scope["path"].startswith(settings.STATIC_URL):
        return ""
    if scope["path"].startswith("/api/"):
        token = _header(scope, b"authorization").strip().partition(" ")[2].strip()
        if token:
            return f"token {token}"
    session = parse_cookie(_header(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME)
    return f"session {session}" if session else ""


def _header(scope: Scope, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")


async def _refuse(send: Send) -> None:
    detail = f"You have {MOST_WAITING} requests waiting already. Send fewer at once. Nothing was changed."
    headers = [(b"content-type", b"application/json"), (b"retry-after", b"%d" % LONGEST_WAIT_SECONDS)]
    await send({"type": "http.response.start", "status": 429, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"detail": detail}).encode()})
