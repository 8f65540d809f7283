"""A character's race, occupation, alignment and quest, on the sheet."""

from rules.core.view import Button, Row, Section
from rules.iridium.creation.wording import occupation_name
from rules.iridium.data.names import Suboccupation
from rules.iridium.data.occupations import OCCUPATIONS, SUBOCCUPATION_NOTES
from rules.iridium.data.wording import race_traits
from rules.iridium.sheet import IridiumSheet


def origins_section(sheet: IridiumSheet) -> Section:
    own = {"character": sheet.id}
    rows = []
    if race := sheet.known_race:
        rows.append(Row("Race", race.label, "; ".join(race_traits(race))))
    if sheet.occupation:
        career = OCCUPATIONS[sheet.occupation]
        notes = [career.group, SUBOCCUPATION_NOTES.get(sheet.suboccupation)]
        if career.field:
            notes.append(career.note)
        rows.append(Row("Occupation", occupation_name(sheet), ". ".join(note for note in notes if note)))
    rows.append(Row("Good or Evil", sheet.morality.label))
    if sheet.life_origin:
        rows.append(Row("Starting LFP", sheet.life_origin))
    if sheet.quest or sheet.suboccupation == Suboccupation.QUESTING:
        rows.append(Row("Quest", sheet.quest or "The GM has yet to write one."))
    buttons = [
        Button("Good or Evil", "set-morality", own, ask=True),
        Button("Write a quest", "set-quest", own, ask=True),
    ]
    if sheet.insane is None:
        buttons.append(Button("Roll for insanity", "roll-insanity", own, ask=True))
    return Section("origins", "Origins", rows, "facts", "story", buttons)
