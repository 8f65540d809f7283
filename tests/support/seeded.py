"""Fixtures for tests whose course depends on what the site's own dice do."""

import random
from types import SimpleNamespace
from uuid import UUID

import pytest


@pytest.fixture
def seeded(request, monkeypatch):
    """Keys, nonces and sheets' ids are the same in every run, and so are the dice. The log still verifies.

    Ask for it before the fixture that founds the campaign, which makes the first key.
    """
    chance = random.Random(request.node.name)
    nonces = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("campaigns.log.writer.new_key", lambda: chance.randbytes(32).hex())
    monkeypatch.setattr("campaigns.play.perform.secrets", nonces)
    monkeypatch.setattr(
        "campaigns.play.scenes.SiteLookups.new_id", lambda _: str(UUID(bytes=chance.randbytes(16)))
    )


@pytest.fixture
def seeded_server(make_server):
    """A running site with no data, whose dice are the same in every run."""
    return make_server(DJANGO_SETTINGS_MODULE="tests.faults.altered.seeded_dice").start()
