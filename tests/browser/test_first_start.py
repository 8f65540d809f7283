"""A host's first visit to a new site."""

import re

from playwright.sync_api import expect

from tests.iridium_site.hosting.test_command import LINK, mode
from tests.support.server import PASSWORD


def test_the_first_start_leads_to_the_hosts_account(server, new_page):
    assert mode(server.data_dir) == 0o700
    assert mode(server.data_dir / "secret_key") == 0o600
    [link] = re.findall(LINK, server.output)
    page = new_page(phone=True)
    page.goto(link)
    page.get_by_label("Name").fill("Morgan")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Make my account").click()
    expect(page.get_by_role("link", name="Your account, Morgan")).to_be_visible()

    assert server.stop() == 0
    assert not re.findall(LINK, server.start().output)
    page.goto(f"{server.url}/accounts/")
    expect(page.get_by_role("link", name="Manage accounts")).to_be_visible()
    assert server.run("adduser", "Wren").stdout.startswith(f"{server.url}/accounts/link/")
