"""An archive that is damaged, inconsistent or forged imports nothing, and says why."""

import json
import uuid

import pytest
from django.urls import reverse

from campaigns.models import Campaign, Entry, Member
from tests.support.api_client import Api, ok, refused
from tests.support.cast import Cast
from tests.support.files import all_of, archive, character_file, forge, import_archive, lines_of

STRANGER = str(uuid.UUID(int=1))
ROLL, HURT, UNDO = 3, 4, 5


@pytest.fixture
def lines(cast):
    id = cast.add(name="Ash", life={"current": 9, "max": 9})
    cast.do("roll", expression="1d100", by=cast.alice)
    cast.do("damage", character=id, points=4)
    assert cast.do("undo", seq=ROLL, reason="Oops").seq == UNDO
    return lines_of(archive(cast.gm))


def rejection(cast, data):
    counts = [model.objects.count() for model in (Campaign, Member, Entry)]
    reason = refused(import_archive(cast.outsider, data))
    assert [model.objects.count() for model in (Campaign, Member, Entry)] == counts
    return reason


def entry(lines, seq):
    return all_of(lines, "entry")[seq - 1]


def drop(lines, kind, index=-1):
    lines.remove({kind: all_of(lines, kind)[index]})


SPOILED = {
    "version 3, from a newer Iridium": lambda lines: lines[0].update(version=3, new=1),
    "not an Iridium campaign archive": lambda lines: lines.pop(0),
    "a game that this site has": lambda lines: lines[0].update(system="chess"),
    "doesn't list the GM who exported it": lambda lines: lines[0].update(exported_by=STRANGER),
    "The file is empty": lambda lines: lines.clear(),
    "cut short": lambda lines: lines.pop(),
    "goes on after its end": lambda lines: lines.append(lines[1]),
    "At line 2: A line must be one of": lambda lines: lines.insert(1, {"user": {}}),
    "holds one thing": lambda lines: lines.insert(1, {}),
    "repeats one of the members": lambda lines: lines.insert(1, lines[1]),
    "At line 2, role: Choose one of": lambda lines: lines[1]["member"].update(role="host"),
    "At line 2, user: There is no such field": lambda lines: lines[1]["member"].update(user=1),
    "names a member whom the archive doesn't list": lambda lines: drop(lines, "member", 1),
    "Entry 3 is bad: it is missing": lambda lines: drop(lines, "entry", ROLL - 1),
    "stops at entry 4": lambda lines: drop(lines, "entry"),
    "its body has been changed": lambda lines: entry(lines, ROLL).update(body="{}"),
    "Ash's sheet is missing": lambda lines: drop(lines, "sheet"),
    "not what the log adds up to": lambda lines: all_of(lines, "sheet")[0].update(gold=1000),
    "not what its log adds up to": lambda lines: all_of(lines, "table")[0]["house"].update(real_dice=True),
    "notes are on a sheet": lambda lines: lines.insert(-1, {"notes": {"character": STRANGER, "text": "Hi"}}),
}


@pytest.mark.parametrize("reason", SPOILED)
def test_a_spoiled_archive(cast, lines, reason):
    SPOILED[reason](lines)
    assert reason in rejection(cast, lines)


def another_face(body):
    body["dice"][0]["face"] = body["dice"][0]["face"] % 100 + 1


def changing(**change):
    return lambda body: body["changes"].append({"subject": body["changes"][0]["subject"], **change})


FORGED = {
    "but its key gives": (ROLL, another_face),
    "time is out of range": (ROLL, lambda body: body.update(at="0001-01-01T00:00:00Z")),
    "impossible name": (ROLL, lambda body: body.update(action="x" * 61)),
    "control character": (ROLL, lambda body: body.update(text="a\x00b")),
    "doesn't say who may read it": (ROLL, lambda body: body.pop("visibility")),
    "names a member": (ROLL, lambda body: body.update(audience=[STRANGER])),
    "not a UUID": (ROLL, lambda body: body.update(characters=[{"id": "../..", "name": "X"}])),
    "not next to the action": (ROLL, lambda body: body.update(part_of=1)),
    "undoes an entry that is not before it": (ROLL, lambda body: body.update(undoes=ROLL)),
    "another already undoes": (HURT, lambda body: body.update(undoes=ROLL)),
    "reveals an entry that is not before it": (ROLL, lambda body: body.update(reveals=10**30)),
    "30 levels": (ROLL, lambda body: body.update(inputs=json.loads('{"a":' * 40 + "1" + "}" * 40))),
    "don't fit the entries before it": (HURT, changing(path=["name"], before="Oak", after="Elm")),
    "can't be changed": (HURT, changing(path=["id"], after=STRANGER)),
    "changes nothing": (HURT, changing(path=["seat"])),
    "gold: The least allowed is 0": (HURT, changing(path=["gold"], delta=-1)),
}


@pytest.mark.parametrize("reason", FORGED)
def test_a_forged_entry_in_a_sound_chain(cast, lines, reason):
    forge(lines, *FORGED[reason])
    assert reason in rejection(cast, lines)


def test_a_forged_sheet_that_agrees_with_its_log_must_still_obey_the_game(cast, lines):
    forge(lines, HURT, changing(path=["life"], delta=100))
    all_of(lines, "sheet")[0]["life"] += 100
    assert "can't pass its maximum" in rejection(cast, lines)


def test_a_harmless_forgery_passes_so_the_others_fail_for_their_own_reasons(cast, lines):
    forge(lines, ROLL, lambda body: body.update(text="Alice rolls well."))
    ok(import_archive(cast.outsider, lines), 201)


def test_other_kinds_of_file_are_told_apart(cast):
    assert "is a character file" in rejection(cast, character_file(cast.gm, cast.add(name="Ash")))
    assert "Line 1 is not valid JSON" in rejection(cast, b"PK\x03\x04")
    assert "not an Iridium campaign archive" in rejection(cast, Api(cast.gm).get("log/export/").getvalue())
    assert "longer than the limit of 16 MB" in rejection(cast, b"x" * (2**24 + 1))


def test_an_archive_past_the_sites_limit_is_not_read(cast, settings):
    settings.MAX_UPLOAD_BYTES = 2**20
    assert "at most 1 MB" in refused(import_archive(cast.outsider, b"x" * (2**20 + 1)), 413)


def test_a_forged_past_is_neither_drawn_nor_brought_back(db):
    cast = Cast("elric")
    id = cast.add(name="Ash", abilities={"power": 14})
    cast.do("note", text="One")
    cast.do("note", text="Two")
    lines, power = lines_of(archive(cast.gm)), {"subject": id, "path": ["scores", "power"]}
    forge(lines, 3, lambda body: body.update(changes=[power | {"before": 14}]))
    forge(lines, 4, lambda body: body.update(changes=[power | {"after": 14}]))
    gm = Member.objects.get(campaign=ok(import_archive(cast.outsider, lines), 201)["id"], user=cast.outsider)
    page = cast.client(gm).get(reverse("character-then", args=[gm.campaign_id, id, 3]))
    assert (page.status_code, "is missing or unknown" in page.text) == (404, True)
    assert "power" in refused(Api(gm).get(f"characters/{id}/history/3/"), 404)
    assert "power" in refused(Api(gm).act("undo", seq=4, reason="Why not"))
    assert ok(Api(gm).get(f"characters/{id}/history/4/"))["abilities"]["power"] == 14


@pytest.mark.parametrize(
    ("limit", "low", "words"),
    [
        ("lines.MAX_LINE_VALUES", 20, "more than the limit of 20 values"),
        ("entry_checks.MAX_TEXT", 5, "longer than the limit of 5 characters"),
        ("entry_checks.MAX_AUDIENCES", 0, "at most 0 different sets of readers"),
        ("replay.MOST_SHEETS_EVER", 0, "at most 0 sheets"),
        ("contents.MAX_SHEET_BYTES", 100, "The sheets in play can come to at most"),
    ],
)
def test_what_must_be_in_memory_at_once_has_a_limit(cast, lines, monkeypatch, limit, low, words):
    monkeypatch.setattr(f"campaigns.archive.{limit}", low)
    assert words in rejection(cast, archive(cast.gm))
