"""Every request here goes to a mock transport."""

import json
import os
import subprocess
import sys
from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from campaigns.discord.address import webhook_address
from campaigns.discord.posting import post_due
from campaigns.discord.service import connect_discord
from campaigns.models import Webhook
from tests.support.campaign_pages import WEBHOOK, get
from tests.support.discord import StandIn


@pytest.fixture
def discord(cast):
    cast.do("note", text="Before")
    connect_discord(user=cast.gm.user, campaign_id=cast.campaign.id, url=WEBHOOK)
    stand_in = StandIn()
    assert stand_in.answer() == ["morgan has public entries posted to Discord."]
    return stand_in


def test_public_entries_go_once_in_order_and_ping_nobody(cast, discord):
    cast.do("note", text="@everyone **run**")
    cast.do("note", text="The butler did it", visibility="gm")
    cast.do("note", by=cast.alice, text="I pocket it", visibility="private")
    cast.do("roll", expression="1d6", faces=[4])
    assert discord.answer() == ["morgan: \\@everyone \\*\\*run\\*\\*\nmorgan rolls 1d6: 4. (real dice)"]
    (request,) = discord.requests
    assert request.url == f"{WEBHOOK}?wait=true"
    assert json.loads(request.content)["allowed_mentions"] == {"parse": []}
    assert discord.answer() == []


def test_a_hidden_entry_alone_sends_nothing(cast, discord):
    cast.do("roll", expression="1d6", visibility="gm")
    assert discord.answer() == []


def test_a_backlog_is_split_at_the_length_limit(cast, discord):
    for _ in range(3):
        cast.do("note", text="🎲" * 400)
    line = "morgan: " + "🎲" * 400  # 808 UTF-16 units
    assert discord.answer() + discord.answer() == [f"{line}\n{line}", line]


@pytest.mark.parametrize(
    "trouble",
    [
        httpx.Response(429),
        httpx.Response(502),
        httpx.Response(302, headers={"Location": "/elsewhere"}),
        httpx.ConnectTimeout("slow"),
    ],
)
def test_trouble_is_retried(cast, discord, trouble):
    cast.do("note", text="Hello")
    assert discord.answer(trouble) == ["morgan: Hello"]
    assert "Discord" in Webhook.objects.get().problem
    assert discord.answer() == ["morgan: Hello"]
    assert Webhook.objects.get().problem == ""


@pytest.mark.parametrize(
    "limit",
    [
        httpx.Response(200, headers={"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600"}),
        httpx.Response(429, headers={"Retry-After": "600.5"}),
    ],
)
def test_nothing_is_sent_for_as_long_as_discord_asks(cast, discord, limit):
    cast.do("note", text="One")
    asked = timezone.now()
    discord.answer(limit)
    assert Webhook.objects.get().due >= asked + timedelta(seconds=600)
    cast.do("note", text="Two")
    post_due(discord.client)
    assert len(discord.requests) == 1


def test_a_deleted_webhook_is_given_up_and_the_gm_is_told(cast, discord):
    cast.do("note", text="Hello")
    discord.answer(httpx.Response(404))
    assert discord.answer() == []
    assert "no longer accepts this webhook" in get(cast, cast.gm, "campaign-settings").text


def test_a_stored_address_is_checked_again(cast, discord):
    Webhook.objects.update(url="https://chat.example/hook")
    cast.do("note", text="Hello")
    assert discord.answer() == []
    assert Webhook.objects.get().due is None


@pytest.mark.parametrize(
    "url",
    [
        WEBHOOK.replace("https", "http"),
        WEBHOOK.replace("discord.com", "discord.com.example"),
        WEBHOOK.replace("discord.com", "discord.com@chat.example"),
        WEBHOOK + "/slack",
    ],
)
def test_only_discords_addresses_are_taken(url):
    with pytest.raises(ValueError, match="from Discord"):
        webhook_address(url)


def test_discords_other_spellings_are_one_address():
    assert webhook_address(WEBHOOK.replace("discord.com/api", "ptb.discordapp.com/api/v10") + "/") == WEBHOOK


def test_every_worker_starts_a_poster(tmp_path):
    code = "import threading, iridium_site.asgi; print(*(thread.name for thread in threading.enumerate()))"
    env = {"IRIDIUM_DATA_DIR": str(tmp_path), "PATH": os.environ["PATH"]}
    assert "discord" in subprocess.check_output([sys.executable, "-c", code], env=env, text=True).split()


def test_names_arrive_as_they_are_written(cast, discord):
    cast.do("note", text="Źdźbło 龍, O'Brien <b>, =1+1")
    assert discord.answer() == ["morgan: Źdźbło 龍, O'Brien \\<b\\>, =1+1"]
