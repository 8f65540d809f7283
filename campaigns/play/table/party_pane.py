"""The party, which for a GM is the GM screen."""

from campaigns.play.table.first_steps import steps_left
from campaigns.play.table.gm_folds import people_fold, prepared_fold
from campaigns.play.table.parts import Context, Drawer
from campaigns.play.table.sections import section_part, shown_sections
from campaigns.play.table.waiting import waiting_lists
from characters.nameplate import nameplate
from characters.presenter import PresentedButton, Presenter
from rules.core.alignment import Side
from rules.core.sheet import Sheet, Stage, Status
from rules.core.view import Button
from rules.shared.alignment.display import allegiance_name
from rules.shared.encounter.forms import award_buttons

WAYS_IN = (
    ("Roll me a character", "quick-character", "Give a name, and the dice do the rest."),
    ("Make one step by step", "start-character", "Every choice is yours. You can stop and come back."),
    ("Type in a paper character", "enter-character", "Copy a sheet that you already have."),
)


def condition_button(sheet: Sheet) -> Button:
    return Button("Condition", "add-condition", {"character": sheet.id}, ask=True)


def life_buttons(sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    return [
        Button("Damage", "damage", own, ask=True),
        Button("Heal", "heal", own, ask=True),
        condition_button(sheet),
    ]


def ways_in(presenter: Presenter) -> list[tuple[PresentedButton, str]]:
    return [
        (button, hint)
        for label, action, hint in WAYS_IN
        if (button := presenter.button(Button(label, action, ask=True)))
    ]


def party_pane(drawer: Drawer) -> Context:
    scene, presenter = drawer.scene, drawer.presenter
    characters = [sheet for sheet in scene.sheets.values() if not sheet.monster]
    party = sorted(scene.party(), key=lambda sheet: sheet.status == Status.DEAD)
    awards = [*award_buttons(scene), Button("Ask for a roll", "ask", ask=True)] if party else []
    pane: Context = {
        "cards": [drawer.part(f"card-{sheet.id}", "card.html", _card, sheet.id) for sheet in party],
        "others": [nameplate(scene, sheet) for sheet in characters if sheet.stage != Stage.ACTIVE],
        "awards": presenter.buttons(awards),
        "house_rules": presenter.button(Button("House rules", "set-house-rules", ask=True)),
    }
    if steps := steps_left(scene):
        pane["first_steps"] = drawer.show("first-steps", "first_steps.html", steps=steps)
    if scene.actor.gm:
        sections = shown_sections(drawer, scene.game.gm_sections(scene))
        pane["sections"] = [section_part(drawer, section, "gm-") for section in sections]
        pane["prepared"] = drawer.part("prepared", "prepared.html", prepared_fold)
        pane["people"] = drawer.part("people", "people.html", people_fold)
        if waits := drawer.once(waiting_lists)["players"]:
            pane["waiting"] = drawer.show("waiting-players", "waiting_players.html", waits=waits)
    return {"party": pane, "ways_in": ways_in(presenter)}


def _card(drawer: Drawer, id: str) -> Context:
    scene, presenter = drawer.scene, drawer.presenter
    sheet = scene.sheets[id]
    card: Context = {}
    if scene.actor.gm:
        card |= {
            "glance": scene.game.glance(scene, sheet),
            "sides": [(side, sheet.alignment.points[side]) for side in Side if not sheet.is_creature],
            "allegiance": allegiance_name(sheet.alignment) if sheet.alignment.allegiance else "",
            "buttons": presenter.buttons(life_buttons(sheet)),
        }
    return {"who": nameplate(scene, sheet), "card": card}
