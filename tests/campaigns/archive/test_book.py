"""The book in a campaign archive."""

from base64 import b64encode

import pytest
from django.apps import apps
from django.conf import settings as site
from django.db.models import ForeignKey

from campaigns.archive import importing
from campaigns.archive.exporting import archive_chunks
from campaigns.book.pictures.storage import picture_bytes
from campaigns.book.quota import book_limit
from campaigns.manage.erasing import delete_campaign
from campaigns.models import Campaign, Picture
from campaigns.review.nights.service import start_night
from campaigns.review.nights.story import begin_story
from iridium_site.accounts.closing import close_account
from tests.campaigns.archive.test_archive import imported
from tests.campaigns.archive.test_bad_archives import STRANGER, drop, rejection
from tests.support.api_client import Api, ok, refused
from tests.support.book import write
from tests.support.files import all_of, archive, lines_of
from tests.support.folders import fill_book
from tests.support.pictures import CAMERA, photo

# Each table of the book, and how its rows find their campaign. Every column of these is compared.
BOOK = {
    "campaigns.Page": "campaign",
    "campaigns.PageVersion": "page__campaign",
    "campaigns.PageWords": "page__campaign",
    "campaigns.PageRead": "page__campaign",
    "campaigns.PageLink": "page__campaign",
    "campaigns.LinkTarget": "link__page__campaign",
    "campaigns.Picture": "campaign",
    "campaigns.PictureFile": "picture__campaign",
    "campaigns.PagePicture": "page__campaign",
    "campaigns.Portrait": "campaign",
}
# `test_archive.py` compares these.
CARRIED_WITH_THE_LOG = {
    *(
        f"campaigns.{name}"
        for name in ("Campaign", "Member", "Head", "Entry", "Concern", "Reveal", "Undo", "Tallies")
    ),
    *(
        f"characters.{name}"
        for name in ("Character", "Score", "Experience", "AlignmentPoints", "Skill", "Item")
    ),
    *("characters.TableState", "characters.Notes", "characters.Creature"),
}
LEFT_OUT = {
    "campaigns.Invite": "It would let someone in.",
    "campaigns.Webhook": "It is a credential.",
    "campaigns.Addressee": "It only says what has yet to pop up on a screen. The entry is in the log.",
    "campaigns.Pace": "It is an account's rate limit.",
}
# What stands for a row that another one names.
NAMED_BY = {"Member": "key", "Page": "key", "Picture": "key", "PageVersion": "number", "PageLink": "label"}


def book_rows(campaign):
    found = {}
    for label, lookup in BOOK.items():
        model = apps.get_model(label)
        columns = [
            f"{field.name}__{NAMED_BY[field.related_model.__name__]}"
            if isinstance(field, ForeignKey)
            else field.name
            for field in model._meta.fields
            if field.name not in ("id", "campaign")
        ]
        order = ("page", "number") if label == "campaigns.PageVersion" else ("pk",)
        found[label] = list(model.objects.filter(**{lookup: campaign}).order_by(*order).values(*columns))
    return found


def count_all():
    return {label: apps.get_model(label).objects.count() for label in BOOK}


@pytest.fixture
def book(cast):
    fill_book(cast)
    return cast


def test_every_table_of_a_campaign_is_carried_or_is_left_out_for_a_reason():
    """A new model needs its lines in `campaigns/archive/book/`, a row in `fill_book`, and a place in BOOK."""
    tables = {
        model._meta.label
        for model in apps.get_models()
        if model._meta.app_label in ("campaigns", "characters")
    }
    assert tables == BOOK.keys() | CARRIED_WITH_THE_LOG | LEFT_OUT.keys()


def test_a_copy_has_every_row_of_the_book(book, monkeypatch):
    monkeypatch.setattr("campaigns.archive.book.exporting.PIECE_BYTES", 10)
    monkeypatch.setattr("campaigns.archive.book.exporting.VERSIONS_AT_ONCE", 1)
    before, text = book_rows(book.campaign), archive(book.gm)
    assert all(before.values())
    assert lines_of(text)[0]["version"] == 2
    assert book_rows(imported(book.outsider, text).campaign) == before


def test_a_label_or_a_nights_name_that_cannot_be_seen_spoils_no_archive(cast):
    as_gm = {"user": cast.gm.user, "campaign_id": cast.campaign.id}
    write(cast.alice, "Diary", "[[\u200b]]")
    begin_story(**as_gm, seq=start_night(**as_gm, name="\u200b").seq)
    copy = imported(cast.outsider, archive(cast.gm)).campaign
    assert book_rows(copy) == book_rows(cast.campaign)


def test_the_book_is_as_it_stood_when_the_download_began_less_deleted_pictures(book):
    chunks = archive_chunks(book.gm)
    first = next(chunks)
    write(book.gm, "Later", "[[Inn]]")
    Picture.objects.filter(name="map.png").delete()
    copy = imported(book.outsider, first + b"".join(chunks)).campaign
    assert (copy.pages.count(), copy.pages.filter(title="Later").count(), copy.pictures.count()) == (5, 0, 3)


def first(kind, /, **changes):
    return lambda lines: all_of(lines, kind)[0].update(changes)


def with_picture(data):
    def put(lines):
        next(line for line in lines if "piece" in line)["piece"] = b64encode(data).decode()

    return put


def repeat(kind):
    return lambda lines: lines.insert(-1, {kind: all_of(lines, kind)[0]})


SPOILED = [
    ("lacks some of its versions", lambda lines: drop(lines, "page_version")),
    ("lacks some of its pieces", first("picture", pieces=2)),
    ("belongs to no page", repeat("page_version")),
    ("belongs to no picture", repeat("piece")),
    ("repeats one of the pages", repeat("page")),
    ("repeats one of the pictures", repeat("picture")),
    ("repeats the sheet or the picture", repeat("portrait")),
    ("names a member", first("page", owner=STRANGER)),
    ("names a member", first("page_version", editor=STRANGER)),
    ("names a member", first("page_version", audience=[STRANGER])),
    ("names a member", first("link", writer=STRANGER)),
    ("names a member", first("reading", reader=STRANGER)),
    ("names a member", first("picture", uploader=STRANGER)),
    ("names a page", first("link", targets=[{"page": STRANGER}])),
    ("names a page", first("holding", page=STRANGER)),
    ("names a picture", first("portrait", picture=STRANGER)),
    ("names a version", first("reading", version=9)),
    ("either a page or a character", first("link", targets=[{}])),
    ("A quest has a state", first("page_version", kind="quest")),
    ("U+0000", first("page_version", text="a\0b")),
    (", at: ", first("page_version", at="0001-01-01T00:00:00+10:00")),
    ("quotes 39", lambda lines: all_of(lines, "page_version")[-1].update(text=">" * 99 + " deep")),
    ("base64", lambda lines: next(line for line in lines if "piece" in line).update(piece=7)),
    ("SVG", with_picture(b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>')),
]


def test_a_spoiled_book_imports_nothing(book):
    text = archive(book.gm)
    for reason, spoil in SPOILED:
        lines = lines_of(text)
        spoil(lines)
        assert reason in rejection(book, lines)


def test_a_photo_put_into_an_archive_is_encoded_anew(book):
    lines = lines_of(archive(book.gm))
    with_picture(photo())(lines)
    stored = picture_bytes(imported(book.outsider, lines).campaign.pictures.earliest("pk"))
    assert (stored[8:12], CAMERA.encode() in stored) == (b"WEBP", False)


def test_a_book_too_large_for_the_site_is_refused(book, settings):
    text = archive(book.gm)
    settings.BOOK_QUOTA_BYTES = 50
    assert "larger than the 0 MB that a campaign can keep" in rejection(book, text)


def test_by_default_the_archive_of_a_full_book_can_be_uploaded():
    assert book_limit() * 4 // 3 + 100 * 2**20 <= site.MAX_UPLOAD_BYTES


def test_the_members_together_can_fill_only_three_quotas(cast, settings):
    settings.BOOK_QUOTA_BYTES = 100
    cast.spectator.role = "player"
    cast.spectator.save()
    for member in (cast.alice, cast.bob, cast.spectator):
        write(member, "A", "x" * 89)
    write(cast.gm, "A", "x" * 29)
    assert "in all" in refused(Api(cast.gm).post("pages/", {"title": "B", "text": ""}))


def test_a_failed_import_and_an_erased_campaign_leave_nothing_of_the_book(book, monkeypatch):
    before, text = count_all(), archive(book.gm)
    monkeypatch.setattr(importing, "_open_to", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        imported(book.outsider, text)
    assert (count_all(), Campaign.objects.count()) == (before, 1)
    delete_campaign(book.campaign)
    assert set(count_all().values()) == {0}


def test_what_a_closed_account_wrote_stays_in_the_book(book):
    before = book_rows(book.campaign)
    close_account(book.alice.user)
    assert book_rows(book.campaign) == before
    assert "inn" in [page["title"] for page in ok(Api(book.bob).get("pages/"))["results"]]
