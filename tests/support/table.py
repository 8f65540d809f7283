"""A campaign on a real server, with its people signed in, and clients that follow its stream."""

import json
import socket
from contextlib import ExitStack

import httpx

# One process makes them all, since starting Django is what takes the time.
SEED = """
import json
from django.test import Client
from campaigns.models import Member
from campaigns.manage.founding import create_campaign
from iridium_site.accounts.models import ApiToken, User

people = {{}}
for name, role in {roles!r}.items():
    user = User.objects.create_user(name)
    if not people:
        campaign = create_campaign(user=user, name="The Vale", system={system!r}).campaign
    else:
        Member.objects.create(campaign=campaign, user=user, name=name, role=role)
    user.username = {accounts!r}[name]
    user.save()
    client = Client()
    client.force_login(user)
    people[name] = ApiToken.issue(user), client.cookies["sessionid"].value
print(json.dumps([str(campaign.id), people]))
"""
CSRF = "c" * 32
UNHURRIED = {"IRIDIUM_ACTIONS_PER_MINUTE": "1000000", "IRIDIUM_USER_SHARE_PERCENT": "100"}


class Table:
    """`morgan` is the GM; `alice` and `bob` play. `extra` maps more names to their roles."""

    def __init__(self, server, system="iridium", **extra):
        self.server = server
        roles = {"morgan": "gm", "alice": "player", "bob": "player", **extra}
        accounts = {name: server.account_name(name) for name in roles}
        self.id, self.people = json.loads(
            server.shell(SEED.format(roles=roles, system=system, accounts=accounts))
        )
        self.api = f"/api/v1/campaigns/{self.id}/"
        self.page = f"/campaigns/{self.id}/"
        self.stack = ExitStack()
        self.http = self.stack.enter_context(
            httpx.Client(
                base_url=server.url, timeout=60, trust_env=False, limits=httpx.Limits(keepalive_expiry=2)
            )
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stack.close()

    def token(self, name):
        return {"Authorization": f"Bearer {self.people[name][0]}"}

    def cookie(self, name):
        return {"Cookie": f"sessionid={self.people[name][1]}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def send(self, action, by="morgan", key="", **inputs):
        headers = self.token(by) | ({"Idempotency-Key": key} if key else {})
        return self.http.post(f"{self.api}actions/{action}/", json=inputs, headers=headers)

    def do(self, action, **inputs):
        reply = self.send(action, **inputs)
        assert reply.is_success, reply.text
        return reply.json()

    def roll(self, expression="1d20", **inputs):
        return self.do("roll", expression=expression, **inputs)

    def get(self, path, by="morgan"):
        return self.http.get(self.api + path, headers=self.token(by)).raise_for_status()

    def add_character(self, **sheet):
        reply = self.http.post(f"{self.api}characters/", json=sheet, headers=self.token("morgan"))
        assert reply.is_success, reply.text
        return reply.json()["id"]

    def follow(self, name, api=False, **cursor):
        """An open stream, as a page or an API client has it. It stays open until the table closes."""
        path, headers = (
            (f"{self.api}log/stream/", self.token(name))
            if api
            else (f"{self.page}stream/", self.cookie(name))
        )
        reply = self.stack.enter_context(self.http.stream("GET", path, params=cursor, headers=headers))
        return Stream(reply.raise_for_status().iter_lines())

    def sign_in(self, page, name):
        page.context.add_cookies(
            [{"name": "sessionid", "value": self.people[name][1], "url": self.server.url}]
        )

    def raw(self, request_line, headers, body=b""):
        """A socket that has sent this much, and reads only when told to."""
        client = self.stack.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(60)
        client.connect(("127.0.0.1", self.server.port))
        lines = [f"{request_line} HTTP/1.1", "Host: localhost", *(f"{k}: {v}" for k, v in headers.items())]
        client.sendall("\r\n".join([*lines, "", ""]).encode() + body)
        return client


class Stream:
    """Iterates over (event, data), without the heartbeats."""

    # Heartbeats keep a read from timing out, so a test that waits for nothing is stopped by their number.
    PATIENCE = 4

    def __init__(self, lines):
        self.lines = lines

    def __iter__(self):
        return self

    def __next__(self):
        name, pings = None, 0
        for line in self.lines:
            field, _, value = line.partition(": ")
            if field == "event":
                name = value
                pings += name == "ping"
                assert pings <= self.PATIENCE, "The stream has nothing but heartbeats."
            elif field == "data" and name != "ping":
                return name, json.loads(value)
        raise StopIteration

    def ready(self):
        assert next(self)[0] == "ready"
        return self

    def entries(self, count):
        events = (data for name, data in self if name == "entry")
        return [next(events) for _ in range(count)]
