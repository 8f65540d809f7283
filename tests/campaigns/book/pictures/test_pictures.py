"""Uploading, serving and deleting the pictures in pages."""

import io
import re
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connections
from django.urls import reverse

from campaigns.book.pictures import encoding, intake
from campaigns.errors import TooFast
from campaigns.models import Picture, PictureFile, Role
from iridium_site.hosting.serving.fair_share import time_used
from rules.errors import Refusal
from tests.support.api_client import Api, ok, refused
from tests.support.pictures import RED, noise, opened, plain, quarters, saved


def upload(member, data=None, name=""):
    return ok(Api(member).upload(f"pictures/?name={name}", data or plain()), 201)


def write(member, text, **more):
    return ok(Api(member).post("pages/", {"title": "Map", "text": text, **more}), 201)


def change(member, page, **changes):
    api, path = Api(member), f"pages/{page['id']}/"
    return ok(api.send("PATCH", path, {"version": ok(api.get(path))["version"], **changes}))


def readers(cast, picture):
    names = ("gm", "alice", "bob", "spectator")
    replies = {name: Api(getattr(cast, name)).get(f"pictures/{picture['id']}/").status_code for name in names}
    assert set(replies.values()) <= {200, 404}
    return [name for name, status in replies.items() if status == 200]


def test_its_readers_are_those_of_the_page_that_holds_it(cast):
    picture = upload(cast.gm)
    assert readers(cast, picture) == ["gm"]
    page = write(cast.gm, picture["markdown"], readers=[str(cast.alice.key)])
    assert readers(cast, picture) == ["gm", "alice"]
    change(cast.gm, page, readers="everyone")
    assert readers(cast, picture) == ["gm", "alice", "bob", "spectator"]
    change(cast.gm, page, text="", secret=picture["markdown"])
    assert readers(cast, picture) == ["gm"]
    change(cast.gm, page, text=picture["markdown"])
    assert readers(cast, picture) == ["gm", "alice", "bob", "spectator"]
    Api(cast.gm).send("DELETE", f"pages/{page['id']}/")
    assert readers(cast, picture) == ["gm"]


def test_naming_a_hidden_picture_in_ones_own_page_shows_nothing(cast):
    picture = upload(cast.gm)
    assert write(cast.alice, f"![The lich](picture:{picture['id']})")["html"] == "<p>The lich</p>\n"
    assert readers(cast, picture) == ["gm"]


def test_a_fellow_editor_can_put_back_a_picture_that_they_took_out(cast):
    picture = upload(cast.alice)
    page = write(cast.alice, picture["markdown"], shared=True)
    change(cast.bob, page, text="Oops")
    assert readers(cast, picture) == ["gm", "alice"]
    change(cast.bob, page, text=picture["markdown"])
    assert readers(cast, picture) == ["gm", "alice", "bob", "spectator"]


def test_a_gm_who_becomes_a_player_leaves_their_pictures_with_the_gms(cast):
    own = upload(cast.bob)
    cast.campaign.members.filter(pk=cast.bob.pk).update(role=Role.GM)
    prepared = upload(cast.bob)
    cast.campaign.members.filter(pk=cast.bob.pk).update(role=Role.PLAYER)
    assert (readers(cast, own), readers(cast, prepared)) == (["gm", "bob"], ["gm"])
    listed = ok(Api(cast.bob).get("pictures/"))
    assert ([each["id"] for each in listed["results"]], listed["bytes_used"]) == ([own["id"]], own["bytes"])


def test_a_browser_asks_again_and_a_lost_reader_gets_404(cast):
    picture = upload(cast.gm)
    page = write(cast.gm, picture["markdown"], readers="everyone")
    client, address = cast.client(cast.alice), reverse("picture", args=[cast.campaign.id, picture["id"]])
    first = client.get(address)
    assert quarters(first.content) == [RED] * 4
    headers = [first[name] for name in ("Content-Type", "Cache-Control", "X-Content-Type-Options")]
    assert headers == ["image/webp", "private, no-cache", "nosniff"]
    assert client.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 304
    assert client.get(address, {"size": "huge"}).status_code == 404
    change(cast.gm, page, readers="gms")
    assert client.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 404


def test_a_page_gives_the_size_loads_lazily_and_offers_a_phone_less(cast):
    picture = upload(cast.gm, saved(noise((1800, 90))))
    html = write(cast.gm, f'![A "map" <b>](picture:{picture["id"]})')["html"]
    img = dict(re.findall(r'(\w+)="([^"]*)"', re.search("<img[^>]*>", html)[0]))
    assert (img["width"], img["height"], img["loading"]) == ("800", "40", "lazy")
    assert img["alt"] == "A &quot;map&quot; &lt;b&gt;"
    client = cast.client(cast.gm)
    addresses = [*re.findall(r"(/\S+) \d+w", img["srcset"]), re.search('href="([^"]*)"', html)[1]]
    assert [opened(client.get(each).content).width for each in addresses] == [800, 1600, 1800]


def test_a_picture_in_a_link_makes_one_link(cast):
    html = write(cast.gm, f"[{upload(cast.gm)['markdown']}](https://example.org/)")["html"]
    assert (re.findall('href="([^"]*)"', html), html.count("<img")) == (["https://example.org/"], 1)


def test_the_editors_upload_keeps_the_files_name_for_the_list(cast):
    client, address = cast.client(cast.alice), reverse("picture-upload", args=[cast.campaign.id])
    picture = ok(client.post(address, {"file": SimpleUploadedFile("Źdźbło <b>.png", plain())}), 201)
    write(cast.alice, picture["markdown"])
    listed = client.get(reverse("pictures", args=[cast.campaign.id])).text
    assert "Źdźbło &lt;b&gt;.png" in listed
    assert "In Map" in listed
    assert "SVG is refused" in refused(client.post(address, {"file": SimpleUploadedFile("a.png", b"<svg/>")}))
    assert upload(cast.alice, name="a%00b%0A" + "c" * 300)["name"] == "a b " + "c" * 196


def test_deleting_a_picture_frees_the_quota_and_leaves_its_words(cast, settings):
    picture = upload(cast.alice)
    page = write(cast.alice, f"![Our camp](picture:{picture['id']})")
    settings.BOOK_QUOTA_BYTES = ok(Api(cast.alice).get("pictures/"))["bytes_used"] + 1
    assert "Delete pictures" in refused(Api(cast.alice).upload("pictures/", plain()))
    assert Api(cast.bob).send("DELETE", f"pictures/{picture['id']}/").status_code == 403
    cast.client(cast.alice).post(reverse("picture-delete", args=[cast.campaign.id, picture["id"]]))
    assert not PictureFile.objects.exists()
    assert ok(Api(cast.alice).get(f"pages/{page['id']}/"))["html"] == "<p>Our camp</p>\n"
    upload(cast.alice)


@pytest.mark.parametrize("content_type", ["image/png", "application/x-www-form-urlencoded"])
def test_25_mb_is_the_limit_whatever_the_body_is_called(cast, content_type):
    api = Api(cast.gm)
    assert api.upload("pictures/", plain().ljust(25 * 2**20, b"\0"), content_type).status_code == 201
    claimed = {"CONTENT_LENGTH": str(25 * 2**20 + 1)}
    reply = api.client.generic("POST", api.url("pictures/"), b"x", content_type, **claimed)
    assert refused(reply, 413) == "A picture can be at most 25 MB. Nothing was changed."


def test_no_lock_is_held_while_a_picture_is_worked_on(cast, monkeypatch):
    size_picture, requests = encoding.size_picture, connections["default"]
    depths = [len(requests.atomic_blocks)]

    def noting(data, **options):
        depths.append(len(requests.atomic_blocks))
        return size_picture(data, **options)

    monkeypatch.setattr(encoding, "size_picture", noting)
    upload(cast.gm)
    Api(cast.gm).send("PUT", f"characters/{cast.add(name='Ash')}/portrait/", plain())
    assert depths == depths[:1] * 3


def test_the_uploader_is_charged_for_the_work_even_if_it_is_refused(monkeypatch):
    clock = threading.local()

    def costly(data, **options):
        clock.now = getattr(clock, "now", 0) + 3
        raise Refusal("Damaged")

    monkeypatch.setattr(time, "thread_time", lambda: getattr(clock, "now", 0))
    monkeypatch.setattr(encoding, "size_picture", costly)
    before = time_used()
    with pytest.raises(Refusal):
        intake.read_upload(io.BytesIO(b"x"))
    assert time_used() - before == pytest.approx(3)


def test_pictures_are_worked_on_in_turn_and_a_long_line_is_refused(monkeypatch):
    go, begun = threading.Event(), []

    def waiting(data, **options):
        begun.append(data)
        go.wait(30)

    monkeypatch.setattr(encoding, "size_picture", waiting)
    with ThreadPoolExecutor(9) as pool:
        uploads = [pool.submit(intake.read_upload, io.BytesIO(b"x")) for _ in range(9)]
        first_answer, at_once = next(as_completed(uploads)).exception(), len(begun)
        go.set()
    assert isinstance(first_answer, TooFast)
    assert (at_once <= 1, len(begun)) == (True, 8)


def test_a_site_without_pillow_says_so(cast, monkeypatch):
    data = plain()
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "installs Pillow" in refused(Api(cast.gm).upload("pictures/", data))
    assert not Picture.objects.exists()


def test_an_upload_sent_again_with_its_key_is_stored_once(cast):
    def send(data):
        return Api(cast.alice).post("pictures/", data, **{"Idempotency-Key": "one"})

    assert ok(send(plain()), 201) == ok(send(plain()), 201)
    assert "already used" in refused(send(plain(size=(9, 9))), 409)
    assert Picture.objects.count() == 1
