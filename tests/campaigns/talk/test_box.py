import pytest
from django.urls import reverse

from campaigns.models import Role
from tests.campaigns.archive.test_archive import imported
from tests.support.api_client import Api, ok, refused
from tests.support.book import write
from tests.support.campaign_pages import get
from tests.support.factories import MemberFactory
from tests.support.files import archive


def say(cast, who, text="Run", hearers=("everyone",), **more):
    data = {"text": text, "hearers": [str(getattr(each, "key", each)) for each in hearers], **more}
    url = reverse("say", args=[cast.campaign.id])
    return cast.client(who).post(url, data, headers={"HX-Request": "true"})


def readers(cast):
    everyone = (cast.gm, cast.alice, cast.bob, cast.spectator)
    return [member.name for member in everyone if cast.log(member)[-1].body]


def test_each_choice_of_hearers_reaches_those_and_the_gms(cast):
    say(cast, cast.alice)
    assert readers(cast) == ["morgan", "alice", "bob", "sam"]
    say(cast, cast.alice, hearers=[cast.bob])
    assert readers(cast) == ["morgan", "alice", "bob"]
    say(cast, cast.alice, hearers=["gms"])
    assert readers(cast) == ["morgan", "alice"]
    say(cast, cast.gm, hearers=[cast.spectator])
    assert readers(cast) == ["morgan", "sam"]
    say(cast, cast.gm, hearers=["gms"])
    assert readers(cast) == ["morgan"]
    say(cast, cast.alice, "\ufeff /w Sam hello")
    assert readers(cast) == ["morgan", "alice", "sam"]


@pytest.mark.parametrize(
    ("text", "hearers", "words"),
    [
        ("Run", [], "Choose who hears"),
        ("Run", ["everyone", "gms"], "Choose who hears"),
        ("Run", ["someone"], "not in this campaign"),
        ("/w bbo Run", ["everyone"], "Nobody here is called"),
        ("/wbob Run", ["everyone"], "no command here"),
        ("\ufeff/msg bob Run", ["everyone"], "no command here"),
        ("R\0n", ["everyone"], "U+0000"),
        ("x" * 501, ["everyone"], "500"),
    ],
)
def test_what_is_in_doubt_is_not_sent(cast, text, hearers, words):
    entries = len(cast.log())
    reply = say(cast, cast.alice, text, hearers)
    assert reply["Iridium-Reply"] == "refused"
    assert words in reply.text
    assert len(cast.log()) == entries


def test_a_double_tap_whispers_once(cast):
    entries = len(cast.log())
    for _ in range(2):
        assert say(cast, cast.alice, hearers=[cast.bob], _token="once")["Iridium-Reply"] == "done"
    assert len(cast.log()) == entries + 1


def test_a_member_who_has_left_is_not_whispered_to_and_a_spectator_does_not_whisper(cast):
    gone = MemberFactory(campaign=cast.campaign, active=False)
    assert "has left" in refused(Api(cast.alice).act("note", text="Run", to=[str(gone.key)]), 400)
    refused(Api(cast.spectator).act("note", text="Run", to=[str(cast.bob.key)]), 403)


def test_the_entry_says_who_reads_it_and_offers_a_reply(cast):
    seq = ok(Api(cast.alice).act("note", text="<i>Run", to=[str(cast.bob.key)]))["seq"]
    html = get(cast, cast.bob, "entry-html", seq).text
    assert "<b>alice whispers to bob: </b>&lt;i&gt;Run" in html
    assert "Only alice, bob and the GMs read this." in html
    assert 'data-reply="{},{}"'.format(*sorted([str(cast.alice.key), str(cast.bob.key)])) in html


def test_a_gm_is_offered_names_and_a_hidden_one_leads_to_no_sheet(cast):
    cast.spawn(written={"name": "Lurker"}, hidden=True)
    orc = cast.spawn(written={"name": "Orc"})
    write(cast.gm, "The Baron", kind="person")
    say(cast, cast.gm, speaker="Old Tom")
    for name in ("Old Tom", "Lurker", "The Baron"):
        offered = [name in get(cast, who, "talk-choices").text for who in (cast.gm, cast.alice)]
        assert offered == [True, False]
    say(cast, cast.gm, speaker="Lurker")
    say(cast, cast.gm, speaker=" orc")
    unseen, seen = (each.body for each in cast.log(cast.alice)[-2:])
    assert (unseen.text, unseen.names) == ("Lurker (morgan): Run", {})
    assert (seen.text, seen.names) == ("Orc (morgan): Run", {orc: "Orc"})


def test_only_its_writer_reveals_a_whisper_even_by_way_of_its_undo(cast):
    whisper = cast.do("note", by=cast.alice, text="Run", to=[str(cast.bob.key)])
    assert ">Reveal<" not in get(cast, cast.gm, "entry-html", whisper.seq).text
    undo = cast.do("undo", seq=whisper.seq, reason="Out of turn")
    assert readers(cast) == ["morgan", "alice", "bob"]
    for seq in (whisper.seq, undo.seq):
        assert "nobody else can reveal it" in refused(Api(cast.gm).act("reveal", seq=seq), 400)

    own = cast.do("note", text="A dream", to=[str(cast.bob.key)])
    assert ">Reveal<" in get(cast, cast.gm, "entry-html", own.seq).text
    cast.do("reveal", seq=own.seq)
    html = get(cast, cast.alice, "entry-html", own.seq).text
    assert "A dream" in html
    assert "read this" not in html


def test_a_gm_reads_every_whisper_for_as_long_as_they_are_one(cast):
    cast.do("note", text="A dream", to=[str(cast.bob.key)])
    for role, reads in ((Role.GM, True), (Role.PLAYER, False)):
        cast.alice.role = role
        assert bool(cast.log(cast.alice)[-1].body) == reads


def test_an_imported_copy_keeps_its_whispers_and_has_no_whisper_for_an_empty_seat(cast):
    whisper = cast.do("note", by=cast.alice, text="/w bob Run")
    gm = imported(cast.outsider, archive(cast.gm))
    assert ok(Api(gm).get(f"log/{whisper.seq}/"))["result"] == whisper.body.result
    assert "Nobody here is called" in refused(Api(gm).act("note", text="/w bob Hello"), 400)
