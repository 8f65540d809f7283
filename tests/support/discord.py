"""A stand-in for Discord, which notes what is posted to it."""

import json

import httpx
from django.utils import timezone

from campaigns.discord.posting import post_due
from campaigns.models import Webhook


class StandIn:
    def __init__(self):
        self.requests = []

    def answer(self, reply=None):
        """Let any wait pass, and post once. Returns the messages that arrived."""

        def handle(request):
            self.requests.append(request)
            if isinstance(reply, Exception):
                raise reply
            return reply or httpx.Response(200)

        self.requests.clear()
        self.client = httpx.Client(transport=httpx.MockTransport(handle))
        Webhook.objects.exclude(due=None).update(due=timezone.now())
        post_due(self.client)
        return [json.loads(request.content)["content"] for request in self.requests]
