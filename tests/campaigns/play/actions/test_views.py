"""The views for actions: taps, forms, tokens and real dice."""

import pytest
from django.contrib.messages import get_messages

from tests.support.page_reading import HTMX, Page


def tap(reader, action, query, **data):
    return reader.client.post(f"{reader.url('action', action)}?{query}", data, headers=HTMX)


def test_a_tap_rolls_and_shows_the_entry(cast, alice, brin):
    reply = tap(alice, "check", f"character={brin}&attribute=agility")
    entry = cast.log()[-1].body
    assert entry.result["target"] == 61
    assert entry.text in Page(reply).text


def test_a_double_tap_makes_one_award(cast, gm, brin):
    form, entries = gm.open("award-gold", **{"characters": brin}), len(cast.log())
    for _ in range(2):
        assert gm.send("award-gold", form, {"gold": "5", "_token": "once"}).kind == "done"
    assert (cast.sheet(brin).gold, len(cast.log())) == (25, entries + 1)
    assert gm.send("award-gold", form, {"gold": "6", "_token": "once"}).status == 409


def test_a_blind_check_tells_its_player_nothing(cast, alice, brin):
    reply = tap(alice, "check", f"character={brin}&attribute=agility", visibility="blind")
    assert Page(reply).text == "The dice are rolled behind the screen. Only the GM sees how they fell."
    assert not any(word in reply.text for word in ("success", "failure", "d100"))
    assert cast.log()[-1].body.text not in alice.table().text


def test_bad_input_is_told_beside_its_field_and_the_typing_stays(cast, alice, brin):
    entries = len(cast.log())
    page = alice.send(
        "damage", alice.open("damage", character=brin), {"points": "lots", "reason": "a <fall>"}
    )
    assert page.errors == {"points": "Enter a whole number."}
    assert (page.fields["points"], page.fields["reason"]) == (["lots"], ["a <fall>"])
    assert len(cast.log()) == entries


@pytest.mark.parametrize(("typed", "target"), [("−5", 56), (" +5 ", 66), ("１０", 71), ("10%", 71), ("", 61)])
def test_numbers_are_read_as_people_type_them(cast, alice, brin, typed, target):
    alice.send("check", alice.open("check", character=brin, attribute="agility"), {"modifier": typed})
    assert cast.log()[-1].body.result["target"] == target


def test_a_preview_follows_the_form_and_writes_nothing(cast, gm, brin):
    entries = len(cast.log())
    form = gm.open("award-alignment", characters=brin)
    page = gm.redraw("award-alignment", form, {"law": "3", "reason": "Oath"})
    assert "Brin: Law 4321 → 4324" in page.text
    assert len(cast.log()) == entries


def test_a_closed_choice_gives_its_reason(alice, brin):
    assert "Too little gold." in alice.open("buy", character=brin).text


def test_a_player_cannot_open_or_send_what_is_not_theirs(cast, bob, brin):
    for action, presets in (
        ("damage", {"character": brin, "points": 1}),
        ("undo", {"seq": 2, "reason": "x"}),
    ):
        assert bob.client.get(bob.url("action", action), presets, headers=HTMX).status_code == 403
        assert bob.post(action, presets).status_code == 403
    assert cast.sheet(brin).life == 12


@pytest.mark.parametrize(("tens", "units", "roll"), [("00", "2", 2), ("00", "0", 100), ("90", "0", 90)])
def test_real_percentile_dice(cast, gm, brin, tens, units, roll):
    asked = Page(tap(gm, "check", f"character={brin}&attribute=agility", _real="1"))
    assert "Roll percentile dice" in asked.text
    assert gm.send("check", asked, {"_tens": tens, "_units": units}).kind == "done"
    assert [(die.face, die.entered) for die in cast.log()[-1].body.dice] == [(roll, True)]


def test_real_dice_are_asked_for_one_at_a_time(cast, gm):
    page = Page(gm.post("roll", {"expression": "1d6 + 1d8", "_real": "on"}))
    assert "Roll a d6" in page.text
    page = gm.send("roll", page, {"_face": "7"})
    assert "from 1 to 6" in page.text
    page = gm.send("roll", page, {"_face": "4"})
    assert "Roll a d8" in page.text
    assert gm.send("roll", page, {"_face": "8"}).kind == "done"
    assert cast.log()[-1].body.result["total"] == 12


def test_real_dice_are_refused_to_a_player_unless_the_campaign_allows_them(cast, gm, alice):
    assert alice.post("roll", {"expression": "1d6", "_real": "on"}).status_code == 403
    gm.send("set-house-rules", gm.open("set-house-rules"), {"real_dice": "true"})
    assert "Roll a d6" in Page(alice.post("roll", {"expression": "1d6", "_real": "on"})).text


def test_an_edit_from_an_older_page_keeps_other_changes(cast, gm, brin):
    form = gm.open("edit", character=brin)
    cast.do("damage", character=brin, points=3)
    assert gm.send("edit", form, {form.entry("values", "gold"): "50", "reason": "Found"}).kind == "done"
    assert (cast.sheet(brin).life, cast.sheet(brin).gold) == (9, 50)


def test_an_edit_that_clashes_shows_both_values(cast, gm, brin):
    form = gm.open("edit", character=brin)
    life = form.entry("values", "life")
    cast.do("damage", character=brin, points=3)
    page = gm.send("edit", form, {life: "5", "reason": "Poison"})
    assert "“9”" in page.errors[life]
    assert (page.fields[life], cast.sheet(brin).life) == (["5"], 9)
    assert gm.send("edit", page, {"overwrite": "true"}).kind == "done"
    assert cast.sheet(brin).life == 5


def test_a_paper_sheet_with_rows(cast, alice):
    form = alice.open("enter-character")
    rows = {
        "sheet.name": "Odo",
        "sheet.skills:rows": ["ra", "rb", "rc"],
        "sheet.skills.ra.name": "",
        "sheet.skills.rb.name": "Baking",
        "sheet.skills.rb.percent": "40",
        "sheet.skills.rc.name": "Sailing",
        "sheet.skills.rc.percent": "many",
    }
    page = alice.send("enter-character", form, rows)
    assert page.errors == {"sheet.skills.rc.percent": "Enter a whole number."}
    reply = alice.post("enter-character", {**page.fields, "sheet.skills.rc.percent": "25"}, "action-send")
    (sheet,) = cast.state().sheets.values()
    assert {skill.name: skill.value for skill in sheet.skills.values()} == {"Baking": 40, "Sailing": 25}
    assert reply["HX-Redirect"] == alice.url("character", sheet.id)


def test_too_many_actions_keep_the_form(settings, alice, brin):
    form = alice.open("damage", character=brin)
    settings.ACTIONS_PER_MINUTE = 0
    page = alice.send("damage", form, {"points": "2"})
    assert (page.status, page.fields["points"]) == (429, ["2"])
    assert "Try again in" in page.text


def test_a_form_works_as_a_page_of_its_own(cast, gm, brin):
    seq = cast.do("damage", character=brin, points=3).seq
    form = Page(gm.client.get(gm.url("action", "undo"), {"seq": seq}))
    reply = gm.client.post(gm.url("action-send", "undo"), {**form.fields, "reason": "Wrong hero"})
    assert (reply.url, cast.sheet(brin).life) == (gm.url("table"), 12)


def test_a_roll_to_be_modified_opens_its_form_and_rolls_nothing(cast, alice, brin):
    entries = len(cast.log())
    reply = alice.post("check", {"character": brin, "attribute": "agility"}, "action-adjust")
    assert (reply["Iridium-Reply"], len(cast.log())) == ("dialog", entries)
    alice.send("check", Page(reply), {"modifier": "5"})
    assert cast.log()[-1].body.result["target"] == 66


def test_real_dice_can_be_started_again(gm):
    page = gm.send("roll", Page(gm.post("roll", {"expression": "1d6 + 1d8", "_real": "on"})), {"_face": "4"})
    assert gm.redraw("roll", page).fields["_faces"] == ["4"]
    page = gm.send("roll", page, route="action-restart-dice")
    assert "Roll a d6" in gm.send("roll", page).text


def test_a_form_sent_to_a_buttons_address_does_nothing(cast, gm, brin):
    form = gm.open("damage", character=brin, points=3)
    assert "out of date" in gm.send("damage", form, route="action").text
    assert cast.sheet(brin).life == 12


@pytest.mark.parametrize(("page", "header"), [("form", "HX-Redirect"), ("other", "HX-Refresh")])
def test_away_from_the_table_the_result_is_a_message(gm, page, header):
    reply = gm.client.post(gm.url("action", "note"), {"text": "Hi"}, headers={**HTMX, "Iridium-Page": page})
    assert reply[header] == {"form": gm.url("table"), "other": "true"}[page]
    assert len(list(get_messages(reply.wsgi_request))) == 1
