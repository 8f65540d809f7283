"""Plays the main job on an installed copy: `python -m tests.installed PATH/TO/bin/iridium`."""

import re
import sys
from contextlib import closing
from tempfile import TemporaryDirectory

from tests.server import Server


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

    export = server.folder / "log.jsonl"
    export.write_bytes(gm.get(f"{table}/log/export/").raise_for_status().content)
    print(server.run("verify", export).stdout, end="")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Server(folder, "--demo")) as installed:
        installed.command = [sys.argv[1]]
        play(installed.start())
        assert installed.stop() == 0, installed.output
