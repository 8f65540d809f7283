"""Downloading and importing campaigns and characters."""

from playwright.sync_api import expect


def test_a_gm_takes_a_campaign_and_a_character_away_in_a_browser(server, new_page):
    page = new_page(phone=True)
    server.sign_in(page, "morgan")
    api = server.api("morgan")
    campaign = api.post("campaigns/", json={"name": "Źdźbło 龍", "system": "elric"}).json()["id"]
    sheet = api.post(f"campaigns/{campaign}/characters/", json={"name": "Dyvim"}).json()["id"]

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
