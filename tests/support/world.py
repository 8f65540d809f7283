"""A campaign in mid-play that has one of everything, and every address of the site."""

import io
from contextlib import contextmanager

from django.db import transaction
from django.urls import URLResolver, get_resolver

from campaigns.book.pictures.portraits import set_portrait
from campaigns.book.pictures.service import add_picture
from campaigns.book.service import create_page
from campaigns.members.invites import create_invite
from campaigns.review.nights.service import start_night
from characters.bestiary import save_creature
from characters.notes import save_notes
from iridium_site.accounts.models import ApiToken
from tests.support.cast import Cast
from tests.support.pictures import plain


def routes(resolver=None, prefix="", parameters=()):
    """Each route's name, with the names of its parameters."""
    for each in (resolver or get_resolver()).url_patterns:
        own = (*parameters, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from routes(each, f"{each.namespace}:" if each.namespace else prefix, own)
        else:
            yield f"{prefix}{each.name}", own


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class World(Cast):
    """Alice plays `ash` and Bob plays `birch`. They are fighting `orc`."""

    def __init__(self, system="iridium"):
        super().__init__(system)
        as_gm = {"user": self.gm.user, "campaign_id": self.campaign.id}
        self.night = start_night(**as_gm)
        self.invite = create_invite(**as_gm)
        self.ash = self.add(name="Ash", gold=50, life={"current": 30, "max": 30})
        self.birch = self.add(self.bob, name="Birch", life={"current": 30, "max": 30})
        self.creature = save_creature(gm=self.gm, data={"name": "Orc"})
        self.do("start-encounter")
        self.orc = self.spawn(creature="Orc")
        save_notes(self.alice, self.ash, "Buy rope")
        self.page = create_page(
            user=self.alice.user,
            campaign_id=self.campaign.id,
            data={"title": "Diary", "text": "[[Ash]] slept."},
        )
        as_alice = {"user": self.alice.user, "campaign_id": self.campaign.id}
        self.picture = add_picture(**as_alice, file=io.BytesIO(plain()), name="Sketch")
        set_portrait(**as_alice, character_id=self.ash, file=io.BytesIO(plain()))
        ApiToken.issue(self.alice.user)
        self.roll = self.do("roll", by=self.alice, expression="1d20")

    @property
    def parameters(self):
        return {
            "campaign_id": self.campaign.id,
            "character_id": self.ash,
            "creature_id": self.creature.id,
            "page_id": self.page.key,
            "number": 1,
            "picture_id": self.picture.key,
            "invite_id": self.invite.id,
            "code": self.invite.code,
            "key": self.bob.key,
            "seq": self.roll.seq,
            "before": self.roll.seq,
            "action": "roll",
            "name": "roll",
            "token_id": self.alice.user.api_tokens.earliest("created").id,
            "user_id": self.alice.user.pk,
            "secret": "no-such-link",
        }

    def arguments(self, route, parameters):
        special = {"seq": self.night.seq} if route.endswith("night") else {}
        known = self.parameters | special | ({"key": "alignment"} if route == "rules-chapter" else {})
        return {name: known[name] for name in parameters}
