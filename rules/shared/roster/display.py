"""A sheet's description, and the sheets that wait for approval."""

from collections.abc import Iterator

from rules.core.sheet import Sheet, Stage
from rules.core.view import Button, Row, Section, Waiting
from rules.shared.roster.stages import doubts
from rules.shared.roster.travel import unpack
from rules.shared.roster.wording import brought_sentence
from rules.shared.support.prepared import prepared_namesakes
from rules.shared.support.scene import AnyScene


def description_section(scene: AnyScene, sheet: Sheet) -> Section:
    labels = scene.game.description_fields
    return Section(
        "description",
        "Description",
        [Row(label, sheet.description[key]) for key, label in labels.items() if sheet.description.get(key)],
        layout="facts",
        tab="story",
        buttons=[Button("Edit name and description", "describe", {"character": sheet.id}, ask=True)],
        empty="Nothing is written here yet.",
    )


def waiting_sheets(scene: AnyScene) -> Iterator[Waiting]:
    for sheet in scene.sheets.values():
        if sheet.stage == Stage.PENDING:
            own = {"character": sheet.id}
            buttons = [Button("Approve", "approve", own), Button("Discard", "discard", own, ask=True)]
            text = f"{sheet.name} is waiting for your approval.{brought_sentence(sheet)}"
            found = []
            if scene.actor.gm:
                found = [*doubts(scene.game, *unpack(scene, sheet)), *prepared_namesakes(scene, sheet)]
            if found:
                text += f" Check: {' '.join(found)}"
            yield Waiting(text, buttons, sheet.id, for_gm=True)
