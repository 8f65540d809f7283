"""Read a page as a browser does: its words, its buttons, and what its forms would send."""

from collections import defaultdict
from html.parser import HTMLParser

from django.urls import reverse

HTMX = {"HX-Request": "true"}


class Page(HTMLParser):
    """`fields` is what the page's forms hold, `opens` and `taps` are the addresses of its buttons."""

    def __init__(self, response):
        super().__init__()
        self.html = response.content.decode()
        self.fields = defaultdict(list)
        self.opens, self.taps, self.ids, self.errors = [], [], [], {}
        self._words = []
        self._open = None  # the textarea or select that is being read
        self._templates = 0
        self._notes_of = None
        self._in_error = False
        self.feed(self.html)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._templates += tag == "template"
        if self._templates:
            return
        if id := given.get("id"):
            self.ids.append(id)
            if id.endswith(":notes"):
                self._notes_of = id.removesuffix(":notes").partition("-")[2]
        self._in_error = given.get("class") == "errorlist"
        if tag == "button" and "hx-get" in given:
            self.opens.append(given["hx-get"])
        elif tag == "button" and "data-key" in given and "hx-post" in given:
            self.taps.append(given["hx-post"])
        elif tag == "option" and self._open and "selected" in given:
            self.fields[self._open[1]] = [given["value"]]
        elif "name" in given and "disabled" not in given:
            self._field(tag, given)

    def _field(self, tag, given):
        if tag in ("textarea", "select"):
            self._open = tag, given["name"]
            self.fields[given["name"]] = [""]
        elif tag == "input" and (given.get("type") not in ("checkbox", "radio") or "checked" in given):
            self.fields[given["name"]].append(given.get("value", "on"))

    def handle_endtag(self, tag):
        self._templates -= tag == "template"
        self._in_error = False
        if tag in ("textarea", "select"):
            self._open = None

    def handle_data(self, data):
        if self._templates:
            return
        if self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = [data.removeprefix("\n")]
        if self._in_error:
            self.errors[self._notes_of] = data
        self._words.append(data)

    def entry(self, field, key):
        """The name of the input for one key of a dict."""
        names = (name for name, values in self.fields.items() if name.startswith(field) and values == [key])
        return next(name for name in names if name.endswith(".key")).removesuffix("key") + "value"


class Reader:
    """One member's browser."""

    def __init__(self, cast, who):
        self.client = cast.client(who)
        self.campaign_id = cast.campaign.id

    def url(self, name, *args):
        return reverse(name, args=[self.campaign_id, *args])

    def table(self, character=None):
        response = self.client.get(self.url("character", character) if character else self.url("table"))
        assert response.status_code == 200
        return Page(response)

    def open(self, action, **presets):
        return Page(self.client.get(self.url("action", action), presets, headers=HTMX))

    def post(self, action, data, route="action"):
        return self.client.post(self.url(route, action), data, headers=HTMX)

    def send(self, action, form, typed=None, route="action-send"):
        """Send a form with some fields typed over. Returns the page that comes back, with its `kind`."""
        response = self.post(action, {**form.fields, **(typed or {})}, route)
        page = Page(response)
        page.kind, page.status = response.get("Iridium-Reply"), response.status_code
        return page

    def redraw(self, action, form, typed=None):
        return self.send(action, form, typed, "action-redraw")
