import csv
import io
from codecs import BOM_UTF8
from datetime import timedelta
from urllib.parse import unquote

import pytest
from django.urls import reverse

from tests.support.campaign_pages import get, post


def rows(reply):
    return list(csv.DictReader(io.StringIO(reply.getvalue().decode("utf-8-sig"), newline="")))


def test_excel_is_told_that_it_is_utf8_and_text_survives(cast):
    cast.do("note", text='Źdźbło 龍, "O\'Brien" <b>\nsecond line')
    raw = get(cast, cast.bob, "log-csv").getvalue()
    assert raw.startswith(BOM_UTF8)
    assert raw.count(BOM_UTF8) == 1
    assert raw.count(b"\r\n") == 3
    assert rows(get(cast, cast.bob, "log-csv"))[1]["Text"] == 'morgan: Źdźbło 龍, "O\'Brien" <b>\nsecond line'


@pytest.mark.parametrize("name", ["=1+1", "@everyone", "+1", "-1", "＝1"])
def test_no_cell_runs_as_a_formula(cast, name):
    cast.do("roll", expression="1d4 - 9", character=cast.add(name=name), faces=[2])
    roll = rows(get(cast, cast.bob, "log-csv"))[-1]
    assert roll["Characters"] == f"'{name}"
    assert roll["Text"].startswith(f"'{name}")
    assert (roll["Total"], roll["Dice"], roll["Real dice"]) == ("-7", "d4: 2", "yes")


def test_a_hidden_entry_has_its_number_and_nothing_else(cast):
    cast.do("roll", expression="9d6", visibility="gm")
    assert [cell for cell in rows(get(cast, cast.bob, "log-csv"))[1].values() if cell] == ["2", "hidden"]


def test_times_are_in_the_readers_zone(cast):
    browser = cast.client(cast.bob)
    browser.cookies["tz"] = "Asia/Tokyo"
    (row,) = rows(browser.get(reverse("log-csv", args=[cast.campaign.id])))
    assert row["Time (Asia/Tokyo)"] == f"{cast.log()[0].body.at + timedelta(hours=9):%Y-%m-%d %H:%M:%S}"


def test_the_file_is_named_for_the_campaign(cast):
    post(cast, cast.gm, "campaign-rename", name="Źdźbło 龍")
    assert unquote(get(cast, cast.bob, "log-csv")["Content-Disposition"]).endswith("''Źdźbło 龍 log.csv")


@pytest.mark.parametrize("parting", [";", "\t", ","])
@pytest.mark.parametrize("text", ["we rest;=1+1;then go", "a; @b", 'a;"=1+1', "a\t+1\tb", "a\n=1+1\n-2"])
def test_no_formula_appears_however_the_cells_are_parted(cast, text, parting):
    cast.do("note", text=text)
    lines = io.StringIO(get(cast, cast.bob, "log-csv").getvalue().decode("utf-8-sig"), newline="")
    cells = [cell for row in csv.reader(lines, delimiter=parting) for cell in row]
    assert any("morgan: " in cell for cell in cells)
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
