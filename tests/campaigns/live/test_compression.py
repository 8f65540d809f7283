import gzip

from tests.support.server import ROOT


def test_pages_and_static_files_are_compressed_and_stay_cacheable(table):
    page = table.http.get(table.page, headers=table.cookie("alice"))
    assert page.headers["Content-Encoding"] == "gzip"
    assert "The Vale" in page.text

    url, stored = "/static/js/live.js", (ROOT / "static/js/live.js").read_bytes()
    script = table.http.get(url)
    assert script.content == stored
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
