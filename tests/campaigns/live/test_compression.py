import gzip
import re

import pytest

from iridium_site.hosting.serving.trimming import trimmed
from tests.support.server import ROOT


def test_pages_and_static_files_are_compressed_and_stay_cacheable(table):
    page = table.http.get(table.page, headers=table.cookie("alice"))
    assert page.headers["Content-Encoding"] == "gzip"
    assert "The Vale" in page.text

    url, stored = "/static/js/live.js", (ROOT / "static/js/live.js").read_bytes()
    script = table.http.get(url)
    assert script.content == trimmed(url, stored) != stored
    assert script.num_bytes_downloaded < len(stored) / 2
    assert table.http.get(url, headers={"If-None-Match": script.headers["ETag"]}).status_code == 304

    assert table.http.get(url, headers={"Accept-Encoding": "identity"}).num_bytes_downloaded == len(stored)
    part = table.http.get(url, headers={"Range": "bytes=0-999"})
    assert (part.num_bytes_downloaded, part.content) == (1000, stored[:1000])


def test_static_files_are_compressed_and_can_be_revalidated(table):
    with table.http.stream("GET", "/static/css/base.css", headers={"Accept-Encoding": "gzip"}) as reply:
        assert b"--accent" in gzip.decompress(b"".join(reply.iter_raw()))
    again = table.http.get(
        "/static/css/base.css", headers={"Accept-Encoding": "gzip", "If-None-Match": reply.headers["ETag"]}
    )
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("path", "stored", "sent"),
    [
        ("js/a.js", b'// Why.\nif (a) {\n  // How.\n  go("//b");\n}\n', b'\nif (a) {\n\ngo("//b");\n}\n'),
        ("css/a.css", b"/* One,\n   two. */\na {\n  top: 0; /* x */\n}\n", b"\n\na {\ntop: 0; /* x */\n}\n"),
        ("django_htmx/htmx.js", b"// Its licence.\n  a();\n", b"// Its licence.\n  a();\n"),
    ],
)
def test_our_own_files_lose_their_comments_and_indentation_but_no_line(path, stored, sent):
    assert trimmed(f"/static/{path}", stored) == sent


def test_no_script_has_a_string_that_trimming_would_change():
    for script in (ROOT / "static/js").rglob("*.js"):
        for line in trimmed("/static/js/", script.read_bytes()).decode().splitlines():
            code = re.sub(r"\\.|/\[.*?\]/", "", line)  # less escapes and patterns
            assert code.count("`") % 2 == 0, f"{script.name}: {line}"
