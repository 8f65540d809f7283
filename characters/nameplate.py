"""What a reader may know of a character or a monster at a glance."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core.alignment import Side
from rules.core.scene import Scene
from rules.core.sheet import Sheet, Stage, Status
from rules.shared.effects.display import chips

STAGES = {Stage.CREATING: "Being made", Stage.PENDING: "Awaits approval", Stage.RETIRED: "Retired"}


class Nameplate(NamedTuple):
    id: str
    name: str
    monster: bool
    summary: str
    player: str
    life: tuple[int, int] | None
    state: str
    down: bool
    marks: Sequence[str]
    champion: Side | None
    hidden: bool
    companion: bool
    portrait: str  # an address, or ""

    @property
    def initial(self) -> str:
        """For its crest. Monsters of one kind are told apart by their numbers."""
        last = self.name.rpartition(" ")[2]
        return last if self.monster and last.isdecimal() and len(last) <= 2 else self.name[:1].upper()


def nameplate(scene: Scene[Any, Any], sheet: Sheet) -> Nameplate:
    made = sheet.stage != Stage.CREATING
    known = made and (scene.actor.gm or not sheet.monster)
    down = made and sheet.status != Status.OK
    announced = None if sheet.monster else sheet.alignment.announced
    return Nameplate(
        id=sheet.id,
        name=sheet.name,
        monster=sheet.monster,
        summary=scene.game.summary(sheet) if known else "",
        player=scene.outside.players().get(sheet.owner or "", ""),
        life=(sheet.life, sheet.life_max) if known else None,
        state=sheet.rough_state if down or (made and not known) else STAGES.get(sheet.stage, ""),
        down=down,
        marks=chips(scene, sheet),
        champion=sheet.alignment.champion if scene.controls(sheet) else announced,
        hidden=sheet.hidden,
        companion=sheet.companion,
        portrait=scene.outside.portrait(sheet.id),
    )
