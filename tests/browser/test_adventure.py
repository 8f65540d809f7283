"""A level 5 party meets a caster, a poisoner and a dragon, and shares out the loot. No number is edited."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import act, expect_logged, fill, form, open_table, press, settle, submit
from tests.browser.test_effects_in_battle import moves_of
from tests.support.table import Table

# Reflex +3 and Fortitude +7.
FIGHTER = {
    "name": "Rackhir",
    "path": "offense",
    "level": 5,
    "abilities": {"strength": 18, "dexterity": 14, "constitution": 16},
    "life": {"max": 40},
    "weapon_groups": ["blades"],
    "items": [{"name": "Longsword", "equipped": True}],
}
# Reflex +1.
SORCERESS = {
    "name": "Myshella",
    "path": "offense",
    "level": 5,
    "abilities": {"intelligence": 16, "power": 16},
    "life": {"max": 30},
    "spells": ["Magic Missile", "Fireball"],
}
MEPHIT, SPIDER, DRAGON = FOES = "Ice Mephit", "Medium Monstrous Spider", "Wyrmling White Dragon"


def entries(table, by="morgan"):
    return table.get("log/?limit=500", by).json()["results"]


def last_dice(table, action):
    """The faces of the latest such action, by their dice's sides, with those drawn behind the screen."""
    log = entries(table)
    seq = max(e["seq"] for e in log if e["action"] == action and not (e["part_of"] or e["follows"]))
    faces = {}
    for entry in log:
        if seq in (entry["seq"], entry["follows"]):
            for die in entry["dice"]:
                faces.setdefault(die["sides"], []).append(die["face"])
    return faces


def sheet(table, id):
    return table.get(f"characters/{id}/").json()


def life(table, id):
    return sheet(table, id)["life"]["current"]


def saves(face, bonus, dc):
    return face == 20 or (face > 1 and face + bonus >= dc)


def standing(table, monsters):
    return [name for name, id in monsters.items() if life(table, id) > 0]


@pytest.mark.slow
def test_a_fight_with_a_caster_a_poisoner_and_a_dragon(seeded_server, new_page):
    with Table(seeded_server, "elric") as table:
        rackhir = table.add_character(**FIGHTER, owner="alice")
        myshella = table.add_character(**SORCERESS, owner="bob")
        gm = open_table(table, new_page(), "morgan")
        alice, bob = (open_table(table, new_page(phone=True), name) for name in ("alice", "bob"))

        for typed in ("an ice mephit", "medium monstrous spider", "white dragon wyrmling"):
            press(gm, "Add monsters")
            fill(gm, {"From the bestiary": typed})
            expect(form(gm)).to_contain_text("By challenge rating it is")
            assert "appears" in submit(gm)
        monsters = {s["name"]: s["id"] for s in table.get("characters/").json()["results"] if s["monster"]}
        assert tuple(monsters) == FOES
        act(gm, "Start an encounter", {"Name": "The ice cave"})

        # The monsters have surprise. At caster level 3, Magic Missile is two of 1d4 + 1.
        press(gm, "Cast", moves_of(gm, MEPHIT))
        fill(gm, {"Targets": ["Myshella"]})
        assert "Ice Mephit casts Magic Missile on Myshella" in submit(gm)
        first, second = last_dice(table, "cast")[4]
        unhurt = 30 - (first + 1) - (second + 1)
        assert life(table, myshella) == unhurt

        # The breath is 1d6 cold, with a Reflex save of DC 12 for half.
        act(gm, "Breath weapon", {"Who is caught": ["Rackhir", "Myshella"]}, moves_of(gm, DRAGON))
        dice = last_dice(table, "special-attack")
        [cold], (his, hers) = dice[6], dice[20]
        assert life(table, rackhir) == 40 - (cold // 2 if saves(his, 3, 12) else cold)
        assert life(table, myshella) == unhurt - (cold // 2 if saves(hers, 1, 12) else cold)

        # After the bite, its poison is one tap: Fortitude DC 12, or 1d4 Strength.
        act(gm, "Attack", {"Target": "Rackhir"}, moves_of(gm, SPIDER))
        result = press(gm, "Poison: Rackhir", moves_of(gm, SPIDER))
        dice = last_dice(table, "special-attack")
        if saves(dice[20][0], 7, 12):
            assert "Rackhir saves" in result
        else:
            assert f"Rackhir takes {dice[4][0]} Strength damage" in result
        expect(alice.locator("#section-life")).to_contain_text("Poisoned")

        # Fireball is 5d6 against DC 10 + 3 + 3. The spider's Reflex is +3, and the dragon's too.
        expect_logged(bob, "uses Poison")
        before = {name: life(table, id) for name, id in monsters.items()}
        press(bob, "Cast", "#turn")
        fill(bob, {"Spell": "Fireball", "Targets": list(FOES)})
        expect(form(bob)).to_contain_text("At caster level 5: 5d6 fire damage")
        assert "for 3 magic points" in submit(bob)
        dice = last_dice(table, "cast")
        assert len(dice[6]) == 5
        spider, dragon = (sum(dice[6]) // (2 if saves(face, 3, 16) else 1) for face in dice[20][1:3])
        assert life(table, monsters[SPIDER]) == before[SPIDER] - spider
        assert life(table, monsters[DRAGON]) == before[DRAGON] - dragon * 3 // 2  # it is vulnerable to fire

        for _ in range(12):
            if not (left := standing(table, monsters)):
                break
            act(alice, "Attack", {"Target": left[0]}, "#turn")
        assert standing(table, monsters) == []

        settle(gm)
        assert "Defeated" in act(gm, "End the encounter")
        press(gm, "Share out the spoils", "#toast")
        fill(gm, {"Experience for each": 900, "Gold to split": "250"})
        form(gm).get_by_role("button", name="Add to Items for the stash").click()
        form(gm).locator(".form-row [name$='.item']").last.fill("Dagger +1")
        submit(gm)
        expect_logged(alice, "The spoils of The ice cave are shared out")
        for id in (rackhir, myshella):
            assert (sheet(table, id)["experience"], sheet(table, id)["gold"]) == (10_900, 125)
        press(alice, "Take", "#section-stash")
        if alice.locator("#dialog[open]").count():
            submit(alice)
        assert "Dagger +1" in [item["name"] for item in sheet(table, rackhir)["items"]]

        assert "Poison takes hold a second time" in press(gm, "Roll the second save", "#waiting")
        expect(alice.locator("#section-life")).not_to_contain_text("Poisoned")
        assert "DC 12" in str(entries(table))
        assert "DC 12" not in str(entries(table, "alice"))
