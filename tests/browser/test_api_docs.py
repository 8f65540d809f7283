"""The page that draws the OpenAPI schema."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_the_page_draws_the_schema_and_tries_a_request_with_nothing_from_outside(shared_server, new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{shared_server.url}/api/v1/docs/#/campaigns/getCampaigns")
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("401")
    assert [url for url in asked if not url.startswith((shared_server.url, "data:"))] == []
