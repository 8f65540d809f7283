"""Writing and reading pages, and who may."""

import pytest

from campaigns.members.roles import change_role
from campaigns.models import Page, PageVersion
from tests.support.api_client import Api, ok, refused
from tests.support.book import change, write


def titles(member, **query):
    return [page["title"] for page in ok(Api(member).get("pages/", **query))["results"]]


def patch(member, page, **data):
    return Api(member).send("PATCH", f"pages/{page.key}/", data)


def test_a_gms_page_starts_private_and_a_players_does_not(cast):
    plot = ok(Api(cast.gm).post("pages/", {"title": "Plot", "text": "A *twist*."}), 201)
    diary = ok(Api(cast.alice).post("pages/", {"title": "Diary", "text": "Rain."}), 201)
    assert (plot["readers"], plot["version"], plot["html"]) == ("gms", 1, "<p>A <em>twist</em>.</p>\n")
    assert diary["readers"] == "everyone"
    assert titles(cast.gm) == ["Diary", "Plot"]
    assert titles(cast.bob) == titles(cast.spectator) == ["Diary"]
    assert Api(cast.alice).get(f"pages/{plot['id']}/").status_code == 404


def test_a_chosen_reader_gets_neither_the_secret_nor_the_other_readers(cast):
    readers = [str(cast.alice.key).upper(), str(cast.spectator.key)]
    page = write(cast.gm, "Letter", "Come at dusk.", secret="It is forged.", readers=readers)
    read = ok(Api(cast.alice).get(f"pages/{page.key}/"))
    assert read["readers"] == [str(cast.alice.key)]
    assert "forged" not in str(read)
    assert "secret" not in read
    assert ok(Api(cast.gm).get(f"pages/{page.key}/"))["secret_html"] == "<p>It is forged.</p>\n"
    assert titles(cast.bob) == []


def test_a_player_keeps_reading_a_page_that_they_gave_to_the_gms(cast):
    write(cast.alice, "My past", readers="gms")
    assert (titles(cast.alice), titles(cast.gm), titles(cast.bob)) == (["My past"], ["My past"], [])


def test_a_gm_who_becomes_a_player_loses_the_gms_pages(cast):
    write(cast.gm, "Plot")
    change_role(user=cast.gm.user, campaign_id=cast.campaign.id, key=cast.bob.key, role="gm")
    change_role(user=cast.bob.user, campaign_id=cast.campaign.id, key=cast.gm.key, role="player")
    assert (titles(cast.gm), titles(cast.bob)) == ([], ["Plot"])


def test_the_party_edits_shared_notes_but_only_their_owner_chooses_readers(cast):
    page = write(cast.alice, "Clues", "A key.", shared=True)
    assert ok(patch(cast.bob, page, version=1, text="A key. A map.", readers="everyone"))["version"] == 2
    assert "chooses who reads" in refused(patch(cast.bob, page, version=2, readers="gms"), 403)
    assert "secret part" in refused(patch(cast.bob, page, version=2, secret=""), 403)
    assert "can delete it" in refused(Api(cast.bob).send("DELETE", f"pages/{page.key}/"), 403)
    assert patch(cast.spectator, page, version=2, text="").status_code == 403


def test_a_change_to_an_old_version_is_refused_and_changes_nothing(cast):
    page = write(cast.gm, "Inn", "Warm.")
    change(cast.gm, page, text="Cold.")
    assert "now at version 2" in refused(patch(cast.gm, page, version=1, text="Damp."), 409)
    assert "version" in ok(patch(cast.gm, page, text="Damp."), 400)["errors"]
    assert Page.objects.get().text == "Cold."


def test_saving_no_change_makes_no_version(cast):
    page = write(cast.gm, "Inn", "Warm.\nDry.")
    assert ok(patch(cast.gm, page, version=1, text="\ufeffWarm.\r\nDry.\r\n"))["version"] == 1


def test_a_player_knows_only_the_versions_that_they_could_read(cast):
    page = write(cast.gm, "The traitor", "He did it.")
    change(cast.gm, page, title="The mayor", text="A kind man.", readers="everyone")
    change(cast.gm, page, secret="He did it.")
    change(cast.gm, page, text="A kind old man.")
    api = Api(cast.alice)
    listed = ok(api.get(f"pages/{page.key}/versions/"))["results"]
    assert [(each["version"], each["title"]) for each in listed] == [(1, "The mayor"), (2, "The mayor")]
    assert ok(api.get(f"pages/{page.key}/versions/1/"))["text"] == "A kind man."
    assert "did it" not in str(ok(api.get(f"pages/{page.key}/versions/2/")))
    assert api.get(f"pages/{page.key}/versions/3/").status_code == 404
    assert ok(Api(cast.gm).get(f"pages/{page.key}/versions/1/"))["text"] == "He did it."


def test_a_change_to_the_secret_does_not_get_in_a_players_way(cast):
    page = write(cast.alice, "Diary", "Rain.")
    change(cast.gm, page, secret="She is watched.")
    assert ok(patch(cast.alice, page, version=1, text="Sun."))["version"] == 2
    assert Page.objects.get().secret == "She is watched."


def test_a_deleted_page_comes_back_whole(cast):
    page = write(cast.gm, "Inn", "Warm.", readers="everyone")
    assert Api(cast.gm).send("DELETE", f"pages/{page.key}/").status_code == 204
    assert titles(cast.gm) == titles(cast.alice) == titles(cast.alice, deleted="true") == []
    assert titles(cast.gm, deleted="true") == ["Inn"]
    assert Api(cast.alice).post(f"pages/{page.key}/restore/").status_code == 404
    assert ok(Api(cast.gm).post(f"pages/{page.key}/restore/"))["text"] == "Warm."
    assert titles(cast.alice) == ["Inn"]


def test_a_list_that_is_pasted_with_a_margin_keeps_its_shape(cast):
    assert write(cast.gm, "Inn", "  - Ale\r\n\r\n  - Stew\r\n    - Eel").text == "- Ale\n\n- Stew\n  - Eel"


def test_only_a_quest_has_a_state(cast):
    quest = write(cast.gm, "Find the bell", kind=" Quest ")
    assert (quest.state, change(cast.gm, quest, state="Done").state) == ("open", "done")
    assert refused(patch(cast.gm, quest, version=2, kind="note", state="done")) == "Only a quest has a state."


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"title": " \u200b"}, "This is required."),
        ({"text": "a" * 200_001}, "Use at most 200,000 characters."),
        ({"text": "a\x00"}, "This holds a character that can't be stored (U+0000)."),
        ({"readers": "players"}, "Give gms, everyone, or a list of members' keys."),
        ({"readers": ["alice"]}, "One of these readers is not a member of this campaign."),
        ({"text": "> " * 60 + "deep"}, "Lists can nest 20 deep, and quotes 39."),
        ({"secret": "[[a]] " * 2001}, "A page can hold at most 2,000 links and pictures. Split it in two."),
    ],
    ids=["title", "long", "null", "readers", "stranger", "deep", "links"],
)
def test_bad_input_is_refused_with_its_cause(cast, data, message):
    assert refused(Api(cast.gm).post("pages/", {"title": "Inn", **data})) == message
    assert not Page.objects.exists()


def test_each_member_has_a_quota_of_their_own(cast, settings):
    settings.BOOK_QUOTA_BYTES = 100
    page = write(cast.gm, "Inn", "a" * 60)
    assert "ask the site's host" in refused(patch(cast.gm, page, version=1, text="b" * 60))
    assert (Page.objects.get().text, PageVersion.objects.count()) == ("a" * 60, 1)
    assert write(cast.alice, "Diary", "a" * 60).pk


def test_the_longest_page_fits_in_a_request_in_any_script(cast):
    page = ok(Api(cast.gm).post("pages/", {"title": "Runes", "text": "龍" * 200_000}), 201)
    assert len(page["text"]) == 200_000


def test_a_page_sent_again_with_its_key_is_written_once(cast):
    def send(member, title):
        return Api(member).post("pages/", {"title": title}, **{"Idempotency-Key": "one"})

    first = ok(send(cast.gm, "Plot"), 201)
    assert ok(send(cast.gm, "Plot"), 201) == first
    assert "already used" in refused(send(cast.gm, "Twist"), 409)
    ok(send(cast.alice, "Diary"), 201)
    assert titles(cast.gm) == ["Diary", "Plot"]


def test_a_showing_sent_again_with_its_key_does_not_open_the_page_again(cast):
    page, gm, once = write(cast.gm, "Letter"), Api(cast.gm), {"Idempotency-Key": "one"}
    first = ok(gm.post(f"pages/{page.key}/show/", {"to": "everyone"}, **once))
    change(cast.gm, page, readers="gms")
    assert ok(gm.post(f"pages/{page.key}/show/", {"to": "everyone"}, **once)) == first
    refused(gm.post(f"pages/{page.key}/show/", {"to": [str(cast.bob.key)]}, **once), 409)
    assert (titles(cast.bob), cast.log()[-1].seq) == ([], first["seq"])


def test_pages_are_listed_by_kind_in_any_case(cast):
    write(cast.gm, "Mayor", kind="person")
    write(cast.gm, "Plot")
    assert titles(cast.gm, kind="Person") == ["Mayor"]
