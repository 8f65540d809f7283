"""Playing in a browser as a person does, by the words on the page.

    def test_something(shared_server, new_page):
        with Table(shared_server, "elric") as table:
            alice = open_table(table, new_page(phone=True), "alice")
            act(alice, "Roll me a character", {"Name": "Ysha"})
            assert "Strength" in press(alice, "Strength")

`Table` is `tests.support.table`'s. Each helper returns once the page has caught up with what it did.
"""

import re

from playwright.sync_api import expect

# The pane, the tab and the folds that an element is in, outermost first, as things to press.
WAY_TO = """element => {
  const way = [];
  for (let at = element; at; at = at.parentElement) {
    const { inPane, inTab } = at.dataset;
    if (at.matches("details:not([open])")) way.unshift(at.querySelector("summary"));
    if (inTab) way.unshift(document.querySelector(`[data-show-tab=${inTab}][aria-pressed=false]`));
    if (inPane && !at.checkVisibility()) way.unshift(document.querySelector(`[data-show-pane=${inPane}]`));
  }
  return way.filter(Boolean);
}"""


def open_table(table, page, name, character=None):
    """Sign a page in, and open the table or a character's sheet. Returns the page, once its log is live."""
    table.sign_in(page, name)
    page.goto(table.server.url + table.page + (f"characters/{character}/" if character else ""))
    return live(page)


def live(page):
    expect(page.locator("#log")).to_have_attribute("data-state", "live")
    return page


def settle(page):
    """Wait until nothing is on its way to or from the site."""
    page.wait_for_selector("html:not(:has([data-stale], .htmx-request, .htmx-settling))", state="attached")
    page.wait_for_load_state()


def reveal(locator):
    """Open whatever pane, tab or fold holds this."""
    for step in locator.evaluate_handle(WAY_TO).get_properties().values():
        step.as_element().click()
    return locator


def _starting(words):
    return re.compile(rf"^\s*{re.escape(words)}(?!\w)".replace("/", r"\/"))


def _in_front(page):
    return page.locator("#dialog" if page.locator("#dialog[open]").count() else "body")


def button(page, name, within=None):
    """The button whose words are `name`, or else begin so. One that is in view comes first.

    `within` is a selector, such as "#turn", "#waiting", "#order" or "#toast".
    """
    scope = page.locator(within) if within else _in_front(page)
    every = scope.locator("button:not([data-show-pane], [data-show-tab]), a.button")
    starting = every.filter(has_text=_starting(name))
    starting.first.wait_for(state="attached")
    whole = starting.filter(has_text=re.compile(rf"{_starting(name).pattern}\s*($|:|[-+−<>\d])"))
    best = whole if whole.count() else starting
    return (best.filter(visible=True) if best.filter(visible=True).count() else best).first


def press(page, name, within=None):
    """Press a button, wherever on the table it is. Returns the result or the refusal that is then shown."""
    settle(page)
    if within and page.locator(within).locator("details:not([open]) [data-fetch]").count() == 1:
        # Some of the buttons come only once their fold is open.
        reveal(page.locator(within).locator("[data-fetch]"))
        page.locator(within).locator("[data-fetch] button").first.wait_for()
        settle(page)
    target = reveal(button(page, name, within))
    # Within a moment of the last, a tap on the same button counts as a double tap.
    expect(target).not_to_have_attribute("aria-busy", "true")
    return _click(page, target)


def _click(page, target):
    page.evaluate("document.getElementById('toast').firstElementChild?.setAttribute('data-old', '')")
    if target.evaluate("e => e.matches('[hx-post], [hx-get], form[hx-post] :not([type=button])')"):
        with page.expect_response(_is_sending) as reply:
            target.click()
        if {"hx-redirect", "hx-refresh"} & {*reply.value.headers}:
            page.wait_for_selector("html:not(:has(.htmx-request))", state="attached")
    else:
        target.click(force=target.get_attribute("aria-disabled") == "true")
    settle(page)
    return " ".join(
        page.locator("#toast > :not([data-old]) > p, #toast > p:not([data-old])").all_inner_texts()
    )


def _is_sending(response):
    return re.search("/(actions|notes)/", response.url) and not response.url.endswith(
        ("/redraw/", "/restart-dice/")
    )


def form(page):
    """The form in the dialog, or else the one on the page, such as a step of creation."""
    found = _in_front(page).locator(".action-form").filter(visible=True).first
    expect(found).to_be_visible()
    return found


def fill(page, fields):
    """Fill in the form by its labels. A list of choices takes the start of one's words, or a list of them."""
    for label, value in fields.items():
        settle(page)
        field = reveal(_field(page, label))
        if field.evaluate("e => e.matches('fieldset')"):
            _choose(page, field, value)
        elif isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("e => e.matches('select')"):
            field.select_option(label=value)
        else:
            field.fill(str(value))
    settle(page)


def _field(page, label):
    """The field or the list of choices with just this label, or else with these words in its label."""
    lists = form(page).locator("fieldset:has(> .choices)")
    inputs = form(page).locator("input:not(.choice > *, [data-search]), select, textarea")
    for exact in (True, False):
        legend = page.locator("legend").and_(page.get_by_text(label, exact=exact))
        found = lists.filter(has=legend).or_(inputs.and_(page.get_by_label(label, exact=exact)))
        if found.count():
            return found.last
    raise AssertionError(f"The form has no “{label}”: {form(page).inner_text()}")


def _choose(page, group, value):
    if isinstance(value, list):
        for box in reversed(group.locator("input:checked").all()):
            box.uncheck()
    for words in value if isinstance(value, list) else [value]:
        choices = group.locator(".choice").filter(has=page.locator("span", has_text=_starting(str(words))))
        exact = choices.filter(has=page.get_by_text(str(words), exact=True))
        (exact if exact.count() else choices).first.locator("input").check()


def send(page, fields=None):
    """Fill in the form and send it, come what may. Returns the result, if there is one."""
    fill(page, fields or {})
    return _click(page, form(page).locator(".form-foot .primary"))


def submit(page, fields=None):
    """Fill in the form and send it. It must be accepted."""
    result = send(page, fields)
    assert problems(page) == []
    return result


def problems(page):
    """The messages beside the fields and at the foot of the form."""
    return page.locator(".action-form :is(.errorlist, .notice.error)").filter(visible=True).all_inner_texts()


def act(page, name, fields=None, within=None):
    """Press a button that opens a form, fill that in and send it. Returns the result."""
    refusal = press(page, name, within)
    assert page.locator("#dialog[open]").count(), f"“{name}” opened no form. {refusal}"
    return submit(page, fields)


def type_dice(page, *faces):
    """Answer a form that asks for real dice. Percentile dice are a pair, such as ("00", "2")."""
    for face in faces:
        fields = {"Tens": face[0], "Units": face[1]} if isinstance(face, tuple) else {"Face": face}
        result = submit(page, fields)
    return result


def show(page, name):
    """Go to a pane (Sheet, Party, Screen, Fight, Dice, Log) or to a tab of the sheet (Rolls, Gear…)."""
    reveal(page.locator("[data-show-pane], [data-show-tab]").filter(has_text=name)).click()


def expect_logged(page, text):
    """Wait for an entry to reach this page, and for the page to catch up with it."""
    expect(page.locator("#log .entry-text").filter(has_text=text).first).to_be_attached()
    settle(page)
