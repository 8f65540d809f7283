"""Uploads past the ordinary size, which only an archive or a book's folder needs."""

import asyncio
from types import SimpleNamespace

import pytest

from iridium_site.hosting.serving import bodies

MB = 2**20


@pytest.mark.parametrize(("free", "status"), [(4 * MB, 204), (2 * MB, 507)])
def test_a_large_upload_needs_as_much_free_disk_again(monkeypatch, free, status):
    monkeypatch.setattr(bodies, "ORDINARY_BYTES", MB)
    monkeypatch.setattr(bodies.shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    sent = []

    async def app(scope, receive, send):
        await send({"status": 204})

    async def receive():
        return {"type": "http.request", "body": bytes(3 * MB), "more_body": False}

    async def send(message):
        sent.append(message)

    headers = [(b"content-length", b"%d" % (3 * MB))]
    scope = {"path": "/campaigns/import/", "query_string": b"", "headers": headers}
    asyncio.run(bodies.WholeBodies(app)(scope, receive, send))
    assert sent[0]["status"] == status
