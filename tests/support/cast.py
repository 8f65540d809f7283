"""The fixed cast of a campaign, and short ways to play in it through the real service."""

import pytest
from django.test import Client

from campaigns.log.reading import entries_of, see
from campaigns.manage.founding import create_campaign
from campaigns.models import Role
from campaigns.play.perform import perform
from campaigns.play.state import load_state
from rules.games import GAMES
from tests.support.factories import MemberFactory, UserFactory


class Cast:
    """`gm`, `alice`, `bob` and `spectator` are members; `outsider` is a user with no seat."""

    def __init__(self, system="iridium", suffix=""):
        self.gm = create_campaign(
            user=UserFactory(username=f"morgan{suffix}"), name="The Vale", system=system
        )
        self.campaign = self.gm.campaign
        self.alice = MemberFactory(campaign=self.campaign, user__username=f"alice{suffix}")
        self.bob = MemberFactory(campaign=self.campaign, user__username=f"bob{suffix}")
        self.spectator = MemberFactory(
            campaign=self.campaign, user__username=f"sam{suffix}", role=Role.SPECTATOR
        )
        self.outsider = UserFactory(username=f"olive{suffix}")

    def do(self, action, /, by=None, faces=None, visibility=None, token="", **inputs):
        """Perform an action, as the GM by default. Returns its first entry as the actor sees it."""
        return perform(
            user=(by or self.gm).user,
            campaign_id=self.campaign.id,
            action=action,
            inputs=inputs,
            faces=faces,
            visibility=visibility,
            token=token,
        )

    def add(self, owner=None, **paper):
        """Have the GM type in a character, for Alice by default. Returns its id."""
        entered = self.do("enter-character", sheet=paper, owner=(owner or self.alice).name)
        return entered.body.result["character"]

    def spawn(self, **inputs):
        """Have the GM add one monster. Returns its id."""
        (id,) = self.do("add-monsters", **inputs).body.result["characters"]
        return id

    def state(self):
        """The sheets and the table, read back from the database."""
        return load_state(self.campaign)

    def sheet(self, id):
        return self.state().sheets[id]

    def log(self, reader=None):
        reader = reader or self.gm
        return [see(reader, entry) for entry in entries_of(reader).order_by("seq")]

    def client(self, who):
        """A test client signed in as a member or a user."""
        client = Client()
        client.force_login(getattr(who, "user", who))
        return client


@pytest.fixture
def cast(db):
    return Cast()


@pytest.fixture(params=sorted(GAMES))
def any_cast(db, request):
    """A cast for each game in turn."""
    return Cast(request.param)
