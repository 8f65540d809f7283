"""A table page that stays open, and patches its board from its stream as `static/js/board.js` does."""

import json
import re
from html.parser import HTMLParser

from django.urls import reverse

from campaigns.live import queries
from campaigns.live.readers import HANDOVER
from tests.support.page_reading import Reader

STUB = re.compile(r'<template data-part="([^"]*)"></template>')


class _Finder(HTMLParser):
    def __init__(self, html, id):
        super().__init__()
        self.html, self.id, self.tag, self.depth = html, id, None, 0
        self.feed(html)

    def place(self):
        line, column = self.getpos()
        return len(self.html) - len(self.html.split("\n", line - 1)[-1]) + column

    def handle_starttag(self, tag, attributes):
        if ("id", self.id) in attributes and not self.tag:
            self.tag = tag
        self.depth += tag == self.tag

    def handle_endtag(self, tag):
        if tag == self.tag:
            self.depth -= 1
            if not self.depth:
                raise StopIteration(self.place() + len(f"</{tag}>"))


def element(html, id):
    """The text of the element with this id."""
    start = html.rindex("<", 0, re.search(rf'\sid="{re.escape(id)}"', html).start())
    try:
        _Finder(html[start:], id)
    except StopIteration as end:
        return html[start : start + end.value]
    raise AssertionError(f"#{id} is never closed")


def patched(board, parts):
    parts = dict(parts)

    def whole(id):
        if id not in parts:
            return element(board, id)
        return STUB.sub(lambda stub: whole(stub[1]), parts.pop(id))

    while parts:
        id = next(iter(parts))
        board = board.replace(element(board, id), whole(id))
    return board


class OpenBoard:
    """`html` is the board as the page has it, and `patches` are the parts of each patch so far."""

    def __init__(self, cast, who, sheet=None):
        self.browser, self.sheet = Reader(cast, who), sheet
        page = self.browser.table(sheet).html
        self.html = element(page, "board")
        self.cursor = {key: re.search(rf'data-{key}="(\w*)"', page)[1] for key in ("after", "board")}
        self.patches = []
        self.connect()

    def fresh(self):
        """The board of a page that is opened now."""
        return element(self.browser.table(self.sheet).html, "board")

    def connect(self, **cursor):
        """Open a new stream, and take its `reader` from the view as the ASGI wrapper would."""
        scope = {}
        query = self.cursor | {"sheet": self.sheet or ""} | cursor
        self.browser.client.get(
            reverse("stream", args=[self.browser.campaign_id]), query, **{"asgi.scope": scope}
        )
        self.reader = scope[HANDOVER]
        self.take(self.reader.unsent)

    def take(self, events):
        for name, text in re.findall(r"event: (\w+)\ndata: (.*)\n\n", events.decode()):
            data = json.loads(text)
            if name == "board":
                self.html = patched(self.html, data["parts"])
                self.cursor["board"] = data["version"]
                self.patches.append(data["parts"])
            else:
                self.cursor["after"] = data["seq"]


def deliver(pages):
    """Do the hub's work once."""
    news = queries.gather([page.reader for page in pages]).news
    for page in pages:
        if own := news.get(page.reader):
            page.reader.seq, page.reader.hash = own.seq, own.hash
            page.reader.board = own.board or page.reader.board
            page.take(own.events)
