"""A whole campaign, exported and imported."""

import codecs
import io
import random
from contextlib import suppress

import pytest
from django.urls import resolve

from campaigns.archive import importing
from campaigns.log.verify import verify
from campaigns.log.writer import write_turn
from campaigns.models import Campaign, Concern, Entry, Member
from campaigns.play.scenes import scene_for
from campaigns.play.state import load_state
from characters import bestiary
from characters.bestiary import creatures_of, save_creature
from characters.notes import read_notes, save_notes
from rules.errors import Refusal
from tests.rules.random_play import RandomPlay
from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast
from tests.support.files import NAMES, all_of, archive, import_archive, lines_of

COPIED = ("seq", "hash", "body", "at", "actor__key", "action", "visibility", "audience", "success", "changed")
DERIVED = ("first_seq", "words", "undo__by_seq", "reveal__by_seq")


def imported(user, text, query=""):
    made = ok(import_archive(user, text, query), 201)
    return Member.objects.get(campaign=made["id"], key=made["member"])


def stored(campaign, last):
    entries = Entry.objects.filter(campaign=campaign, seq__lte=last).order_by("seq")
    concerns = Concern.objects.filter(campaign=campaign).values_list("subject", "seq", "changed")
    state = load_state(campaign)
    return list(entries.values_list(*COPIED, *DERIVED)), set(concerns), state, list(state.sheets)


def play_at_random(cast, seed, count):
    members = {str(member.key): member for member in (cast.gm, cast.alice, cast.bob)}
    actors = [member.actor for member in members.values()]
    moves, seq = RandomPlay(random.Random(seed), lambda actor: scene_for(members[actor.id]), actors), 0
    for _ in range(count):
        move = moves.next(seq)
        with suppress(Refusal):
            seq = cast.do(move.action, members[move.actor.id], None, move.visibility, **move.inputs).seq


@pytest.mark.slow
def test_after_random_play_an_import_adds_only_its_marker(seeded, any_cast):
    play_at_random(any_cast, seed=5, count=100)
    last, text = len(any_cast.log()), archive(any_cast.gm)
    gm = imported(any_cast.gm.user, text, "?take_seat=true")
    assert stored(gm.campaign, last) == stored(any_cast.campaign, last)

    before, after = lines_of(text), lines_of(archive(gm))
    marker = all_of(after, "entry")[-1]
    assert (marker["seq"], '"action":"imported"' in marker["body"]) == (last + 1, True)
    assert [line for line in after[:-1] if line != {"entry": marker}] == before[:-1]


def test_play_goes_on_and_the_chain_still_verifies(cast):
    id = cast.add(name="Ash", life={"current": 9, "max": 9})
    hurt = cast.do("damage", character=id, points=4).seq
    older = Api(cast.alice).get("log/export/").getvalue()
    gm = Api(imported(cast.outsider, archive(cast.gm)))
    ok(gm.act("roll", expression="2d6"))
    ok(gm.act("undo", seq=hurt, reason="Before the move"))
    assert (ok(gm.get(f"characters/{id}/"))["life"]["current"], cast.sheet(id).life) == (9, 5)
    chain = verify(io.BytesIO(gm.get("log/export/").getvalue()), io.BytesIO(older))
    assert (chain.markers, chain.drawn, chain.compared) == (1, 2, hurt)


def test_a_seat_goes_only_to_whoever_is_invited_to_it(cast):
    id = cast.add(name="Ash")
    secret = cast.do("note", text="Psst", by=cast.alice, visibility="private").seq
    member = imported(cast.outsider, archive(cast.gm))
    gm, alice = Api(member), Api(cast.alice, member.campaign)
    claimed = {seat["name"]: seat["claimed"] for seat in ok(gm.get("members/"))["results"]}
    assert claimed == {"morgan": False, "alice": False, "bob": False, "sam": False, "olive": True}
    assert alice.get("").status_code == 404

    ok(alice.post(f"/invites/{ok(gm.post('invites/', {'seat': str(cast.alice.key)}), 201)['code']}/accept/"))
    assert ok(alice.get(f"log/{secret}/"))["text"] == "alice: Psst"
    ok(alice.act("check", character=id, attribute="agility"))


def test_a_username_means_the_account_and_not_the_empty_seat_of_that_name(cast):
    member = imported(cast.outsider, archive(cast.gm))
    gm, alice = Api(member), Api(cast.alice, member.campaign)
    ok(alice.post(f"/invites/{ok(gm.post('invites/'), 201)['code']}/accept/"))
    id = ok(gm.post("characters/", {"name": "Ash", "owner": "alice"}), 201)["id"]
    ok(alice.act("check", character=id, attribute="agility"))


def test_the_exporters_notes_and_bestiary_travel_and_nobody_elses_notes_do(any_cast):
    id = any_cast.add(name="Ash")
    save_notes(any_cast.gm, id, "Cursed")
    save_notes(any_cast.alice, id, "Dear diary")
    for name in ("Orc", "Troll"):
        save_creature(gm=any_cast.gm, data={"name": name})
    there = Cast(any_cast.campaign.system, "2")
    own = save_creature(gm=there.gm, data={"name": "ORC"})
    text = archive(any_cast.gm)
    assert b"diary" not in text
    gm = imported(there.gm.user, text, "?take_seat=true")
    assert (gm.key, gm.name, read_notes(gm, id)) == (any_cast.gm.key, "morgan2", "Cursed")
    assert [(c.key, c == own) for c in creatures_of(gm)] == [("orc", True), ("troll", False)]


@pytest.mark.parametrize("name", NAMES)
def test_names_survive(cast, name):
    ok(Api(cast.gm).send("PATCH", "", {"name": name}))
    Member.objects.filter(pk=cast.bob.pk).update(name=name)
    id = cast.add(name=name)
    campaign = imported(cast.outsider, archive(cast.gm)).campaign
    names = {campaign.name, campaign.members.get(key=cast.bob.key).name}
    assert names | {load_state(campaign).sheets[id].name} == {name}


def test_an_archive_that_windows_has_saved_still_imports(cast):
    text = codecs.BOM_UTF8 + archive(cast.gm).replace(b"\n", b"\r\n") + b"\r\n"
    assert imported(cast.outsider, text).campaign.name == "The Vale"


def source(api, id):
    return resolve(api.get(f"/characters/{id}/")["Content-Location"]).kwargs["campaign_id"]


def test_a_copy_on_the_same_site_answers_for_a_sheet_once_the_original_is_archived(cast):
    id, api = cast.add(name="Ash"), Api(cast.gm)
    copy = imported(cast.gm.user, archive(cast.gm))
    assert source(api, id) == cast.campaign.id
    ok(api.send("PATCH", "", {"archived": True}))
    assert source(api, id) == copy.campaign_id
    assert source(Api(cast.alice), id) == cast.campaign.id


def test_a_monster_that_is_hidden_in_one_copy_is_found_in_the_other(cast):
    id = cast.spawn(written={"name": "Lurker"}, hidden=True)
    hidden, unknown = (ok(Api(cast.alice).get(f"/characters/{each}/"), 404) for each in (id, cast.gm.key))
    assert hidden == unknown
    copy = imported(cast.alice.user, archive(cast.gm))
    assert source(Api(cast.alice), id) == copy.campaign_id


def test_a_name_whose_key_is_far_longer_than_itself_survives(cast):
    id = cast.add(name="Ash", items=[{"name": "\ufdfa" * 60}])
    copy = imported(cast.outsider, archive(cast.gm))
    assert load_state(copy.campaign).sheets[id] == cast.sheet(id)


def test_others_may_write_between_the_batches_of_an_import(cast, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2)
    for _ in range(5):
        cast.do("roll", expression="1d6")
    text, turns = archive(cast.gm), []

    def note_turn():
        turns.append(Entry.objects.exclude(campaign=cast.campaign).count())
        assert not Member.objects.filter(user=cast.outsider).exists()
        return write_turn()

    monkeypatch.setattr("campaigns.archive.turns.write_turn", note_turn)
    imported(cast.outsider, text)
    assert sorted(set(turns)) == [0, 2, 4]


def test_an_import_that_fails_at_its_last_step_leaves_nothing(cast, monkeypatch):
    save_creature(gm=cast.gm, data={"name": "Orc"})
    monkeypatch.setattr(bestiary, "MAX_CREATURES", 0)
    assert "A bestiary holds at most" in refused(import_archive(cast.outsider, archive(cast.gm)))
    assert [model.objects.count() for model in (Campaign, Member, Entry)] == [1, 4, 1]
