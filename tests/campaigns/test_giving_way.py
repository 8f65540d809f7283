"""Long work pauses for short work, and for nothing else."""

import threading
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import transaction

from campaigns import giving_way as module
from campaigns.giving_way import giving_way, short_work


@pytest.fixture
def pauses(monkeypatch):
    """For each pause, whether it had anyone to wait for. Every look at the clock takes 2 ms."""
    clock, found = count(0, 0.002), []
    monkeypatch.setattr(module, "time", SimpleNamespace(thread_time=lambda: next(clock)))

    class Noting(threading.Condition):
        def wait_for(self, predicate, timeout):
            found.append(not predicate())

    monkeypatch.setattr(module, "_changed", Noting())
    return found


@contextmanager
def another_request():
    begun, over = threading.Event(), threading.Event()

    def serve():
        with short_work():
            begun.set()
            over.wait()

    thread = threading.Thread(target=serve)
    thread.start()
    begun.wait()
    try:
        yield
    finally:
        over.set()
        thread.join()


def test_a_loop_waits_after_each_slice_but_only_while_another_request_is_under_way(pauses):
    with another_request():
        assert list(giving_way("abcde")) == list("abcde")
    assert pauses == [True, True]
    list(giving_way("ab"))
    assert pauses == [True, True, False]


def test_a_request_does_not_wait_for_itself(pauses):
    with short_work():
        list(giving_way("ab"))
    assert pauses == [False]


def test_a_loop_that_may_hold_a_lock_never_pauses(db, pauses):
    with another_request(), transaction.atomic():
        assert list(giving_way("abcde")) == list("abcde")
    assert pauses == []


def test_a_request_that_never_ends_does_not_stop_a_loop(monkeypatch):
    monkeypatch.setattr(module, "SLICE_SECONDS", 0)
    with another_request():
        assert list(giving_way("abc")) == list("abc")
