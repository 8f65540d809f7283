"""A restored copy of the site may be only a trial, so it tells Discord nothing by itself."""

from django.core.management import call_command

from iridium_site.hosting.backup.restore import restore
from iridium_site.hosting.backup.save import save
from tests.campaigns.discord.stand_in import running_discord
from tests.support.campaign_pages import WEBHOOK, get, post


def test_posting_waits_after_a_restore_until_a_gm_resumes_it(transactional_db, cast, tmp_path):
    post(cast, cast.gm, "discord-connect", url=WEBHOOK)
    save(tmp_path / "site.backup")
    call_command("flush", interactive=False)
    restore(tmp_path / "site.backup")
    with running_discord() as discord:
        assert discord.let_site_post() == []
        assert "Posting waits" in get(cast, cast.gm, "campaign-settings").text
        post(cast, cast.gm, "discord-resume")
        assert "morgan resumes the posts to Discord." in discord.let_site_post()
