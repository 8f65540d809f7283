"""Whatever Discord answers, the GM is told why, and nothing that waits is dropped unasked."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.discord.address import webhook_address
from campaigns.models import Webhook
from tests.campaigns.discord.stand_in import running_discord
from tests.support.api_client import Api
from tests.support.campaign_pages import WEBHOOK, get, post, url

CONNECTS = "morgan has public entries posted to Discord."
RESUMES = "morgan resumes the posts to Discord."
THREAD = "thread_id=000000000000000002"


@pytest.fixture
def discord(cast):
    post(cast, cast.gm, "discord-connect", url=WEBHOOK)
    with running_discord() as server:
        assert server.let_site_post() == [CONNECTS]
        cast.do("note", text="Hello")
        yield server


def settings_page(cast):
    return get(cast, cast.gm, "campaign-settings").text


def test_a_forum_channel_is_named_and_its_entries_wait_for_a_thread(cast, discord):
    discord.is_forum = True
    assert discord.let_site_post() == []
    page = settings_page(cast)
    assert "forum channel" in page
    assert "1 entry is waiting" in page
    assert ">Connected<" not in page
    post(cast, cast.gm, "discord-connect", url=f"{WEBHOOK}?wait=true&{THREAD}")
    assert discord.let_site_post() == ["morgan: Hello", CONNECTS]


def test_one_403_does_not_end_the_posting(cast, discord):
    discord.next_errors = [(403, {"code": 50013, "message": "Missing Permissions"})]
    assert discord.let_site_post() == []
    assert "denied permission" in settings_page(cast)
    assert discord.let_site_post() == ["morgan: Hello"]
    assert ">Connected<" in settings_page(cast)


def test_a_deleted_webhook_is_not_tried_again_and_the_next_gets_what_waited(cast, discord):
    discord.deleted = {WEBHOOK.removeprefix("https://discord.com")}
    assert discord.let_site_post() + discord.let_site_post() == []
    assert discord.requests == 2  # the greeting, and one refusal
    post(cast, cast.gm, "discord-connect", url=f"{WEBHOOK}-2")
    assert discord.let_site_post() == ["morgan: Hello", CONNECTS]


def test_a_429_is_waited_out_for_as_long_as_its_body_says(cast, discord):
    discord.next_errors = [(429, {"message": "Slow down.", "retry_after": 64.5, "global": False})]
    asked = timezone.now()
    assert discord.let_site_post() == []
    assert Webhook.objects.get().due >= asked + timedelta(seconds=64.5)
    assert discord.let_site_post() == ["morgan: Hello"]


@pytest.mark.parametrize(
    ("pressed", "posted"), [({}, ["morgan: Hello", RESUMES]), ({"skip": "1"}, [RESUMES])]
)
def test_a_blocked_message_is_dropped_only_if_the_gm_says_so(cast, discord, pressed, posted):
    discord.next_errors = [(400, {"code": 200000, "message": "Blocked."})]
    assert discord.let_site_post() + discord.let_site_post() == []
    assert "moderation blocked" in settings_page(cast)
    post(cast, cast.gm, "discord-resume", **pressed)
    assert discord.let_site_post() == posted


def test_the_api_tells_of_a_pause_and_ends_it(cast, discord):
    discord.next_errors = [(400, {"code": 50035, "message": "Invalid Form Body"})]
    discord.let_site_post()
    api = Api(cast.gm).client
    state = api.get(url(cast, "api:discord")).json()
    assert (state["paused"], state["waiting"]) == (True, 1)
    assert "50035" in state["problem"]
    assert api.post(url(cast, "api:discord-resume"), {}, "application/json").json()["paused"] is False
    assert discord.let_site_post() == ["morgan: Hello", RESUMES]


def test_an_entry_revealed_before_its_turn_is_posted_once(cast, discord):
    cast.do("reveal", seq=cast.do("note", text="The butler did it", visibility="gm").seq)
    assert "\n".join(discord.let_site_post()).count("The butler did it") == 1


@pytest.mark.parametrize(
    ("options", "kept"),
    [("?wait=true", ""), (f"?{THREAD}&wait=true", f"?{THREAD}"), (f"/?wait=false&{THREAD}", f"?{THREAD}")],
)
def test_discords_own_options_are_accepted(options, kept):
    assert webhook_address(WEBHOOK + options) == WEBHOOK + kept


def test_a_mistyped_thread_is_refused():
    with pytest.raises(ValueError, match="only thread_id"):
        webhook_address(f"{WEBHOOK}?thread_id=general")
