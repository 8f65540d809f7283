import pytest

from rules.core.table import Visibility
from rules.errors import Forbidden, Refusal
from rules.games import GAMES
from tests.rules.playing import ALICE, BOB, GM, Playing


@pytest.fixture
def table():
    table = Playing(GAMES["iridium"])
    table.zoe = table.add(BOB, name="Zoë the Red")
    return table


def test_a_whisper_is_for_those_named_and_says_who_reads_it(table):
    [draft] = table.do("note", by=ALICE, text="Run", to=["bob", "BOB "])
    assert (draft.visibility, draft.audience) == (Visibility.PRIVATE, {"bob"})
    assert draft.text == "Alice whispers to Bob: Run"
    assert draft.result == {"words": "Run", "read_by": "Only Alice, Bob and the GMs read this."}
    assert table.do("note", text="Run", to=["bob"])[0].result["read_by"] == "Only Bob and the GMs read this."


def test_a_characters_player_does_not_overhear_what_the_gm_whispers_in_its_name(table):
    [draft] = table.do("note", text="I am possessed", character=table.zoe, to=["alice"])
    assert draft.text == "Zoë the Red (Morgan) whispers to Alice: I am possessed"
    assert draft.audience == {"alice"}


@pytest.mark.parametrize(
    ("words", "inputs"),
    [
        ("at least one", {"to": []}),
        ("not in this campaign", {"to": ["bob", "nobody"]}),
        ("A whisper is private", {"to": ["bob"], "visibility": "public"}),
        ("A whisper is private", {"to": ["bob"], "visibility": "blind"}),
        ("A whisper is private", {"to": ["bob"], "visibility": "gm"}),
        ("A whisper is private", {"text": "/w bob Run", "visibility": "public"}),
        ("not both", {"text": "/w bob Run", "to": ["gm"]}),
        ("Nobody here is called “bbo”", {"text": "/w bbo Run"}),
        ("Nobody here is called “bo”", {"text": "/w bo Run"}),
        ("type a name", {"text": "/w "}),
        ("type your words", {"text": "/w bob"}),
    ],
)
def test_a_whisper_in_doubt_is_not_sent(table, words, inputs):
    with pytest.raises(Refusal, match=words):
        table.do("note", by=ALICE, **{"text": "Run", **inputs})
    assert table.log == []


@pytest.mark.parametrize(
    "start",
    [
        "/w bob",
        "\ufeff  /W  BOB:",
        "/whisper @bob,",
        "\\w bob",
        "／ｗ\u3000ｂｏｂ",
        "/w\u00a0zoe",
        "/w Zoe\u0308 the red",
        '/w "Zoë the Red"',
        "/w “Zoë the Red”",
    ],
)
def test_the_command_is_read_however_it_is_typed(table, start):
    [draft] = table.do("note", by=ALICE, text=f"{start} ... run, now")
    assert (draft.audience, draft.text) == ({"bob"}, "Alice whispers to Bob: ... run, now")


def test_gm_names_the_gms(table):
    assert table.do("note", by=ALICE, text="/w GM I pocket it")[0].addressees == {GM.id}


def test_a_character_named_after_a_member_catches_none_of_their_whispers(table):
    table.add(BOB, name="Alice")
    with pytest.raises(Refusal, match="more than one person"):
        table.do("note", text="/w alice Bob is the traitor")


def test_only_a_gm_speaks_under_any_name_and_the_writer_is_always_named(table):
    assert table.do("note", text="Ale?", speaker=" Old  Tom")[0].text == "Old Tom (Morgan): Ale?"
    assert table.do("note", by=BOB, text="Aye", character=table.zoe)[0].text == "Zoë the Red (Bob): Aye"
    with pytest.raises(Forbidden, match="Only a GM"):
        table.do("note", by=BOB, text="I confess", speaker="Alice")
    with pytest.raises(Refusal, match="not both"):
        table.do("note", text="Ale?", speaker="Tom", character=table.zoe)


def test_a_hidden_sheet_does_not_whisper(table):
    [lurker] = table.do("add-monsters", written={"name": "Lurker"}, hidden=True)[0].result["characters"]
    with pytest.raises(Refusal, match="Lurker is hidden"):
        table.do("note", text="Boo", character=lurker, to=["bob"])
