"""The same things happen in the open, in a book with each secret and in one with none."""

import re

import pytest

from campaigns.book.service import delete_page
from campaigns.discord.service import connect_discord
from campaigns.review.nights.service import end_night, start_night
from campaigns.review.nights.story import begin_story
from tests.support.api_client import Api
from tests.support.book import change, write
from tests.support.campaign_pages import WEBHOOK, url
from tests.support.cast import Cast
from tests.support.discord import StandIn
from tests.support.folders import download, picture, unzipped
from tests.support.world import rolled_back

# Hashes, tokens and keys, and times.
RANDOM = re.compile(r"[0-9A-Za-z]{64}|\b[0-9a-f]{32}\b|\d\d:\d\d(?::[\d.]+)?")
SEARCHES = ("cult", "inn", "inn+-cult")


class Twins(Cast):
    def __init__(self):
        super().__init__()
        self.as_gm = {"user": self.gm.user, "campaign_id": self.campaign.id}
        self.ash = self.add(name="Ash")
        self.night = start_night(**self.as_gm).seq
        end_night(**self.as_gm)
        self.story = begin_story(**self.as_gm, seq=self.night)
        self.vex = write(self.gm, "Lord Vex")
        self.inn = write(self.gm, "Inn", "[[Lord Vex|A hood]] fears the [[Cult]].", readers="everyone")
        self.notes = write(self.bob, "Notes", "[[Inn]] [[Cult]]", shared=True)
        self.chosen = [str(self.alice.key), str(self.spectator.key)]
        self.diary = write(self.bob, "Diary", "[[Inn]]", readers=self.chosen)
        self.letter = write(self.gm, "Letter", "[[Ash]]", readers=self.chosen)
        connect_discord(**self.as_gm, url=WEBHOOK)

    def keep_secrets(self):
        hint = f"The cult meets [[Ash]] at the [[Inn]]. ![](picture:{picture(self.gm).key})"
        for page in (self.inn, self.notes, self.story):
            change(self.gm, page, secret=hint)
        write(self.gm, "Cult", hint, kind="quest")
        write(self.gm, "Inn", hint, readers=[str(self.bob.key)])
        write(self.bob, "Ash", hint, readers="gms")
        delete_page(**self.as_gm, key=write(self.gm, "Old cult", hint, readers="everyone").key)
        change(self.gm, self.vex, title="Master of the cult")
        for page in (self.diary, self.letter):
            change(self.gm, page, readers=[*self.chosen, str(self.gm.key)])
        change(self.gm, self.letter, readers="gms", text=hint)
        change(self.gm, self.letter, readers=self.chosen, text=self.letter.text)

    def play(self):
        change(self.alice, self.notes, text="[[Inn]] [[Cult]] [[Ash]] [[Lord Vex]]")
        change(self.gm, self.inn, title="The Rat Inn")
        self.do("describe", by=self.alice, character=self.ash, name="Rowan")

    def addresses(self):
        names = ("catch-up", "api:catch-up", "book", "book-bin", "api:pages", "pictures", "api:pictures")
        yield from (url(self, name) for name in (*names, "log-csv"))
        yield from (url(self, name, self.night) for name in ("night", "api:night"))
        yield from (url(self, name, self.ash) for name in ("character-mentions", "character-export"))
        for name in ("search", "api:search"):
            yield from (f"{url(self, name)}?kind=page&q={words}" for words in SEARCHES)
        yield from (f"{url(self, 'book-names')}?q={words}" for words in ("", "cu"))
        for page in (self.inn, self.notes, self.diary, self.letter, self.vex):
            names = ("book-page", "book-versions", "api:page", "api:page-versions")
            yield from (url(self, name, page.key) for name in names)
            yield from (url(self, name, page.key, 2) for name in ("book-version", "api:page-version"))
        yield url(self, "book-edit", self.notes.key)

    def seen_by(self, member, *, secrets):
        browser, api = self.client(member), Api(member).client
        with rolled_back():
            browser.get(url(self, "book-page", self.diary.key))
            if secrets:
                self.keep_secrets()
            self.play()
            seen = {"Discord": StandIn().answer(), "folder": unzipped(download(member))}
            for address in self.addresses():
                reply = (api if address.startswith("/api/") else browser).get(address)
                assert reply.status_code in (200, 403, 404), address
                seen[address] = (reply.status_code, RANDOM.sub("", reply.getvalue().decode()))
        return seen

    def giving_away(self, member):
        plain, secret = self.seen_by(member, secrets=False), self.seen_by(member, secrets=True)
        return {name for name in plain if plain[name] != secret[name]}


@pytest.mark.parametrize("who", ["alice", pytest.param("spectator", marks=pytest.mark.slow)])
def test_nothing_tells_a_book_with_secrets_from_one_without(db, who):
    twins = Twins()
    assert twins.giving_away(getattr(twins, who)) == set()


@pytest.mark.slow
def test_the_same_comparison_does_tell_a_gm(db):
    twins = Twins()
    names = ("catch-up", "api:catch-up", "book", "book-bin", "api:pages", "pictures", "api:pictures")
    due = {"folder", *(url(twins, name) for name in names), url(twins, "character-mentions", twins.ash)}
    due |= {address for address in twins.addresses() if address.endswith(("=cult", "=cu", "/versions/"))}
    assert due <= twins.giving_away(twins.gm)
