"""What a page costs in queries and in bytes."""

import shutil
import sys
from collections.abc import Iterator

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.measure import Row, Sizes
from benchmarks.sites import Login, Site, new_site
from tests.support.chromium import NAMES, PHONE
from tests.support.pictures import noise, saved

TRANSFERS = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map((entry) => entry.transferSize)"""


def queries(sizes: Sizes) -> Iterator[Row]:
    with new_site(campaigns=0, serve=False) as (site, _):
        counts = site.call("queries.count")
    for name, (few, many) in counts.items():
        measure = f"Queries for {name}, with 20 characters against 2"
        yield Row(measure, f"{many}; {few}", abs(many - few), "at most", 0, " apart")


def _give_portrait(site: Site, login: Login) -> None:
    """Blotches of color, whose thumbnail weighs about as much as a photo's."""
    picture = saved(noise((16, 16)).resize((768, 768)), "JPEG")
    address = f"{site.server.url}/api/v1/campaigns/{login.campaign}/characters/{login.character}/portrait/"
    headers = {"Authorization": f"Bearer {login.token}", "Content-Type": "application/octet-stream"}
    httpx.put(address, content=picture, headers=headers, trust_env=False).raise_for_status()


def weight(sizes: Sizes) -> Iterator[Row]:
    chromium = next(filter(None, map(shutil.which, NAMES)), None) or sys.exit("This needs Chromium on PATH.")
    with (
        new_site(entries=200) as (site, [logins]),
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        for login in logins[1:]:
            _give_portrait(site, login)
        for who, login in (("a GM", logins[0]), ("a player", logins[1])):
            page = browser.new_context(**PHONE).new_page()
            page.context.add_cookies([{"name": "sessionid", "value": login.session, "url": site.server.url}])
            page.goto(f"{site.server.url}/campaigns/{login.campaign}/")
            page.wait_for_selector("#log[data-state=live]", state="attached")
            files = page.evaluate(TRANSFERS)
            measure = f"First load of the table page, compressed, for {who}"
            yield Row(measure, f"{len(files)} files", sum(files) / 1000, "at most", 100, " KB")
