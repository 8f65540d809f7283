import pytest
from django.urls import reverse

from campaigns.models import Webhook
from rules.errors import Refusal
from tests.support.campaign_pages import WEBHOOK, get, last_text, post


def test_renaming_is_logged(cast):
    assert "The name is saved" in post(cast, cast.gm, "campaign-rename", name="The Deep").text
    assert last_text(cast) == "morgan renames The Vale to The Deep."


def test_a_refused_name_is_kept_in_its_field(cast):
    reply = post(cast, cast.gm, "campaign-rename", name="x" * 61)
    assert reply.status_code == 400
    assert f'value="{"x" * 61}"' in reply.text
    assert len(cast.log()) == 1


def test_an_archived_campaign_is_read_but_not_played_until_reopened(cast):
    assert "Reopen the campaign" in post(cast, cast.gm, "campaign-archive").text
    with pytest.raises(Refusal, match="archived"):
        cast.do("roll", expression="1d6")
    assert get(cast, cast.alice, "members").status_code == 200
    post(cast, cast.gm, "campaign-reopen")
    cast.do("roll", expression="1d6")
    actions = [seen.body.action for seen in cast.log()]
    assert actions[1:] == ["archive-campaign", "reopen-campaign", "roll"]


def test_the_webhook_is_a_secret_once_saved(cast):
    page = post(cast, cast.gm, "discord-connect", url=f" {WEBHOOK} ").text
    assert Webhook.objects.get().url == WEBHOOK
    assert "Disconnect" in page
    token = WEBHOOK.rpartition("/")[2]
    assert token not in page
    assert token not in "".join(cast.campaign.entries.values_list("body", flat=True))
    post(cast, cast.gm, "discord-disconnect")
    assert not Webhook.objects.exists()


def test_an_address_that_is_not_discords_is_refused_beside_its_field(cast):
    reply = post(cast, cast.gm, "discord-connect", url="https://chat.example/hook")
    assert reply.status_code == 400
    assert "Paste a webhook URL from Discord" in reply.text
    assert not Webhook.objects.exists()


@pytest.mark.parametrize(
    "name", ["campaign-rename", "campaign-archive", "discord-connect", "discord-disconnect"]
)
def test_settings_are_for_gms(cast, name):
    url = reverse(name, args=[cast.campaign.id])
    assert cast.client(cast.alice).post(url, {"name": "Mine", "url": WEBHOOK}).status_code == 403
    assert cast.client(cast.outsider).post(url).status_code == 404
    assert len(cast.log()) == 1


def test_a_rename_from_a_stale_page_asks_before_it_replaces_a_newer_name(cast):
    assert 'name="seen" value="The Vale"' in get(cast, cast.gm, "campaign-settings").text
    post(cast, cast.gm, "campaign-rename", name="The Deep", seen="The Vale")
    reply = post(cast, cast.gm, "campaign-rename", name="The Moor", seen="The Vale")
    assert "Someone changed this to “The Deep”" in reply.text
    assert 'value="The Moor"' in reply.text
    assert 'name="seen" value="The Deep"' in reply.text
    assert last_text(cast) == "morgan renames The Vale to The Deep."
    post(cast, cast.gm, "campaign-rename", name="The Moor", seen="The Deep")
    assert last_text(cast) == "morgan renames The Deep to The Moor."
