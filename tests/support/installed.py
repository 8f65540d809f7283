"""Plays the main job on an installed copy: `python -m tests.support.installed PATH/TO/bin/iridium`."""

import re
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

import httpx

from tests.support.server import PASSWORD, ROOT, Server

AS_FILE = {"Content-Type": "application/octet-stream"}


def submit(browser, path, **fields):
    """Fill in the form on a page, and follow where it leads."""
    browser.get(path).raise_for_status()
    fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    return browser.post(path, data=fields).raise_for_status()


def join_and_watch(server, gm, table):
    """A newcomer signs up by an invite, signs in again, sees a roll arrive, and downloads the log."""
    join = f"/join/{gm.post(f'{table}/invites/', json={}).raise_for_status().json()['code']}/"
    with httpx.Client(base_url=server.url, follow_redirects=True, timeout=60, trust_env=False) as browser:
        submit(browser, f"/accounts/signup/?next={join}", username="Zoë", password1=PASSWORD)
        browser.cookies.clear()
        wrong = submit(browser, "/accounts/login/", login="zoë", password="a guess")
        assert "That name and password don" in wrong.text
        submit(browser, "/accounts/login/", login="zoë", password=PASSWORD)
        submit(browser, join)

        with browser.stream("GET", f"/{table}/stream/") as stream:
            lines = stream.raise_for_status().iter_lines()
            assert "event: ready" in lines
            gm.post(f"{table}/actions/roll/", json={"expression": "3d1"}).raise_for_status()
            assert any("morgan rolls 3d1: 3." in line for line in lines)
        assert "morgan rolls 3d1: 3." in browser.get(f"/{table}/log/csv/").raise_for_status().text
        for page in ("log/", "rules/", "members/", "statistics/", "odds/?expression=4d6kh3"):
            browser.get(f"/{table}/{page}").raise_for_status()


def keep_a_book(server, gm):
    """Pictures, Markdown and the folder each need a library, and the search needs the game's data tables."""
    campaign = gm.post("campaigns/", json={"name": "The Tower", "system": "elric"}).raise_for_status().json()
    table = f"campaigns/{campaign['id']}"
    photo = (ROOT / "tests/campaigns/book/pictures/turned.heic").read_bytes()
    picture = gm.post(f"{table}/pictures/", content=photo, headers=AS_FILE).raise_for_status().json()
    text = f"A **ghoul** with 2d6 teeth.\n\n{picture['markdown']}"
    page = gm.post(f"{table}/pages/", json={"title": "Crypt", "text": text}).raise_for_status().json()
    assert "<strong>ghoul</strong>" in page["html"]
    found = gm.get(f"{table}/search/", params={"q": "ghoul"}).raise_for_status().json()["results"]
    assert {"Crypt", "Ghoul", "Ghoul Touch"} <= {hit["title"] for hit in found}
    folder = gm.get(f"{table}/book/export/").raise_for_status().content
    gm.post(f"{table}/book/import/", content=folder, headers=AS_FILE).raise_for_status()
    assert picture["id"] in server.session("morgan").get(page["url"]).raise_for_status().text

    demo = server.api("demo-gm")
    for campaign in demo.get("campaigns/").raise_for_status().json()["results"]:
        assert demo.get(f"campaigns/{campaign['id']}/pictures/").raise_for_status().json()["results"]


def play(server):
    gm, player = server.api("morgan"), server.api("alice")

    def post(client, path, **body):
        return client.post(path, json=body).raise_for_status().json()

    campaign = post(gm, "campaigns/", name="The Vale", system="iridium")["id"]
    table = f"campaigns/{campaign}"
    post(player, f"invites/{post(gm, f'{table}/invites/')['code']}/accept/")
    hero = post(gm, f"{table}/characters/", name="Brannoc", owner="alice")["id"]
    assert 1 <= post(player, f"{table}/actions/roll/", expression="1d20")["result"]["total"] <= 20
    post(player, f"{table}/actions/check/", character=hero, attribute="agility")
    post(gm, f"{table}/actions/award-alignment/", characters=[hero], law=2, reason="Kept an oath")
    assert player.get(f"characters/{hero}/").json()["alignment_points"]["law"] == 2

    browser = server.session("alice")
    page = browser.get(f"/{table}/", follow_redirects=True).raise_for_status().text
    assert "Brannoc" in page
    files = re.findall(r'"(/static/[^"]+)"', page)
    assert files
    for file in files:
        browser.get(file).raise_for_status()

    join_and_watch(server, gm, table)
    gm.get("schema/").raise_for_status()
    gm.get("odds/", params={"expression": "4d6kh3 + 1d8!"}).raise_for_status()
    archive = gm.get(f"{table}/export/").raise_for_status().content
    gm.post("campaigns/import/", content=archive, headers=AS_FILE).raise_for_status()

    export = server.folder / "log.jsonl"
    export.write_bytes(gm.get(f"{table}/log/export/").raise_for_status().content)
    print(server.run("verify", export).stdout, end="")
    keep_a_book(server, gm)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Server(folder, "--demo")) as installed:
        installed.command = [sys.argv[1]]
        play(installed.start())
        assert installed.stop() == 0, installed.output
