"""Private notes on the sheet."""

from characters.notes import read_notes
from tests.support.page_reading import HTMX, Page


def save(reader, character, page, text, **more):
    data = {"seen": page.fields["seen"], "text": text, **more}
    return Page(reader.client.post(reader.url("character-notes", character), data, headers=HTMX))


def test_a_note_from_an_older_page_leaves_damage_alone_and_is_not_logged(cast, alice, brin):
    older = alice.table()
    last = cast.do("damage", character=brin, points=3).seq
    assert "Saved." in save(alice, brin, older, "Owes\r\nthe miller").text
    assert (cast.sheet(brin).life, read_notes(cast.alice, brin)) == (9, "Owes\nthe miller")
    assert cast.log()[-1].seq == last


def test_notes_changed_on_another_page_are_not_lost(cast, alice, brin):
    phone, laptop = alice.table(), alice.table()
    saved = save(alice, brin, phone, "From the phone")
    clash = save(alice, brin, laptop, "From the laptop")
    assert "From the phone" in clash.text
    assert (clash.fields["text"], read_notes(cast.alice, brin)) == (["From the laptop"], "From the phone")
    save(alice, brin, clash, "From both", over=saved.fields["seen"])
    assert read_notes(cast.alice, brin) == "From both"


def test_notes_past_the_limit_are_given_back(cast, alice, brin):
    page = save(alice, brin, alice.table(), "x" * 20_001)
    assert "Use at most 20,000 characters." in page.text
    assert (page.fields["text"], read_notes(cast.alice, brin)) == (["x" * 20_001], "")


def test_notes_are_for_whoever_controls_the_sheet(bob, brin):
    assert bob.client.post(bob.url("character-notes", brin), {"text": "Mine"}).status_code == 403
