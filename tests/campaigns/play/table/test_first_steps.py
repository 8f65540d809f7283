"""A new campaign tells its GM what to do next."""

from campaigns.book.service import create_page
from campaigns.review.nights.service import start_night
from tests.support.page_reading import Reader

STEPS = ("Invite your players", "Gather the party", "Prepare something", "Start the night")


def shown(reader):
    text = reader.table().text
    return [step for step in STEPS if step in text]


def test_each_step_goes_when_it_is_done(cast, gm):
    others = cast.campaign.members.exclude(pk=cast.gm.pk)
    others.update(active=False)
    assert shown(gm) == list(STEPS)
    others.update(active=True)
    assert shown(gm) == list(STEPS[1:])
    cast.add(name="Brin")
    assert shown(gm) == list(STEPS[2:])
    cast.do("add-monsters", written={"name": "Orc"}, hidden=True)
    assert shown(gm) == ["Start the night"]
    start_night(user=cast.gm.user, campaign_id=cast.campaign.id)
    assert "Before the first night" not in gm.table().text


def test_a_page_counts_as_preparing(cast, gm):
    create_page(user=cast.gm.user, campaign_id=cast.campaign.id, data={"title": "The ford"})
    assert shown(gm) == ["Gather the party", "Start the night"]


def test_a_group_that_simply_starts_playing_is_left_alone(cast, gm):
    cast.do("advance-clock", hours=1)
    assert shown(gm) == []


def test_nobody_else_has_the_steps(cast, alice):
    assert shown(alice) == shown(Reader(cast, cast.spectator)) == []
