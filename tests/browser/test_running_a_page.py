"""A GM runs an adventure from its page, on a phone."""

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.play import act, expect_logged, live, open_table, press, settle, submit, type_dice
from tests.browser.test_standing import as_gm, set_role
from tests.support.table import Table

CHECKS = {"elric": "Spot DC 15", "iridium": "Perception -10"}
ADVENTURE = """The bell tolls [[1d4]] times, and 2d6+3 crows rise from room D4.

The stair is watched: `check: {check}`. Its third step is a trap: `hazard: {hazard}`.

| d6 | In the belfry |
|---|---|
| 1-3 | `monsters: 1d4 wolves, hidden` |
| 4-6 | 3d6*10 gold |

At the top: `encounter: Goblin ambush`, and perhaps `monsters: 3 Snarks`.
"""


def open_quest(table, page, name, key):
    table.sign_in(page, name)
    page.goto(f"{table.server.url}{table.page}book/{key}/")
    return page


def write_quest(table, system):
    text = ADVENTURE.format(check=CHECKS[system], hazard=GAMES[system].hazard_example)
    quest = {"title": "The Bell", "kind": "quest", "text": text, "secret": "`reward: 30 xp, 50 gold, 2 Law`"}
    return table.http.post(f"{table.api}pages/", json=quest, headers=table.token("morgan")).json()["id"]


@pytest.mark.slow
@pytest.mark.parametrize("system", sorted(GAMES))
def test_a_gm_runs_an_adventure_from_its_page(seeded_server, new_page, system):
    with Table(seeded_server, system) as table:
        table.add_character(name="Ash", life={"current": 90, "max": 90}, owner="alice")
        table.do("prepare-encounter", name="Goblin ambush", creatures=[{"creature": "Goblin", "count": 2}])
        key = write_quest(table, system)
        gm = live(open_quest(table, new_page(phone=True), "morgan", key))
        alice = open_table(table, new_page(phone=True), "alice")
        expect(gm.locator(".unread-mark")).to_contain_text("Your bestiary has no “3 Snarks”")

        gm.get_by_role("button", name="1d4", exact=True).dblclick()
        expect(gm.locator("#toast")).to_contain_text("GMs only")
        expect(gm.locator("#log .entry-text", has_text="rolls 1d4")).to_have_count(1)

        assert "asks Ash to roll" in act(gm, "Check", {"Who sees the result": "Everyone"})
        expect_logged(alice, "asks Ash")
        rolled = press(alice, "Roll", "#waiting")
        expect(gm.locator("#ticker")).to_contain_text(rolled[:20])
        assert "fire" in act(gm, "Hazard", {"Who is caught": ["Ash"]})

        # With real dice, a hidden roll stays hidden though the screen goes off in the middle.
        gm.locator("#page-log > summary").click()
        gm.get_by_label("I roll real dice").check()
        gm.locator("#page-log > summary").click()
        press(gm, "Roll 1d6")
        gm.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert type_dice(gm, 2, 3) == "morgan rolls 2 on a table: 3 wolves, hidden. GMs only"
        expect(gm.locator("#toast")).to_contain_text("Monsters: 3 Wolf, hidden")

        gm.reload()
        live(gm).locator("#page-log > summary").click()
        gm.get_by_label("I roll real dice").uncheck()
        gm.get_by_label("Let everyone see").check()
        gm.locator("#page-log > summary").click()
        assert "GMs only" not in press(gm, "2d6+3")
        expect_logged(alice, "rolls 2d6 + 3")
        expect(alice.locator("#log")).not_to_contain_text("wolves")

        second = live(open_quest(table, new_page(), "morgan", key))
        gm.get_by_role("button", name="Award it to the party").dblclick()
        for screen in (gm, second):
            expect(screen.locator("#quest")).to_contain_text("has been awarded")
            expect(screen.locator("#page-standing")).to_contain_text("Done")
        [award] = (
            entry for entry in table.get("log/", by="alice").json()["results"] if "quest is" in str(entry)
        )
        table.do("undo", seq=award["seq"], reason="A slip")
        expect(second.locator("#page-standing")).to_contain_text("Open")
        assert "A quest is done." in press(second, "Award it to the party")
        expect(second.locator("#page-standing")).to_contain_text("Done")
        second.get_by_role("button", name="Mark it failed").click()
        expect(second.locator("#page-standing")).to_contain_text("Failed")

        press(gm, "Encounter")
        submit(gm)
        gm.locator("#ticker a").click()
        settle(gm)
        expect(gm.locator("#order")).to_contain_text("Goblin 2")
        expect(gm.locator("#order")).to_be_visible()


@pytest.mark.slow
def test_the_buttons_follow_their_readers_role(table, new_page):
    quest = {
        "title": "Bell",
        "kind": "quest",
        "readers": "everyone",
        "text": "1d6 `hazard: 2d6` `reward: 5 gp`",
    }
    key = as_gm(table, "POST", "pages/", **quest)["id"]
    page = open_quest(table, new_page(), "alice", key)
    buttons = page.locator(".writing button")
    expect(page.locator("#ticker")).to_have_attribute("data-state", "live")
    assert "alice rolls 1d6" in press(page, "1d6")

    set_role(table, "alice", "gm")
    expect(buttons).to_have_text(["1d6", "Hazard: 2d6"])
    expect(page.locator("#quest")).to_be_visible()
    set_role(table, "alice", "spectator")
    expect(buttons).to_have_count(0)
    expect(page.locator("#quest")).to_be_hidden()
