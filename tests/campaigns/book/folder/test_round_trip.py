"""The book downloaded as a folder, and that folder imported."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.book.folder.names import distinct_stems, safe_stem
from campaigns.book.links import destinations
from campaigns.book.pictures.storage import picture_bytes
from campaigns.book.reading.unread import unread_pages
from campaigns.models import PagePicture, PageVersion, PageWords
from tests.support.api_client import Api, ok
from tests.support.book import change, write
from tests.support.cast import Cast
from tests.support.folders import download, fill_book, picture, send, unzipped

COMPARED = ("title", "kind", "state", "for_everyone", "shared", "text", "secret")


@pytest.fixture
def there(db):
    return Cast(suffix="2")


def contents(cast):
    pages = cast.campaign.pages.filter(deleted=None)
    held = PagePicture.objects.filter(page__in=pages, taken_out=False)
    return (
        {page.key: [getattr(page, name) for name in COMPARED] for page in pages},
        {picture.key: picture_bytes(picture) for picture in cast.campaign.pictures.all()},
        set(held.values_list("page__key", "picture__key", "in_secret")),
        set(PageWords.objects.filter(page__in=pages).values_list("text", "folded_text", "folded_secret")),
        {
            (page.key, label): goal.key
            for page in pages
            for label, goal in destinations(cast.gm, page, page.links.values_list("label", flat=True)).items()
            if label != "Ash"
        },
    )


def test_the_folder_is_as_obsidian_wants_it(cast):
    fill_book(cast)
    files = unzipped(download(cast.gm))
    sign, trap = (cast.campaign.pictures.get(name=name).key for name in ("map.png", "trap.png"))
    assert [name for name in files if name.endswith(".md")] == [
        "Lord Vex.md",
        "Inn.md",
        "Rats 2 3.md",
        "inn (2).md",
    ]
    assert f"Pictures/map ({sign}).webp" in files
    assert files["Inn.md"] == (
        "---\ntitle: Inn\nkind: place\nreaders: everyone\nshared: false\nhas_secret: true\n"
        f"id: {cast.campaign.pages.get(title='Inn').key}\n"
        "links_as_written:\n  Lord Vex|Stranger: Stranger\n  Rats 2 3|Rats: 'Rats: 2/3?|Rats'\n---\n"
        f"[[Lord Vex|Stranger]] meets [[Ash]].\n\n![The sign](Pictures/map%20%28{sign}%29.webp)\n\n"
        f"# For GMs only %%secret%%\n\n[[Rats 2 3|Rats]] ![](Pictures/trap%20%28{trap}%29.webp)\n"
    )


def test_an_import_keeps_every_page_link_and_picture(cast, there):
    fill_book(cast)
    report = ok(send(there.gm, download(cast.gm)))
    assert (report["added"], report["pictures"]) == (4, 4)
    assert report["remarks"] == [
        {"file": "Rats 2 3.md", "text": "Its readers who are not in this campaign are left out."}
    ]
    assert contents(there) == contents(cast)
    assert len(contents(there)[4]) == 3
    assert (len(unread_pages(there.gm)), len(unread_pages(there.bob))) == (0, 2)
    assert "Vex" not in Api(there.alice).get(f"pages/{there.campaign.pages.get(title='Inn').key}/").text


AWKWARD = [
    "100%% sure, %%% and <!-- shown -->",
    "```\nleft open [[CON]]",
    "`[[CON]]` and `%%code%%`\n\n    [[CON]]\n\n\\[[CON]]",
    "| a | b |\n|---|---|\n| [[CON]] | [[CON\\|it]] |",
    "---\nreaders: everyone\n---\nNo front matter",
    "# For GMs only %%secret%%\nOnly looks so",
    "![[CON]] [here](/campaigns/) [[Nowhere]] [[CON#Top]] > [!note]",
    "> [!note] Typed here",
]


def test_awkward_text_comes_back_as_it_was(cast, there):
    write(cast.gm, "CON")
    for text in AWKWARD:
        write(cast.gm, "No", text, secret=f"Hush\n\n{text}", readers="everyone")
    data = download(cast.gm)
    assert "| [[CON_\\|CON]] | [[CON_\\|it]] |" in unzipped(data)["No (4).md"]
    ok(send(there.gm, data))
    assert contents(there) == contents(cast)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace("# For GMs only %%secret%%", ""),
        lambda text: text.replace("# For GMs only %%secret%%", "```\n%% SECRET %%"),
        lambda text: text.replace("%%secret%%", "").replace("kind: note", "kind: [note"),
        lambda text: text.replace("%%secret%%", "").partition("\n---\n")[2],
    ],
)
def test_a_damaged_mark_never_opens_the_secret_part(cast, there, damage):
    write(cast.gm, "Inn", "Ale", secret="Poison", readers="everyone")
    ok(send(there.gm, {"Inn.md": damage(unzipped(download(cast.gm))["Inn.md"])}))
    page = there.campaign.pages.get()
    assert "Poison" in page.text + page.secret
    assert not (page.for_everyone and "Poison" in page.text)


def test_importing_again_doubles_nothing_and_keeps_newer_text(cast):
    fill_book(cast)
    data, before, versions = download(cast.gm), contents(cast), PageVersion.objects.count()
    report = ok(send(cast.gm, data))
    assert report == {"added": 0, "replaced": 0, "unchanged": 4, "kept": 0, "pictures": 0, "remarks": []}
    assert (contents(cast), PageVersion.objects.count()) == (before, versions)

    inn = change(cast.gm, cast.campaign.pages.get(title="Inn"), title="Tavern", text="Newer")
    report = ok(send(cast.gm, data))
    assert report["remarks"] == [
        {"file": "Inn.md", "text": "Left out: it differs from “Tavern”, which is here."}
    ]
    assert cast.campaign.pages.get(pk=inn.pk).text == "Newer"

    assert ok(send(cast.gm, data, replace=True))["replaced"] == 1
    assert contents(cast) == before
    assert inn.versions.filter(text="Newer").exists()


def test_a_page_that_a_file_renames_keeps_the_links_to_it(cast):
    road = write(cast.gm, "Road", "To the [[Inn]].")
    write(cast.gm, "Inn")
    renamed = unzipped(download(cast.gm))["Inn.md"].replace("title: Inn", "title: Tavern")
    assert ok(send(cast.gm, {"Inn.md": renamed}, replace=True))["replaced"] == 1
    assert destinations(cast.gm, road, ["Inn"])["Inn"].title == "Tavern"


def test_one_edited_file_comes_back_with_its_links_and_pictures(cast):
    fill_book(cast)
    before = cast.campaign.pages.get(title="Inn")
    edited = unzipped(download(cast.gm))["Inn.md"].replace("meets", "robs")
    assert ok(send(cast.gm, edited.encode(), name="Inn.md", replace=True))["remarks"] == []
    inn = cast.campaign.pages.get(pk=before.pk)
    assert (inn.text, inn.secret) == (before.text.replace("meets", "robs"), before.secret)
    assert destinations(cast.gm, inn, ["Stranger"])["Stranger"].title == "Lord Vex"


def test_a_picture_that_a_file_moves_to_the_secret_part_is_taken_back(cast):
    key = picture(cast.gm).key
    write(cast.gm, "Inn", f"![](picture:{key})", readers="everyone")
    files = unzipped(download(cast.gm))
    assert Api(cast.alice).get(f"pictures/{key}/").status_code == 200
    ok(send(cast.gm, files | {"Inn.md": files["Inn.md"].replace("![]", "%%![]")}, replace=True))
    assert Api(cast.alice).get(f"pictures/{key}/").status_code == 404


def test_a_players_copy_erases_no_secret_and_a_deleted_page_stays_deleted(cast):
    inn = write(cast.gm, "Inn", "Ale", secret="Poison", readers="everyone")
    gone = write(cast.gm, "Gone", readers="everyone")
    files = unzipped(download(cast.alice))
    Api(cast.gm).send("DELETE", f"pages/{gone.key}/")
    report = ok(send(cast.gm, files | {"Inn.md": files["Inn.md"].replace("Ale", "Mead")}, replace=True))
    inn.refresh_from_db()
    assert (inn.text, inn.secret, report["kept"]) == ("Mead", "Poison", 1)
    assert "deleted here" in report["remarks"][0]["text"]


def test_a_copy_made_in_obsidian_is_a_page_of_its_own(cast):
    inn = write(cast.gm, "Inn", "Ale")
    text = unzipped(download(cast.gm))["Inn.md"]
    report = ok(send(cast.gm, {"Inn 1.md": text.replace("Ale", "Mead"), "Inn.md": text}, replace=True))
    assert (report["added"], report["unchanged"], cast.campaign.pages.get(pk=inn.pk).text) == (1, 1, "Ale")


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("../..\\x", "x"),
        ("nul.txt", "nul_.txt"),
        ("Conan", "Conan"),
        ("???", "Untitled"),
        (".hidden. ", "hidden"),
        ("Room #3 [a|b]", "Room 3 a b"),
        ("龍" * 200, "龍" * 40),
    ],
)
def test_a_safe_name(title, stem):
    assert safe_stem(title) == stem


def test_names_differ_in_more_than_case():
    stems = distinct_stems({1: "Inn?", 2: "Inn (2)", 3: "INN", 4: "Éa", 5: "éa"})
    assert stems == {1: "Inn (3)", 2: "Inn (2)", 3: "INN", 4: "Éa", 5: "éa (2)"}


def test_on_the_pages(cast):
    client, url = cast.client(cast.gm), reverse("book-import", args=[cast.campaign.id])
    done = client.post(url, {"file": SimpleUploadedFile("Old Mill.MD", b"![[gone.png]]")})
    assert ("1 new page and" in done.text, "gone.png" in done.text) == (True, True)
    refusal = client.post(url, {"file": SimpleUploadedFile("notes.docx", b"words")})
    assert (refusal.status_code, "Nothing was imported" in refusal.text) == (400, True)

    export = reverse("book-export", args=[cast.campaign.id])
    book = client.get(reverse("book", args=[cast.campaign.id])).text
    assert (url in book, export in book) == (True, True)
    assert list(unzipped(client.get(export).getvalue())) == ["Old Mill.md"]
