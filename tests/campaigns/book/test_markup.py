"""Markdown as HTML. What could run, or call another site, stays text."""

import pytest

from campaigns.book.markup.parsing import parse
from campaigns.book.reading.text import render_text
from rules.errors import Refusal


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


def test_a_link_in_a_table_hides_its_title_with_no_backslash_too(cast):
    html = render_text(cast.alice, None, "| Who | Gold |\n|---|---|\n| [[The traitor|a stranger]] | 5 |")
    assert "<td>a stranger</td>\n<td>5</td>" in html


def test_a_short_text_cannot_make_a_huge_table():
    heading = "|a" * 100 + "\n" + "|-" * 100 + "\n"
    with pytest.raises(Refusal, match="far fewer cells") as refusal:
        parse(heading + "a\n" * 100, "secret")
    assert refusal.value.field == "secret"
    assert sum(token.type == "td_open" for token in parse(heading + ("|" * 101 + "\n") * 30).tokens) == 3000


def test_links_are_found_after_any_number_of_open_brackets():
    parsed = parse("[ " * 50 + "[![a [b]](/c)](/d) [[Inn]]")
    assert [token.type for token in parsed.inline() if token.type != "text"] == [
        "link_open",
        "image",
        "link_close",
        "wiki_link",
    ]
