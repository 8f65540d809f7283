"""One character: the sheet, or the steps of making it."""

from typing import Any

from campaigns.models import Member
from campaigns.play.actions.action_form import ActionForm
from campaigns.play.table.parts import Context, Drawer
from campaigns.play.table.party_pane import ways_in
from campaigns.play.table.sections import section_part, shown_sections
from campaigns.sheets.notes_page import notes_form
from characters.nameplate import nameplate
from characters.presenter import Presenter
from characters.visibility import readable_sections
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage, Status
from rules.core.view import Button, CreationStep
from rules.errors import Refusal
from rules.shared.people.forms import people_buttons
from rules.shared.roster.forms import roster_buttons

TABS = ("rolls", "combat", "magic", "gear", "growth", "story")
STAGES_BY_INTEREST = (Stage.ACTIVE, Stage.CREATING, Stage.PENDING, Stage.RETIRED)


def is_over(sheet: Sheet) -> bool:
    return sheet.stage == Stage.RETIRED or (sheet.stage == Stage.ACTIVE and sheet.status == Status.DEAD)


def own_sheet(scene: Scene[Any, Any]) -> Sheet | None:
    """The reader's character in play, or else the one closest to it. A companion comes last."""
    return scene.sheets.get(scene.narrowly(_own_sheet_id, scene.actor.id))


def _own_sheet_id(scene: Scene[Any, Any], owner: str) -> str:
    own: list[Sheet] = [s for s in scene.sheets.values() if s.owner == owner and not s.monster]
    own.sort(key=lambda sheet: (sheet.companion, is_over(sheet), STAGES_BY_INTEREST.index(sheet.stage)))
    return own[0].id if own else ""


def _switches(scene: Scene[Any, Any], shown_id: str) -> list[tuple[str, str]]:
    """The id and name of each other sheet that the reader runs, if one of them all is a companion."""
    shown = scene.sheets[shown_id]
    own = [sheet for sheet in scene.party() if sheet.owner == scene.actor.id and not is_over(sheet)]
    if shown.owner != scene.actor.id or not any(sheet.companion for sheet in (shown, *own)):
        return []
    return [(sheet.id, sheet.name) for sheet in own if sheet.id != shown.id]


def sheet_pane(drawer: Drawer, member: Member, id: str) -> Context:
    return {"pane": _pane(drawer, member, drawer.scene.sheets[id]), "ways_in": ways_in(drawer.presenter)}


def _pane(drawer: Drawer, member: Member, sheet: Sheet) -> Context:
    scene, presenter = drawer.scene, drawer.presenter
    own = scene.controls(sheet)
    edit = Button("Edit any number", "edit", {"character": sheet.id}, ask=True)
    mine, home = sheet.owner == scene.actor.id and not sheet.monster, own_sheet(scene)
    switches = scene.narrowly(_switches, sheet.id)
    astray = home and not is_over(home) and not scene.actor.gm and (not mine or is_over(sheet))
    pane = {
        "mine": mine,
        "home": home if astray and not (switches and sheet.companion) else None,
        "switches": switches,
        "full": not sheet.is_creature,
        "over": is_over(sheet),
        "pending": sheet.stage == Stage.PENDING,
        # Life and effects are in a section of their own, and change too often to redraw the rest for.
        "who": nameplate(scene, sheet)._replace(life=None, marks=()),
        "own": own,
        "tools": presenter.buttons([edit, *roster_buttons(sheet), *people_buttons(sheet)]),
    }
    if sheet.stage == Stage.CREATING:
        return pane | {"making": True, "steps": _steps(member, presenter, sheet) if own else []}
    sections = shown_sections(drawer, readable_sections(scene, sheet, secrets=own))
    tabs = {tab: [section_part(drawer, each) for each in sections if each.tab == tab] for tab in TABS}
    return pane | {
        "top": [section_part(drawer, each) for each in sections if each.tab == "top"],
        # The last tab also holds the notes and the sheet's tools.
        "tabs": {tab: drawn for tab, drawn in tabs.items() if drawn or tab == TABS[-1]},
        "notes": drawer.part("notes", "notes_card.html", _notes, member, sheet.id) if own else None,
    }


def _notes(drawer: Drawer, member: Member, id: str) -> Context:
    """Read once. From then on they are the page's own, and no change to the board touches them."""
    return {"notes": notes_form(member, id)}


def _steps(member: Member, presenter: Presenter, sheet: Sheet) -> list[dict[str, Any]]:
    """The first step that is open shows its form in place. Every other button opens a dialog."""
    steps = presenter.scene.game.creation(presenter.scene, sheet)
    present = next((s for s in steps if s.state == "current" and presenter.buttons(s.buttons)), None)
    drawn = []
    for step in steps:
        form = _form_in_place(member, presenter, step) if step is present else None
        buttons = presenter.buttons(step.buttons[1:] if form else step.buttons)
        lead = not form and (step is present or step is steps[-1])
        drawn.append(
            {"step": step, "present": step is present, "form": form, "buttons": buttons, "lead": lead}
        )
    return drawn


def _form_in_place(member: Member, presenter: Presenter, step: CreationStep) -> dict[str, Any] | None:
    first = step.buttons[0]
    if not first.ask or first.closed or not presenter.button(first):
        return None
    try:
        return ActionForm(member, presenter.scene, presenter.scene.game.actions[first.action]).opened(
            first.inputs
        )
    except Refusal:
        # As a button, it gives its reason when it is pressed.
        return None
