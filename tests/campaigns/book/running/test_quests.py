"""A quest's state, and its reward."""

import pytest

from campaigns.book.versions.known import known_versions
from campaigns.review.nights.recap import recap_night
from campaigns.review.nights.service import start_night
from rules.errors import Refusal
from tests.support.api_client import Api
from tests.support.book import change, write


def post(who, page, what, **data):
    return Api(who).post(f"pages/{page.key}/{what}/", data)


def address(page):
    return f"/campaigns/{page.campaign_id}/book/{page.key}/"


def state(page):
    page.refresh_from_db()
    return page.state


def quest(member, **more):
    return write(member, "The Bell", "`reward: 10 gold`", kind="quest", **more)


def test_a_reward_is_awarded_once_until_it_is_undone(any_cast):
    cast = any_cast
    ash = cast.add(name="Ash", gold=0)
    page = quest(cast.gm, secret="`reward: 5 gold, 20 xp`", readers="everyone")

    entry = post(cast.gm, page, "award").json()
    assert entry["text"].startswith("A quest is done: The Bell.")
    assert (cast.sheet(ash).gold, state(page)) == (15, "done")
    post(cast.gm, page, "state", state="open")
    assert "already been awarded" in post(cast.gm, page, "award").text
    post(cast.gm, page, "state", state="done")

    undo = cast.do("undo", seq=entry["seq"], reason="A slip")
    assert (cast.sheet(ash).gold, state(page)) == (0, "open")
    redo = cast.do("undo", seq=undo.seq, reason="A slip")
    assert (cast.sheet(ash).gold, state(page)) == (15, "done")
    cast.do("undo", seq=redo.seq, reason="A slip")
    assert post(cast.gm, page, "award").status_code == 200
    assert (cast.sheet(ash).gold, state(page), page.text) == (15, "done", "`reward: 10 gold`")


def test_a_private_quest_is_not_named_to_the_players(cast):
    cast.add(name="Ash")
    page = quest(cast.gm)
    post(cast.gm, page, "award")
    known = "".join(seen.body.model_dump_json() for seen in cast.log(cast.alice) if seen.body)
    assert "A quest is done." in known
    assert "Bell" not in known
    assert str(page.key) not in known


def test_only_a_quest_of_this_book_can_be_awarded(cast):
    ash = cast.add(name="Ash", gold=0)
    with pytest.raises(Refusal, match="no such quest"):
        cast.do("award-quest", quest=str(write(cast.gm, "Inn").key), reward="5 gold")
    assert cast.sheet(ash).gold == 0
    assert "has no reward" in post(cast.gm, write(cast.gm, "Errand", kind="quest"), "award").text


def test_the_page_shows_the_reward_as_understood_and_confirms_a_players(cast):
    own, theirs = (cast.client(cast.gm).get(address(quest(who))).text for who in (cast.gm, cast.alice))
    assert "To split: 10 gold." in own
    assert "To split: 10 gold." in theirs
    one_tap = f'hx-post="/campaigns/{cast.campaign.pk}/actions/award-quest/'
    assert (one_tap in own, one_tap in theirs) == (True, False)


def test_whoever_may_edit_a_quest_changes_its_state_in_one_step(cast):
    page = quest(cast.gm, readers="everyone")
    assert post(cast.alice, page, "state", state="done").status_code == 403
    change(cast.gm, page, shared=True)
    for _ in range(2):
        cast.client(cast.alice).post(f"{address(page)}state/", {"state": " Failed"})
    assert (state(page), len(known_versions(cast.gm, page))) == ("failed", 3)
    assert post(cast.gm, page, "state", state="won").status_code == 400
    assert "Only a quest" in post(cast.gm, write(cast.gm, "Inn"), "state", state="done").text


def test_a_state_set_by_hand_is_in_the_recap_of_those_who_read_the_page(cast):
    night = start_night(user=cast.gm.user, campaign_id=cast.campaign.id, name=None)
    chosen = [str(cast.alice.key), str(cast.bob.key)]
    for title, readers in (("Open", "everyone"), ("Few", chosen), ("Plot", "gms")):
        page = write(cast.gm, title, kind="quest", readers=readers)
        for _ in range(2):
            post(cast.gm, page, "state", state="done")
    change(cast.gm, page, state="failed")

    def told(reader):
        return [
            moment.text.partition(" marks ")[2] for moment in recap_night(reader, night).own.moments["Quests"]
        ]

    assert told(cast.spectator) == ["the quest “Open” done."]
    assert told(cast.alice) == told(cast.bob) == [*told(cast.spectator), "the quest “Few” done."]
    assert told(cast.gm) == [*told(cast.bob), "the quest “Plot” done.", "the quest “Plot” failed."]
    # A reader isn't told who else was chosen.
    assert not any(chosen[1] in seen.body.audience for seen in cast.log(cast.alice) if seen.body)
