"""Downloading and importing campaigns and characters."""

from playwright.sync_api import expect


def test_a_gm_takes_a_campaign_and_a_character_away_in_a_browser(table, new_page):
    page, server = new_page(phone=True), table.server
    table.sign_in(page, "morgan")

    def create(path, **fields):
        return table.http.post(f"/api/v1/{path}", json=fields, headers=table.token("morgan")).json()["id"]

    campaign = create("campaigns/", name="Źdźbło 龍", system="elric")
    sheet = create(f"campaigns/{campaign}/characters/", name="Dyvim")

    def download(link):
        with page.expect_download() as saving:
            link.click()
        return saving.value.path()

    def import_file(path):
        page.locator("input[type=file]").set_input_files(path)
        page.get_by_role("button", name="Import").click()

    page.goto(f"{server.url}/campaigns/{campaign}/characters/{sheet}/move/")
    character = download(page.get_by_role("link", name="download the character file"))
    page.goto(f"{server.url}/campaigns/{campaign}/settings/")
    whole = download(page.locator("a[href$='/archive/']"))

    page.goto(server.url)
    page.locator("a[href='/campaigns/import/']").click()
    import_file(character)
    expect(page.get_by_text("This is a character file, not a campaign archive.")).to_be_visible()
    import_file(whole)
    expect(page.get_by_text("Źdźbło 龍 is imported.")).to_be_visible()
    page.goto(page.url.replace("/members/", "/characters/import/"))
    import_file(character)
    expect(page.get_by_text("The character is now in Źdźbło 龍.")).to_be_visible()
