"""How alignment is shown: on the sheet, in the GM's queue and in the rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.outcome import Term
from rules.core.sheet import CHAMPION_LEAD, Alignment, Sheet, Side, Stage
from rules.core.view import Button, Chapter, Grid, Heading, Row, Ruling, Section, Urgency, Waiting
from rules.shared.alignment.awards import MAX_COUNT, earned_deeds
from rules.shared.alignment.deeds import DEEDS, TABLE, find_deed, signed
from rules.shared.support.common import AnyScene, sentence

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
    if (side := alignment.allegiance) and not alignment.champion:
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
    buttons = [award] if sheet.stage == Stage.ACTIVE else []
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


ALIGNMENT_CHAPTER = Chapter(
    "alignment",
    "Law, Chaos and the Balance",
    [
        "Every character keeps three totals: Law, Chaos and Neutral. They come from D20 Elric, and count in "
        "every game. Only the character's player and the GMs can see the totals.",
        "The GM awards a deed to one character or several, as many times as it happened, or awards any "
        "amount with a reason. Where a deed has more than one column, the GM may leave some out. Dice are "
        "rolled afresh for each time and each character. CR is the challenge rating of the creature killed.",
        Ruling(
            "No total goes below 0. The table reads the loss that was asked. How much of it was applied "
            "is for the character's player and the GMs."
        ),
        Heading("Allegiance"),
        "The highest total makes a character Lawful, Chaotic or Neutral.",
        Ruling("In a tie, the allegiance stays as it was. A character with no points has none."),
        Heading("Champions"),
        f"A Champion is a character with one total that beats the sum of the other two by {CHAMPION_LEAD} or "
        "more. The log tells when someone becomes a Champion, and when they stop being one.",
        Ruling("The source ends before it says what a Champion gains, so the GM writes a boon on the sheet."),
        Heading("Deeds"),
        Grid(
            ["Deed", *(side.label for side in Side)],
            [
                [d.name, *(signed(d.amounts[side]) if side in d.amounts else "" for side in Side)]
                for d in TABLE
            ],
        ),
        Ruling("The source gives two Law rewards for killing an elemental. The GM picks one."),
        Ruling(
            "In D20 Elric a skill's percentage is five times its total bonus. The source's 8 points for 80% "
            "are taken to mean 80% in both Insight and Million Spheres. The last two deeds are counted from "
            "the sheet, and the GM is offered whatever has not yet been awarded."
        ),
    ],
)
