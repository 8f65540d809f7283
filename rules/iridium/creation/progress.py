"""How far a character's creation has come, and so what can still change."""

from rules.core.sheet import Stage
from rules.errors import Refusal
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import CreationProgress
from rules.iridium.table import IridiumScene

CREATING = (Stage.CREATING,)


def progress_of(sheet: IridiumSheet) -> CreationProgress:
    return sheet.making or CreationProgress()


def being_created(scene: IridiumScene, id: object) -> IridiumSheet:
    return scene.sheet(str(id), stages=CREATING)


def still_choosing(scene: IridiumScene, id: object) -> IridiumSheet:
    """A character whose attributes, race and occupation can still change."""
    sheet = being_created(scene, id)
    if progress_of(sheet).outfitted:
        raise Refusal(f"{sheet.name}'s life and gear are rolled, so what they follow from is settled.")
    return sheet
