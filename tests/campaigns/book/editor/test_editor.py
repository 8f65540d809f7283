"""The editor as a plain form: writing, clashing, and losing nothing."""

import re
from html.parser import HTMLParser

import pytest
from django.urls import reverse

from campaigns.book.service import delete_page
from campaigns.models import Member, Page, Role
from tests.support.book import change, write


class Fields(HTMLParser):
    """What a browser would send of a page's forms."""

    def __init__(self, html):
        super().__init__()
        self.sent, self._select, self._area = {}, None, None
        self.feed(html.partition('id="editor"')[2].partition("</form>")[0])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "textarea" and name:
            self._area, self.sent[name] = name, ""
        elif tag == "select":
            self._select = name
        elif tag == "option" and ("selected" in attrs or self._select not in self.sent):
            self.sent[self._select] = attrs["value"]
        elif tag == "input" and attrs["type"] in ("radio", "checkbox"):
            if "checked" in attrs:
                self.sent.setdefault(name, []).append(attrs.get("value", "on"))
        elif tag == "input" and name:
            self.sent[name] = attrs.get("value", "")

    def handle_data(self, data):
        if self._area:
            self.sent[self._area] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._area = None


class Editor:
    """One open tab."""

    def __init__(self, cast, who, page=None, **query):
        self.client = cast.client(who)
        route, keys = ("book-edit", [page.key]) if page else ("book-new", [])
        self.url = reverse(route, args=[cast.campaign.id, *keys])
        self.html = self.client.get(self.url, query).text
        self.fields = Fields(self.html).sent

    def save(self, **typed):
        reply = self.client.post(self.url, self.fields | typed)
        if reply.status_code != 302:
            self.html, self.fields = reply.text, Fields(reply.text).sent
        return reply.status_code


def now(page):
    return Page.objects.get(pk=page.pk)


def make(member, role):
    Member.objects.filter(pk=member.pk).update(role=role)


def test_a_gms_page_starts_private_and_a_double_tap_writes_it_once(cast):
    editor = Editor(cast, cast.gm)
    for _ in range(2):
        assert editor.save(title=" Inn ", text="a\r\nb", secret="c", kind="quest", state="done") == 302
    page = Page.objects.get()
    assert (page.title, page.text, page.secret, page.state) == ("Inn", "a\nb", "c", "done")
    assert (page.for_everyone, page.audience, page.shared) == (False, "", False)


def test_the_partys_notes_are_begun_in_one_step_and_another_player_adds_to_them(cast):
    assert Editor(cast, cast.alice, kind="party").save(text="Rope") == 302
    page = Page.objects.get()
    change(cast.gm, page, secret="xsecret")
    bob = Editor(cast, cast.bob, page)
    assert "xsecret" not in bob.html
    assert bob.save(text="Rope\r\nOil") == 302
    assert (now(page).text, now(page).secret, now(page).shared) == ("Rope\nOil", "xsecret", True)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"title": " "}, "This is required."),
        ({"title": "x" * 201}, "Use at most 200 characters."),
        ({"readers": "chosen"}, "Choose at least one reader."),
        ({"secret": "a\x00"}, "U+0000"),
        ({"secret": "> " * 50 + "deep"}, "quotes 39"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(cast, typed, said):
    editor = Editor(cast, cast.gm, write(cast.gm, "Inn"))
    assert editor.save(text="Kept", **typed) == 400
    assert (said in editor.html, editor.fields["text"], Page.objects.get().text) == (True, "Kept", "")


def test_a_preview_saves_nothing(cast):
    editor = Editor(cast, cast.gm)
    assert editor.save(text="**Ale**", preview="") == 200
    assert ("<strong>Ale</strong>" in editor.html, Page.objects.count()) == (True, 0)


def test_two_people_who_change_different_lines_both_keep_theirs(cast):
    page = write(cast.gm, "Loot", "Rope\nOil", readers="everyone", shared=True)
    alice, gm = Editor(cast, cast.alice, page), Editor(cast, cast.gm, page)
    assert gm.save(title="Our loot", text="Silk rope\r\nOil", secret="Cursed") == 302
    assert alice.save(text="Rope\r\nOil\r\nGem") == 302
    assert (now(page).title, now(page).text, now(page).secret) == (
        "Our loot",
        "Silk rope\nOil\nGem",
        "Cursed",
    )


def test_two_changes_to_one_line_are_both_shown_and_can_then_be_saved(cast):
    page = write(cast.alice, "Loot", "Rope", shared=True)
    bob = Editor(cast, cast.bob, page)
    change(cast.alice, page, text="Silk rope")
    assert bob.save(text="Long rope") == 409
    assert bob.fields["text"].splitlines()[1::2] == ["Silk rope", "Long rope"]
    assert now(page).text == "Silk rope"
    assert (bob.save(text="Long silk rope"), now(page).text) == (302, "Long silk rope")


def test_a_stale_form_never_shares_a_page_again(cast):
    page = write(cast.gm, "Map", readers=[str(cast.alice.key)], shared=True)
    typing, sharing = Editor(cast, cast.gm, page), Editor(cast, cast.gm, page)
    change(cast.gm, page, readers="gms", shared=False)
    assert typing.save(text="North") == 302
    assert sharing.save(chosen=[cast.alice.key, cast.bob.key]) == 409
    assert sharing.save() == 302
    assert (now(page).text, now(page).audience, now(page).shared) == ("North", "", False)


def test_text_written_for_few_is_held_back_if_the_page_was_opened_meanwhile(cast):
    page = write(cast.gm, "Mayor")
    editor = Editor(cast, cast.gm, page)
    change(cast.gm, page, readers="everyone")
    assert (editor.save(text="A vampire"), now(page).text) == (409, "")
    assert (editor.fields["text"], editor.fields["readers"]) == ("A vampire", ["everyone"])


def test_a_deleted_page_and_a_closed_one_give_the_text_back_alike_to_be_saved_privately(cast):
    said = []
    for deleted in (True, False):
        page = write(cast.gm, "Loot", readers="everyone", shared=True)
        editor = Editor(cast, cast.alice, page)
        if deleted:
            delete_page(user=cast.gm.user, campaign_id=cast.campaign.id, key=page.key)
        else:
            change(cast.gm, page, readers="gms", title="Renamed")
        assert (editor.save(text="Kept"), editor.fields["text"]) == (404, "Kept")
        said.append(editor.html.partition("Not saved.")[2].partition("</p>")[0])
    assert said[0] == said[1] != ""
    editor.url = reverse("book-new", args=[cast.campaign.id])
    assert editor.save(rescue="") == 302
    assert Page.objects.filter(text="Kept", owner=cast.alice, for_everyone=False).count() == 1


def test_a_change_of_role_loses_no_text_and_no_secret_part(cast):
    page = write(cast.gm, "Loot", "Rope", secret="Cursed", readers="everyone", shared=True)
    gm, alice, bob = (Editor(cast, who, page) for who in (cast.gm, cast.alice, cast.bob))
    make(cast.gm, Role.PLAYER), make(cast.alice, Role.GM), make(cast.bob, Role.SPECTATOR)
    assert (bob.save(text="Kept"), bob.fields["text"]) == (403, "Kept")
    assert (gm.save(secret="Twice cursed"), "Twice cursed" in gm.html) == (403, True)
    assert (alice.save(title=""), alice.save(title="Haul")) == (400, 302)
    assert (now(page).title, now(page).secret, now(page).for_everyone) == ("Haul", "Cursed", True)


def test_going_back_makes_a_new_version_and_leaves_the_readers(cast):
    page = write(cast.gm, "Inn", "Old", readers="everyone")
    change(cast.gm, page, title="Ruin", text="New", readers="gms")
    assert Editor(cast, cast.gm, page, **{"from": 1}).save() == 302
    assert (now(page).title, now(page).text, now(page).for_everyone) == ("Inn", "Old", False)
    assert page.versions.count() == 3


def test_a_player_sees_what_changed_but_for_what_is_hidden(cast):
    page = write(cast.gm, "xfirst", "xdraft")
    change(cast.gm, page, title="Inn", text="Good ale", readers="everyone")
    change(cast.gm, page, secret="xsecret")
    change(cast.gm, page, text="Sour ale [[xhidden|here]]", readers=[str(cast.alice.key), str(cast.bob.key)])
    client = cast.client(cast.alice)
    first, second, third = (
        client.get(reverse("book-version", args=[cast.campaign.id, page.key, n])) for n in (1, 2, 3)
    )
    assert "<del>Good</del><ins>Sour</ins>" in second.text
    assert third.status_code == 404
    for hidden in ("xfirst", "xdraft", "xsecret", "xhidden", "bob"):
        assert hidden not in first.text + second.text


def test_a_deleted_page_is_brought_back_from_the_bin(cast):
    page, client = write(cast.alice, "Diary"), cast.client(cast.alice)
    in_bin = client.post(reverse("book-delete", args=[cast.campaign.id, page.key]), follow=True)
    assert "Bring back Diary" in in_bin.text
    assert "Diary" not in cast.client(cast.bob).get(reverse("book-bin", args=[cast.campaign.id])).text
    client.post(reverse("book-restore", args=[cast.campaign.id, page.key]))
    assert now(page).deleted is None


def test_completion_offers_only_what_the_writer_may_open(cast):
    write(cast.gm, "Old Ashford [ruin]", readers="everyone")
    write(cast.gm, "Ashes")
    cast.add(name="Ásh")
    cast.spawn(written={"name": "Ash wraith"}, hidden=True)

    def offered(who):
        reply = cast.client(who).get(reverse("book-names", args=[cast.campaign.id]), {"q": "ASH"})
        return [each["label"] for each in reply.json()["results"]]

    assert offered(cast.bob) == ["Ásh", "Old Ashford ruin"]
    assert offered(cast.gm) == ["Ásh", "Ash wraith", "Ashes", "Old Ashford ruin"]


def test_a_sheet_lists_the_pages_that_link_to_it_and_its_reader_may_open(cast):
    id = cast.add(name="Ash")
    write(cast.gm, "Plot", "[[Ash]]")
    write(cast.bob, "Diary", "[[Ash]]")
    html = cast.client(cast.alice).get(reverse("character-mentions", args=[cast.campaign.id, id])).text
    assert ("Diary" in html, "Plot" in html) == (True, False)


def test_a_draft_key_is_one_members_own_and_outlasts_the_sites_secret_key(cast, settings):
    def draft_key(who):
        return re.search(r'data-draft-key="([0-9a-f]{64})"', Editor(cast, who).html)[1]

    # As after an upgrade, which gives every row one default.
    Member.objects.update(draft_secret=cast.gm.draft_secret)
    before = draft_key(cast.alice)
    assert draft_key(cast.bob) != before
    # As after a restore into a new data folder.
    settings.SECRET_KEY = "another secret key, of more than thirty-two characters"
    assert draft_key(cast.alice) == before


def test_a_new_pages_draft_is_not_saved_twice_unasked(cast):
    for _ in range(2):
        assert Editor(cast, cast.gm).save(title="Inn", _new="abc") == 302
    editor = Editor(cast, cast.gm)
    assert editor.save(title="Inn", text="More", _new="abc") == 409
    assert "already saved from this draft" in editor.html
    assert Page.objects.count() == 1
    assert editor.save() == 302
    assert sorted(page.text for page in Page.objects.all()) == ["", "More"]
