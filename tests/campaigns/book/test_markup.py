"""Markdown as HTML. What could run, or call another site, stays text."""

import pytest

from campaigns.book.reading import render_text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("[a](JaVa&#x53;cript:x)", "<p>[a](JaVaScript:x)</p>"),
        ("<javascript:alert(1)>", "<p>&lt;javascript:alert(1)&gt;</p>"),
        ("![a](data:image/png;base64,AAAA)", "<p>![a](data:image/png;base64,AAAA)</p>"),
        ("[[<b>|<i>]]", "<p>&lt;i&gt;</p>"),
        ("`[[Inn]]`", "<p><code>[[Inn]]</code></p>"),
        (
            "![Map](https://example.org/m.png)",
            '<p><a href="https://example.org/m.png" rel="noreferrer">Map</a></p>',
        ),
        ("One\nTwo", "<p>One<br />Two</p>"),
        (
            "### A\n##### B\n# C",
            '<h2 id="heading-a">A</h2><h3 id="heading-b">B</h3><h2 id="heading-c">C</h2>',
        ),
        ("# The *Café*\n# the cafe", '<h2 id="heading-the-cafe">The <em>Café</em></h2><h2>the cafe</h2>'),
        ("[a](#the-Café)", '<p><a href="#heading-the-cafe">a</a></p>'),
        ("[[#The Café]]", '<p><a href="#heading-the-cafe">The Café</a></p>'),
    ],
)
def test_markdown_becomes(cast, text, html):
    assert render_text(cast.gm, None, text).replace("\n", "") == html


def test_a_table_is_aligned_with_no_inline_style(cast):
    html = render_text(cast.gm, None, "| Who | Gold |\n|---|--:|\n| [[Ash\\|her]] | 5 |")
    assert '<td>her</td>\n<td class="to-right">5</td>' in html
