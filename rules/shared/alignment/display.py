"""How alignment is shown: on the sheet and in the GM's queue."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.alignment import CHAMPION_LEAD, Alignment, Side
from rules.core.outcome import Term
from rules.core.sheet import Sheet, Stage
from rules.core.view import Button, Row, Section, Urgency, Waiting
from rules.shared.alignment.awards import MAX_COUNT
from rules.shared.alignment.counted_deeds import earned_deeds
from rules.shared.alignment.deeds import DEEDS, find_deed
from rules.shared.support.scene import AnyScene
from rules.shared.support.wording import sentence

ALLEGIANCES = {Side.LAW: "Lawful", Side.CHAOS: "Chaotic", Side.NEUTRAL: "Neutral"}


def allegiance_name(alignment: Alignment) -> str:
    if alignment.champion:
        return f"Champion of {alignment.champion.label}"
    return ALLEGIANCES[alignment.allegiance] if alignment.allegiance else "None yet"


def _side_row(alignment: Alignment, side: Side) -> Row:
    points, short = alignment.points[side], alignment.short_of_champion(side)
    note = f"{short} more to be its Champion" if short else "Champion"
    return Row(side.label, str(points), note=note, meter=(points, points + short))


def alignment_section(sheet: Sheet) -> Section:
    alignment = sheet.alignment
    rows = [Row("Allegiance", allegiance_name(alignment)), *(_side_row(alignment, side) for side in Side)]
    side = alignment.allegiance
    if side and not alignment.champion:
        terms = [
            Term("A Champion's lead", CHAMPION_LEAD),
            *(Term(other.label, alignment.points[other]) for other in Side if other != side),
            Term(side.label, -alignment.points[side]),
        ]
        rows.append(Row("Distance to Champion", str(alignment.short_of_champion(side)), explain=terms))
    if sheet.boon or alignment.champion:
        write = Button("Write the boon", "edit", {"character": sheet.id, "part": "alignment"}, ask=True)
        rows.append(Row("Boon", note=sheet.boon or "The GM has yet to write it.", buttons=[write]))
    award = Button("Award points", "award-alignment", {"characters": [sheet.id]}, ask=True)
    buttons = [award] if sheet.stage == Stage.ACTIVE and not sheet.monster else []
    return Section(
        "alignment", "Law, Chaos and the Balance", rows, tab="growth", buttons=buttons, secret=True
    )


def _deed_buttons(offer: str, award: Mapping[str, Any]) -> list[Button]:
    return [
        Button("Award", "award-alignment", {**award, "offer": offer}, ask=True),
        Button("Dismiss", "dismiss", {"offer": offer}),
    ]


def waiting_deeds(scene: AnyScene) -> Iterator[Waiting]:
    """Deeds that play has suggested, and those that a sheet has earned. Only GMs learn of either."""
    if not scene.actor.gm:
        return
    for key, offer in scene.table.offers.items():
        sheet = scene.sheets.get(offer.character)
        if sheet is None or sheet.stage != Stage.ACTIVE:
            continue
        deed = find_deed(offer.deed)
        inputs = {"characters": [sheet.id], "deed": deed.key, "reason": offer.reason}
        if offer.cr is not None:
            inputs["cr"] = offer.cr
        text = sentence(f"{sheet.name}: {deed.name}", offer.reason)
        yield Waiting(text, _deed_buttons(key, inputs), sheet.id, for_gm=True, urgency=Urgency.LATER)
    for key, earned in earned_deeds(scene).items():
        id = earned.sheet.id
        buttons = _deed_buttons(
            key, {"characters": [id], "deed": earned.deed, "count": min(earned.times, MAX_COUNT)}
        )
        text = f"{earned.sheet.name}'s sheet earns a deed: {DEEDS[earned.deed].name} (× {earned.times})."
        yield Waiting(text, buttons, id, for_gm=True, urgency=Urgency.WHENEVER)
