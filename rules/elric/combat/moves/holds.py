"""Who is grappling with whom. The source of a Grappling effect names one of those in the grapple."""

from rules.core.effects import ENCOUNTER_ENDS, Effect
from rules.elric.data.conditions import GRAPPLING
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.shared.effects.applying import with_effect, without_effect

PINNED = Effect(name="Pinned", rounds=1, ends_on=(ENCOUNTER_ENDS,))


def _hold_on(foe: ElricSheet) -> Effect:
    return Effect(name=GRAPPLING.name, source=f"With {foe.name}", ends_on=(ENCOUNTER_ENDS,))


def _names(sheet: ElricSheet, foe: ElricSheet) -> bool:
    hold = sheet.effects.get(GRAPPLING.key)
    return hold is not None and hold.source == _hold_on(foe).source


def both_grappling(sheet: ElricSheet, foe: ElricSheet) -> bool:
    """A GM may have given the condition by hand, so any two who have it count."""
    return sheet.has_effect(GRAPPLING.name) and foe.has_effect(GRAPPLING.name)


def locked(scene: ElricScene, sheet: ElricSheet, foe: ElricSheet) -> ElricSheet:
    return sheet if GRAPPLING.key in sheet.effects else with_effect(scene, sheet, _hold_on(foe))


def parted(scene: ElricScene, sheet: ElricSheet, foe: ElricSheet) -> ElricSheet:
    """Free of one foe, and still grappling if another has a hold."""
    for other in scene.sheets.values():
        in_the_grapple = other.id not in (sheet.id, foe.id) and other.conscious and not other.hidden
        if in_the_grapple and both_grappling(sheet, other) and (_names(other, sheet) or _names(sheet, other)):
            return with_effect(scene, sheet, _hold_on(other))
    return without_effect(sheet, GRAPPLING.name, PINNED.name)
