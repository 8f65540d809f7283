"""A server on this machine that answers as Discord's documentation of webhooks and their errors says."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx
from django.utils import timezone

from campaigns.discord.posting import post_due
from campaigns.models import Webhook


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, body = self.server.answer(urlsplit(self.path), message)
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


class ToThisMachine(httpx.HTTPTransport):
    """Whatever address the site asks for, the request goes to the stand-in."""

    def __init__(self, port):
        super().__init__()
        self.port = port

    def handle_request(self, request):
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        return super().handle_request(request)


class Discord(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.lines = []  # what the channel shows
        self.requests = 0
        self.deleted = set()  # the paths of webhooks
        self.is_forum = False
        self.next_errors = []

    def answer(self, address, message):
        self.requests += 1
        if self.next_errors:
            return self.next_errors.pop(0)
        if address.path in self.deleted:
            return 404, {"code": 10015, "message": "Unknown Webhook"}
        if self.is_forum and "thread_id" not in parse_qs(address.query) and "thread_name" not in message:
            return 400, {"code": 220001, "message": "A forum needs a thread."}
        self.lines += message["content"].splitlines()
        return 200, {"id": str(self.requests), "content": message["content"]}

    def let_site_post(self):
        """One round of the site's poster, once any wait has passed. Returns the channel's new lines."""
        Webhook.objects.exclude(due=None).update(due=timezone.now())
        shown = len(self.lines)
        with httpx.Client(transport=ToThisMachine(self.server_port), trust_env=False) as client:
            post_due(client)
        return self.lines[shown:]


@contextmanager
def running_discord():
    with Discord() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
