"""To anyone else, whispers and showings look just like as many notes that a GM keeps behind the screen."""

import re

import pytest

from campaigns.book.showing.service import show_page, show_picture
from campaigns.discord.service import connect_discord
from tests.support.api_client import Api
from tests.support.book import write
from tests.support.campaign_pages import WEBHOOK, url
from tests.support.cast import Cast
from tests.support.discord import StandIn
from tests.support.pictures import plain
from tests.support.world import rolled_back

# Hashes, and the CSRF token.
RANDOM = re.compile(rb"[0-9A-Za-z]{64}")
SEARCHES = ("q=xsecret", "q=whispers", "kind=note", "kind=show", "kind=undo")


class Twins(Cast):
    def __init__(self):
        super().__init__()
        self.ash = self.add(name="Ash")
        self.letter = write(self.gm, "Xsecret letter", "Come at dusk")
        self.known = write(self.gm, "Map", "North", readers=[str(self.alice.key), str(self.spectator.key)])
        uploaded = Api(self.gm).client.post(url(self, "api:pictures"), plain(), content_type="image/png")
        self.picture = uploaded.json()["id"]
        connect_discord(user=self.gm.user, campaign_id=self.campaign.id, url=WEBHOOK)
        self.secret_seqs = range(len(self.log()) + 1, len(self.log()) + 7)

    def confide_in_bob(self):
        to = [str(self.bob.key)]
        whisper = self.do("note", by=self.bob, text="/w gm xsecret")
        self.do("note", text="xsecret", character=self.ash, to=to)
        self.do("undo", seq=whisper.seq, reason="xsecret")
        as_gm = {"user": self.gm.user, "campaign_id": self.campaign.id, "data": {"to": to}}
        show_page(**as_gm, key=self.letter.key)
        show_page(**as_gm, key=self.known.key)
        show_picture(**as_gm, key=self.picture)

    def mutter(self):
        for _ in self.secret_seqs:
            self.do("note", text="Nothing", visibility="gm")

    def all_that_is_seen(self, member):
        pages = ["table", "log", "log-export", "log-csv", "statistics", "calls", "talk-choices", "book"]
        addresses = [url(self, name) for name in pages]
        addresses += [f"{url(self, 'log')}?{query}" for query in (*SEARCHES, f"player={self.bob.key}")]
        addresses += [f"{url(self, 'stream')}?after=0", url(self, "character-history", self.ash)]
        addresses += [url(self, "character-export", self.ash), url(self, "picture", self.picture)]
        addresses += [url(self, "book-page", page.key) for page in (self.letter, self.known)]
        addresses += [url(self, name, seq) for name in ("entry-html", "shown") for seq in self.secret_seqs]
        paths = [
            "search/?q=xsecret",
            "log/",
            "pages/",
            f"pages/{self.known.key}/",
            f"pages/{self.known.key}/versions/",
        ]
        browser, api = self.client(member), Api(member)
        replies = {address: browser.get(address) for address in addresses} | {
            path: api.get(path) for path in paths
        }
        seen = {
            name: (reply.status_code, RANDOM.sub(b"", reply.getvalue())) for name, reply in replies.items()
        }
        return seen | {"Discord": StandIn().answer()}

    def after(self, play, member):
        with rolled_back():
            play()
            return self.all_that_is_seen(member)


@pytest.mark.parametrize("who", ["alice", "spectator"])
def test_what_is_for_bob_tells_nobody_else_anything(db, who):
    twins = Twins()
    member = getattr(twins, who)
    told, untold = twins.after(twins.confide_in_bob, member), twins.after(twins.mutter, member)
    assert told["Discord"] == ["morgan has public entries posted to Discord."]
    assert [name for name in told if told[name] != untold[name]] == []


def test_the_same_comparison_does_tell_bob(db):
    twins = Twins()
    told, untold = twins.after(twins.confide_in_bob, twins.bob), twins.after(twins.mutter, twins.bob)
    differing = {name for name in told if told[name] != untold[name]}
    assert {url(twins, name) for name in ("log-export", "log-csv", "calls", "book")} <= differing
    assert url(twins, "picture", twins.picture) in differing
    assert {"search/?q=xsecret", "log/", "pages/"} <= differing
