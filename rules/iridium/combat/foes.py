"""Whom a combatant fights."""

from rules.core.sheet import Status
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene


def foes(scene: IridiumScene, sheet: IridiumSheet) -> list[IridiumSheet]:
    """The living on the other side, those still standing first."""
    side = scene.party() if sheet.monster else scene.monsters()
    return sorted((s for s in side if s.status != Status.DEAD), key=lambda s: s.status != Status.OK)


def usual_target(scene: IridiumScene, sheet: IridiumSheet) -> str | None:
    """The last foe attacked, or else the first still standing. An ally is never the target unless chosen."""
    standing = [foe.id for foe in foes(scene, sheet) if foe.status == Status.OK]
    last = sheet.last_attack
    return last.target if last and last.target in standing else next(iter(standing), None)
