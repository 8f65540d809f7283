"""Pages work in Safari 16.0. The browser tests run in Chromium, so this reads the source for what it lacks.

A feature whose absence changes only the polish, such as `text-wrap: balance`, is not listed.
"""

import re

import pytest

from tests.support.server import ROOT

# By kind of file: the feature, a pattern that finds it, and a use that the pattern must find.
TOO_NEW = {
    "css": [
        ("light-dark()", r"light-dark\(", "color: light-dark(#000, #fff)"),
        ("color-mix()", r"color-mix\(", "color: color-mix(in srgb, red, blue)"),
        ("relative colors", r"(?<!gradient)\(\s*from\s", "color: rgb(from red r g b / 50%)"),
        ("popovers", r"popover", "nav:popover-open {}"),
        ("ranges in media queries", r"@media[^{]*[<>]", "@media (width < 60rem) {}"),
        ("nesting", r"&|^[ \t]*[^@\s{}][^{};]*\{[^{}]*\{", ".a { color: red; .b { color: blue; } }"),
        (
            "newer at-rules",
            r"@(property|scope|starting-style|view-transition|counter-style)",
            "@scope (a) {}",
        ),
        ("style queries", r"@container[^{]*style\(", "@container style(--a: 1) {}"),
        (
            "newer pseudo-classes",
            r":(user-(in)?valid|open\b|dir\(|state\(|:details-content)",
            "a:user-valid {}",
        ),
        ("newer units", r"\d(r?lh|cap|rex|rch)\b", "height: 2lh"),
        ("anchor positioning", r"anchor-name|position-(anchor|area)|anchor\(", "top: anchor(bottom)"),
        ("unprefixed properties", r"(?<!-)(user-select|backdrop-filter|line-clamp):", "user-select: none"),
        (
            "alternative text with no plain `content` before it",
            r'[^"][;{]\s*content: "[^"]*" /',
            'a::after { content: "x" / ""; }',
        ),
    ],
    "js": [
        ("checkVisibility()", r"checkVisibility", "a.checkVisibility()"),
        ("popovers", r"[pP]opover", "a.showPopover()"),
        ("ranges in media queries", r"matchMedia\([^)]*[<>]", 'matchMedia("(width >= 60rem)")'),
        ("lookbehind", r"\(\?<[=!]", "/(?<=a)b/"),
        ("static blocks", r"\bstatic\s*\{", "class A { static {} }"),
        ("import attributes", r"\bwith\s*\{\s*type", 'import a from "./a.json" with { type: "json" }'),
        (
            "newer static methods",
            r"\.(groupBy|withResolvers|fromAsync|canParse)\(|\b(AbortSignal\.any|URL\.parse|Promise\.try|RegExp\.escape)",
            "Object.groupBy(a, b)",
        ),
        (
            "newer methods",
            r"\.(union|intersection|difference|isSubsetOf|isWellFormed|toHex|fromHex|toBase64|bytes"
            r"|setHTMLUnsafe|moveBefore|startViewTransition)\(",
            "a.union(b)",
        ),
        (
            "iterator helpers",
            r"\.(keys|values|entries)\(\)\s*\.(map|filter|find|some|toArray)",
            "a.keys().map(b)",
        ),
        ("newer globals", r"requestIdleCallback|ompressionStream|scrollend", "requestIdleCallback(a)"),
    ],
    "html": [
        ("popovers", r"\spopover", "<nav popover>"),
        ("commands", r"\s(commandfor|closedby)=", '<button commandfor="a">'),
        ("<search>", r"<search\b", "<search>"),
        ("exclusive folds", r"<details[^>]*\sname=", '<details name="a">'),
        ("import maps", r"importmap", '<script type="importmap">'),
    ],
}
FEATURES = [pytest.param(kind, *row[1:], id=f"{kind}: {row[0]}") for kind in TOO_NEW for row in TOO_NEW[kind]]


def without_comments(source):
    return re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)


@pytest.mark.parametrize(("kind", "pattern", "use"), FEATURES)
def test_nothing_needs_a_newer_browser(kind, pattern, use):
    finder = re.compile(pattern, re.MULTILINE)
    assert finder.search(use)
    files = [path for folder in ("static", "templates") for path in (ROOT / folder).rglob(f"*.{kind}")]
    assert files
    assert [path.name for path in files if finder.search(without_comments(path.read_text("utf-8")))] == []
