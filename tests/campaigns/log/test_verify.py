import io
import json
from codecs import BOM_UTF8
from itertools import combinations

import pytest

from campaigns.log.verify import BadLog, verify
from campaigns.models import Head
from tests.campaigns.log.forgery import FORGERIES, as_file, known_log, rechained
from tests.support.campaign_pages import get


def check(lines, against=None):
    return verify(io.BytesIO(as_file(lines)), against and io.BytesIO(as_file(against)))


def first_bad(lines, against=None):
    with pytest.raises(BadLog) as caught:
        check(lines, against)
    return caught.value.seq


def exported(cast, who):
    return [json.loads(line) for line in get(cast, who, "log-export").getvalue().splitlines()]


@pytest.fixture
def lines(cast, monkeypatch):
    """Alice's export of six entries, of which the third is hidden from her."""
    monkeypatch.setattr("campaigns.log.export.BATCH", 4)
    cast.do("roll", by=cast.alice, expression="3d6 # Źdźbło 龍")
    cast.do("roll", expression="1d20", visibility="gm")
    cast.do("roll", expression="2d8", faces=[3, 4])
    cast.do("note", by=cast.bob, text="Onward")
    cast.do("roll", by=cast.alice, expression="1d100", visibility="private")
    return exported(cast, cast.alice)


def test_the_documented_dice_verify():
    assert check(known_log()).drawn == 3


def test_a_real_export_is_sound(cast, lines):
    chain = check(lines, against=exported(cast, cast.gm))
    assert (chain.entries, chain.hidden, chain.drawn, chain.typed, chain.compared) == (6, 1, 4, 2, 6)
    assert Head.objects.get().next_key not in str(lines)


def test_changing_any_field_of_any_entry_is_caught(lines):
    for index, line in enumerate(lines):
        for field, value in line.items():
            other = value ^ 1 if isinstance(value, int) else "a" * 64
            assert first_bad([*lines[:index], line | {field: other}, *lines[index + 1 :]]) == index + 1


def test_dropping_repeating_or_swapping_any_entry_is_caught(lines):
    for index in range(5):
        assert first_bad(lines[:index] + lines[index + 1 :]) == index + 1
        assert first_bad(lines[: index + 1] + lines[index:]) == index + 2
    for a, b in combinations(range(6), 2):
        swapped = list(lines)
        swapped[a], swapped[b] = lines[b], lines[a]
        assert first_bad(swapped) == a + 1


def test_a_lost_end_is_caught_only_against_an_older_export(lines):
    for length in range(1, 6):
        assert check(lines[:length]).entries == length
        assert first_bad(lines[:length], against=lines) == length + 1


def test_a_rewritten_end_is_caught_only_against_an_older_export(lines):
    lines[4]["body"] = lines[4]["body"].replace("Onward", "Retreat")
    rewritten = rechained(lines)
    assert check(rewritten).entries == 6
    assert first_bad(rewritten, against=lines) == 5


@pytest.mark.parametrize("fault", FORGERIES)
def test_a_forgery_is_named(fault):
    with pytest.raises(BadLog, match=f"Entry 2 is bad: .*{fault}"):
        check(FORGERIES[fault])


def test_a_marker_may_use_a_fresh_key():
    assert check(known_log(action="imported", key="e" * 64, dice=[])).markers == 1


def test_a_file_saved_by_notepad_is_the_same_log():
    saved = BOM_UTF8 + as_file(known_log()).replace(b"\n", b"\r\n\r\n")
    assert verify(io.BytesIO(saved)).hash == known_log()[-1]["hash"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "holds no entries"),
        (as_file(known_log())[:-30], "line 2 is not an entry"),
        (b'"Entry","Time"\r\n', "not whole JSON"),
        (as_file(known_log()).decode().encode("utf-16"), "in UTF-8"),
        (b"x" * (17 * 2**20), "limit of 16 MB"),
    ],
    ids=["empty", "cut", "csv", "utf-16", "huge"],
)
def test_a_file_that_is_no_log_gets_a_message(content, message):
    with pytest.raises(BadLog, match=message):
        verify(io.BytesIO(content))
