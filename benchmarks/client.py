"""A bare HTTP client. With httpx, the client's own work would hide the difference between two views."""

import asyncio
import json
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.sites import Login, Site

CSRF = "c" * 32
EXPRESSIONS = cycle(["1d20+5", "2d6+3", "4d6kh3", "d%"])


class Client(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def head(self, request: bytes) -> bytes:
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{request.splitlines()[0]!r} got {head.splitlines()[0]!r}")
        return head

    async def send(self, request: bytes) -> bytes:
        """The reply's body. A refusal is an error, so that none can pass for quick work."""
        head = await self.head(request)
        if b"iridium-reply: refused" in head.lower():
            raise RuntimeError(f"{request.splitlines()[0]!r} was refused")
        return await self.body(head)

    async def body(self, head: bytes) -> bytes:
        return await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", head.lower())[0]))


@asynccontextmanager
async def connect(site: Site) -> AsyncIterator[Client]:
    client = Client(*await asyncio.open_connection("127.0.0.1", site.port))
    try:
        yield client
    finally:
        client.writer.close()


def _request(line: str, headers: list[str], body: str = "") -> bytes:
    length = [f"Content-Length: {len(body)}"] if body else []
    return "\r\n".join([f"{line} HTTP/1.1", "Host: 127.0.0.1", *headers, *length, "", body]).encode()


def _cookie(login: Login) -> str:
    return f"Cookie: sessionid={login.session}; csrftoken={CSRF}"


def get(login: Login, path: str) -> bytes:
    return _request(f"GET /campaigns/{login.campaign}/{path}", [_cookie(login)])


def _by_api(login: Login, path: str, inputs: dict[str, str]) -> bytes:
    headers = [
        f"Authorization: Bearer {login.token}",
        f"Idempotency-Key: {secrets.token_hex(16)}",
        "Content-Type: application/json",
    ]
    return _request(f"POST /api/v1/{path}", headers, json.dumps(inputs))


def _by_page(login: Login, path: str, inputs: dict[str, str]) -> bytes:
    headers = [
        _cookie(login),
        f"X-CSRFToken: {CSRF}",
        "HX-Request: true",
        "Content-Type: application/x-www-form-urlencoded",
    ]
    return _request(f"POST /{path}", headers, urlencode({**inputs, "_token": secrets.token_hex(16)}))


class Door(NamedTuple):
    """One way in. Each request has a request token of its own, as a browser's does."""

    name: str
    post: Callable[[Login, str, dict[str, str]], bytes]

    def floor(self, login: Login) -> bytes:
        return self.post(login, "floor/", {"expression": next(EXPRESSIONS)})

    def roll(self, login: Login) -> bytes:
        return self.post(
            login, f"campaigns/{login.campaign}/actions/roll/", {"expression": next(EXPRESSIONS)}
        )

    def check(self, login: Login) -> bytes:
        inputs = {"character": login.character, "attribute": "agility"}
        return self.post(login, f"campaigns/{login.campaign}/actions/check/", inputs)


API, PAGE = Door("API", _by_api), Door("page", _by_page)
