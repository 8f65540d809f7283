from tests.server import ROOT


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
