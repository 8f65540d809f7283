"""Importing what Obsidian, Windows and macOS write, and refusing what can't be trusted."""

import codecs
import stat
import unicodedata
import zipfile

import pytest

from campaigns.book.links import destinations
from campaigns.models import Page, Picture
from tests.support.api_client import ok, refused
from tests.support.book import change, write
from tests.support.folders import send, zipped
from tests.support.pictures import BLUE, plain

INN = """---
aliases: [The Boar]
tags: [place]
---
> [!warning]- Low beams
> Mind your head. %%The cook listens.%%

![[map.png|300]] ![Its sign|200](../Art%20work/old%20sign.PNG)
[[Cook#Past|her past]], [[Cave/Cook]], [the cave's](../Cave/Cook.md#Lair), ![[Cook]] ![[song.mp3]]
`%%code%% ![[map.png]]` [a site](https://example.com/a.md)
<!-- Also hidden -->"""
VAULT = {
    "Vault/Town/Inn.md": INN,
    "Vault/Town/Cook.md": "Works at [[the boar]].",
    "Vault/Cave/Cook.md": "An ogre. %%Left open\n\nto the end",
    "Vault/Art work/map.png": plain(),
    "Vault/Art work/old sign.PNG": plain(BLUE),
    "Vault/song.mp3": b"ID3",
    "Vault/.obsidian/app.json": "{}",
    "Vault/.trash/Old.md": "Thrown away",
}


def test_an_obsidian_vault(cast):
    report = ok(send(cast.gm, VAULT))
    inn = Page.objects.get(title="Inn")
    cook, ogre = Page.objects.get(text__startswith="Works"), Page.objects.get(text="An ogre.")
    plan, sign = Picture.objects.get(name="map.png").key, Picture.objects.get(name="old sign.PNG").key
    assert inn.text == (
        "> **Low beams**\n> Mind your head. \n\n"
        f"![](picture:{plan}) ![Its sign](picture:{sign})\n"
        "[[Cook#Past|her past]], [[Cave/Cook]], [[../Cave/Cook#Lair|the cave's]], [[Cook]] ![[song.mp3]]\n"
        "`%%code%% ![[map.png]]` [a site](https://example.com/a.md)"
    )
    assert (
        inn.secret
        == "The cook listens.\n\nAlso hidden\n\n````yaml\naliases:\n- The Boar\ntags:\n- place\n````"
    )
    assert ogre.secret == "Left open\n\nto the end"
    assert not Page.objects.filter(for_everyone=True).exists()

    change(cast.gm, ogre, title="Grub")
    goals = destinations(cast.gm, inn, ["Cook#Past", "Cave/Cook", "../Cave/Cook#Lair", "Cook"])
    assert [goal.key for goal in goals.values()] == [cook.key, ogre.key, ogre.key, cook.key]
    assert destinations(cast.gm, cook, ["the boar"])["the boar"].key == inn.key
    assert [remark["file"] for remark in report["remarks"]] == [
        ".obsidian",
        ".trash",
        "song.mp3",
        *["Town/Inn.md"] * 2,
    ]

    again = ok(send(cast.gm, {path.removeprefix("Vault/"): data for path, data in VAULT.items()}))
    assert [again[count] for count in ("added", "unchanged", "kept", "pictures")] == [0, 2, 1, 0]


def test_one_file_links_to_what_the_book_has(cast):
    inn, ash = write(cast.gm, "Inn"), cast.add(name="Ash")
    ok(send(cast.gm, b"---\nKind: Quest\nreaders: Everyone\n---\n[[Inn]] [[Ash]]", name="Rats.md"))
    rats = Page.objects.get(title="Rats")
    assert (rats.kind, rats.state, rats.for_everyone) == ("quest", "open", True)
    targets = rats.links.order_by("pk").values_list("targets__page", "targets__character")
    assert [(page, sheet and str(sheet)) for page, sheet in targets] == [(inn.pk, None), (None, ash)]


@pytest.mark.parametrize(
    ("front_matter", "remark"),
    [
        ("readers: the party", "“readers” is not one that the book knows"),
        ("state: done", "Only a quest"),
        ("readers: everyone\ndate: {{date}}", "not valid YAML"),
        ("readers: everyone\na: &a [x]\nb: [*a, *a]", "alias"),
        ("readers: everyone\na: " + "[" * 5000, "levels deep"),
        ("Just a line between two rules", "not a list of names"),
    ],
    ids=lambda text: text[:20],
)
def test_front_matter_that_is_not_understood_is_kept_and_opens_nothing(cast, front_matter, remark):
    (said,) = ok(send(cast.gm, {"A.md": f"---\n{front_matter}\n---\nText"}))["remarks"]
    page = Page.objects.get()
    assert (remark in said["text"], front_matter in page.secret) == (True, True)
    assert (page.text, page.for_everyone) == ("Text", False)


CAFE = "---\nkind: place\n---\nSee [[Bière]].\n\nNext"
CLEAN = {"Notes/Café.md": CAFE, "Notes/Bière.md": "Cold"}


def with_raw_names(encoding):
    """Python sets the UTF-8 flag on any name that isn't ASCII, so the bytes go in afterwards."""
    raw = {path: path.encode(encoding) for path in CLEAN}
    stand_ins = {path: str(number) * len(raw[path]) for number, path in enumerate(CLEAN, 7)}
    data = zipped({stand_ins[path]: text for path, text in CLEAN.items()})
    for path in CLEAN:
        data = data.replace(stand_ins[path].encode(), raw[path])
    return data


def nfd(text):
    return unicodedata.normalize("NFD", text)


SAVED = {
    "clean": CLEAN,
    "Notepad": {path: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode() for path, text in CLEAN.items()},
    "PowerShell": {"Notes\\": ""}
    | {path.replace("/", "\\").replace(".md", ".MD"): CLEAN[path] for path in CLEAN},
    "Finder": {nfd(path): nfd(text) for path, text in CLEAN.items()}
    | {"__MACOSX/Notes/._Café.md": b"\0\5\26\7", "Notes/.DS_Store": b"\0", "Notes/Icon\r": ""},
    "unflagged UTF-8": with_raw_names("utf-8"),
    "Explorer": with_raw_names("cp850"),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_and_zipped(cast, way):
    assert ok(send(cast.gm, SAVED[way]))["remarks"] == []
    assert set(Page.objects.values_list("title", "kind", "text", "links__targets__page__title")) == {
        ("Café", "place", "See [[Bière]].\n\nNext", "Bière"),
        ("Bière", "note", "Cold", None),
    }


def symbolic_link():
    info = zipfile.ZipInfo("Link.md")
    info.external_attr = stat.S_IFLNK << 16
    return info


GOOD = {"A.md": "Fine", "a.png": plain()}


def test_a_bad_zip_imports_nothing_and_says_why(cast):
    odd = ("../B.md", "/B.md", "C:\\B.md", "a\\..\\..\\B.md", "B\n.md", "a/" * 40 + "B.md")
    for reason, files in [
        *(("not an ordinary path", GOOD | {path: "x"}) for path in odd),
        ("not an ordinary path", zipped({"B.md777777": "x"}).replace(b"777777", b"\0.html")),
        ("symbolic link", GOOD | {symbolic_link(): "A.md"}),
        ("“A.md” twice", GOOD | {"./A.md": "x"}),
        ("would expand to 21 MB", GOOD | {".obsidian/zeros": bytes(21 * 2**20)}),
        ("“B.md”: It is not text in UTF-8", GOOD | {"B.md": "Café".encode("cp1252")}),
        ("“B.md”: It is not text in UTF-8", GOOD | {"B.md": "Café".encode("utf-16")}),
        ("“B.md”: This holds a character", GOOD | {"B.md": "a\0b"}),
        ("“B.md”: Its text is longer than 200,000", GOOD | {"B.md": "x" * 200_001}),
        ("“b.png”: ", GOOD | {"b.png": b"not a picture"}),
        ("is not in UTF-8", zipped({"777777.md": "x"}).replace(b"777777", "Дракон".encode("cp866"))),
        ("“A.md”: It is damaged", zipped(GOOD, zipfile.ZIP_STORED).replace(b"Fine", b"Fire")),
        ("Deflate", zipped(GOOD, zipfile.ZIP_BZIP2)),
        ("cut short", zipped(GOOD)[:-30]),
        ("no Markdown files", {"a.pdf": "x"}),
        ("Choose a zip", b"Just text"),
    ]:
        assert reason in refused(send(cast.gm, files))
        assert (Page.objects.count(), Picture.objects.count()) == (0, 0)


@pytest.mark.parametrize("limit", ["MAX_FILES", "MAX_LISTING_BYTES"])
def test_too_many_files(cast, monkeypatch, limit):
    monkeypatch.setattr(f"campaigns.book.folder.unzipping.{limit}", 50)
    assert "at most" in refused(send(cast.gm, {f"{number}.md": "" for number in range(51)}))


@pytest.mark.parametrize("text", ["x" * 2000, "龍" * 500], ids=["while reading", "while writing"])
def test_past_the_quota_nothing_is_imported(cast, settings, text):
    settings.BOOK_QUOTA_BYTES = 1000
    assert "You can keep" in refused(send(cast.gm, GOOD | {"B.md": text}))
    assert (Page.objects.count(), Picture.objects.count()) == (0, 0)


def test_many_pages_take_few_queries(cast, django_assert_max_num_queries):
    files = {f"Room {number}.md": f"On to [[Room {number + 1}]]." for number in range(100)}
    with django_assert_max_num_queries(120):
        assert ok(send(cast.gm, files))["added"] == 100
    with django_assert_max_num_queries(260):
        assert ok(send(cast.gm, dict.fromkeys(files, "Back to [[Room 0]]."), replace=True))["replaced"] == 100
    assert set(Page.objects.values_list("links__label", "links__targets__page__title")) == {
        ("Room 0", "Room 0")
    }
