"""A user who has spent their share of the worker waits, and nobody else does."""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from campaigns.log import writer
from iridium_site.hosting.serving.fair_share import (
    BILL,
    MOST_WAITING,
    Allowance,
    FairShare,
    credential_of,
    time_used,
)


def scope(token):
    return {"path": "/api/v1/me/", "headers": [(b"authorization", f"Bearer {token}".encode())]}


class Site:
    """Its tokens are a user's name and a digit. A request is answered once `gate` is open."""

    def __init__(self):
        self.gate, self.cost = asyncio.Event(), 0
        self.begun, self.statuses, self.tasks = [], [], []
        self.app = FairShare(self.view)

    async def view(self, scope, receive, send):
        token = credential_of(scope).split()[1]
        self.begun.append(token)
        await self.gate.wait()
        scope[BILL].user, scope[BILL].seconds = token[:-1], self.cost
        await send({"type": "http.response.start", "status": 200})

    async def send(self, message):
        self.statuses.append(message.get("status"))

    async def ask(self, *tokens):
        self.tasks += [asyncio.create_task(self.app(scope(token), None, self.send)) for token in tokens]
        for _ in range(50):
            await asyncio.sleep(0)


@pytest.fixture(autouse=True)
def leave_the_interpreter_alone(monkeypatch):
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)


@pytest.fixture
def run():
    """In a thread, since a browser test may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        yield lambda story: pool.submit(asyncio.run, story()).result()


def test_time_comes_back_at_the_users_share_and_a_debt_is_bounded():
    now = [0]
    allowance = Allowance(0.2, lambda: now[0])
    allowance.spend(3.5)
    assert allowance.wait_for(0) == pytest.approx(2.5)
    allowance.spend(600)
    assert allowance.wait_for(0) == pytest.approx(5)
    now[0] = 10
    assert allowance.left() == pytest.approx(1)
    now[0] = 3600
    assert allowance.left() == pytest.approx(3)


def test_a_gm_with_three_screens_never_waits():
    """An action every 3 seconds for four hours, which costs each screen a tenth of a second."""
    now = [0]
    allowance = Allowance(0.2, lambda: now[0])
    for now[0] in range(0, 4 * 3600, 3):
        for _ in range(3):
            assert allowance.wait_for(2) == 0
            allowance.spend(0.1)


def test_one_user_has_two_threads_and_the_rest_follow_in_order(run):
    async def story():
        site = Site()
        await site.ask(*["ann1"] * 8, "bob1")
        assert site.begun == ["ann1"] * 2 + ["bob1"]
        site.gate.set()
        await asyncio.gather(*site.tasks)
        assert site.statuses == [200] * 9

    run(story)


def test_a_debt_holds_up_all_of_that_users_tokens_and_no_one_else(run):
    async def story():
        site = Site()
        site.gate.set()
        await site.ask("ann1", "ann2")
        site.cost = 60
        await site.ask("ann1")
        site.begun.clear()
        await site.ask("ann1", "ann2", "bob1")
        assert site.begun == ["bob1"]

    run(story)


def test_boards_drawn_because_of_a_user_count_against_their_share(run):
    async def story():
        site = Site()
        site.gate.set()
        await site.ask("ann1", "bob1")
        site.app.charge("ann", 60)
        site.begun.clear()
        await site.ask("ann1", "bob1")
        assert site.begun == ["bob1"]

    run(story)


def test_a_flood_is_refused_once_the_queue_is_full(run):
    async def story():
        site = Site()
        await site.ask(*["ann1"] * (2 + MOST_WAITING + 2))
        assert site.statuses.count(429) == 2

    run(story)


def test_spelling_a_credential_differently_gains_nothing():
    assert credential_of(scope("  abc ")) == credential_of(scope("abc"))
    cookie = (b"cookie", b"tz=1; sessionid=abc")
    page = {"path": "/", "headers": [cookie]}
    assert credential_of({"path": "/", "headers": [cookie, *scope("junk")["headers"]]}) == credential_of(page)
    assert credential_of(page) == "session abc"


def test_time_with_sqlites_write_lock_counts_six_times_however_it_nests(monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "thread_time", lambda: now[0])
    monkeypatch.setattr(writer, "connection", SimpleNamespace(vendor="sqlite"))
    before = time_used()
    now[0] += 1
    with writer.write_turn(), writer.write_turn():
        now[0] += 2
    assert time_used() - before == pytest.approx(1 + 6 * 2)
