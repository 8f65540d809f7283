"""Playwright on the system's Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import ARGUMENTS, LAPTOP, NAMES, PHONE


@pytest.fixture(scope="package")
def chromium():
    """One for all these tests. It ends with them, since Playwright leaves an event loop in this thread."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        pytest.skip("No Chromium on PATH. Install it to run the browser tests.")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        # The ORM would refuse to run beside that loop, although no test's code runs in it.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        yield browser
        browser.close()


@pytest.fixture
def browser(chromium):
    """Whatever a test opens is closed after it."""
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that share no cookies: `new_page()`, or `new_page(phone=True, color_scheme="dark")`.

    A script error or a CSP violation on any of them fails the test.
    """
    errors = []

    def note(message):
        # Chromium also logs each 4xx reply and lost connection, which tests cause on purpose.
        if message.type == "error" and not message.text.startswith(
            ("Failed to load resource", "Response Status")
        ):
            errors.append(message.text)

    def open_page(phone=False, **options):
        page = browser.new_context(**(PHONE if phone else LAPTOP) | options).new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        return page

    yield open_page
    # htmx logs the name of each event that it raises for a failed request.
    failed_request = ("htmx:afterRequest", "htmx:sendError", "htmx:sendAbort")
    assert [error for error in errors if not error.startswith(failed_request)] == []
