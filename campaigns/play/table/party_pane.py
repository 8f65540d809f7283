"""The party, which for a GM is the GM screen."""

from typing import Any

from characters.nameplate import nameplate
from characters.presenter import Presenter
from rules.core.sheet import Sheet, Side, Stage, Status
from rules.core.view import Button
from rules.shared.alignment.display import allegiance_name
from rules.shared.encounter.forms import award_buttons

WAYS_IN = (
    ("Roll me a character", "quick-character", "Give a name, and the dice do the rest."),
    ("Make one step by step", "start-character", "Every choice is yours. You can stop and come back."),
    ("Type in a paper character", "enter-character", "Copy a sheet that you already have."),
)


def life_buttons(sheet: Sheet) -> list[Button]:
    own = {"character": sheet.id}
    return [Button("Damage", "damage", own, ask=True), Button("Heal", "heal", own, ask=True)]


def party_pane(presenter: Presenter) -> dict[str, Any]:
    scene = presenter.scene
    characters = [sheet for sheet in scene.sheets.values() if not sheet.monster]
    party = scene.party()
    awards = [*award_buttons(scene), Button("Ask for a roll", "ask", ask=True)] if party else []
    return {
        "cards": [_card(presenter, sheet) for sheet in sorted(party, key=lambda s: s.status == Status.DEAD)],
        "others": [nameplate(scene, sheet) for sheet in characters if sheet.stage != Stage.ACTIVE],
        "awards": presenter.buttons(awards),
        "sections": presenter.sections(scene.game.gm_sections(scene)) if scene.actor.gm else [],
        "house_rules": presenter.button(Button("House rules", "set-house-rules", ask=True)),
        "ways_in": [
            (button, hint)
            for label, action, hint in WAYS_IN
            if (button := presenter.button(Button(label, action, ask=True)))
        ],
    }


def _card(presenter: Presenter, sheet: Sheet) -> dict[str, Any]:
    scene = presenter.scene
    card: dict[str, Any] = {"who": nameplate(scene, sheet)}
    if scene.actor.gm:
        card |= {
            "glance": scene.game.glance(scene, sheet),
            "sides": [(side, sheet.alignment.points[side]) for side in Side],
            "allegiance": allegiance_name(sheet.alignment) if sheet.alignment.allegiance else "",
            "buttons": presenter.buttons(life_buttons(sheet)),
        }
    return card
