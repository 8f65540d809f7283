"""What is rolled from the sheet: attributes, skills and racial traits."""

from dataclasses import replace
from fractions import Fraction

from rules.core.outcome import Term
from rules.core.view import Button, Row, Section
from rules.iridium.checks.percentile import Target
from rules.iridium.checks.rolls import attribute_target, skill_target
from rules.iridium.data.names import Attribute, Race
from rules.iridium.data.races import RACES, SUNLIGHT_PENALTY, with_racial_modifiers
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.wording import counted


def attributes_section(scene: IridiumScene, sheet: IridiumSheet) -> Section:
    rows = []
    for attribute in (a for a in Attribute if a in sheet.scores):
        target = attribute_target(scene, sheet, attribute)
        terms = [*_origin(sheet, attribute), *target.terms[1:]]
        roll = _check(sheet, target, attribute=attribute.value)
        rows.append(
            Row(attribute.label, str(target.number), explain=terms if len(terms) > 1 else (), roll=roll)
        )
    task = Button("Task of several checks", "task", {"character": sheet.id}, ask=True)
    buttons = [] if sheet.monster else [task]
    return Section("attributes", "Attributes", rows, "tiles", buttons=buttons, empty="Not rolled yet.")


def skills_section(scene: IridiumScene, sheet: IridiumSheet) -> Section:
    own = {"character": sheet.id}
    rows = []
    for skill in sorted(sheet.skills.values(), key=lambda skill: skill.name.casefold()):
        target = skill_target(scene, sheet, skill.name)
        rows.append(
            Row(
                skill.name,
                str(target.number),
                note=", ".join(category.label for category in skill.related),
                explain=target.terms if len(target.terms) > 1 else (),
                roll=_check(sheet, target, skill=skill.name),
            )
        )
    rows += [
        Row(skill.name, "?", "Waits for the GM to set its percentage") for skill in sheet.proposed.values()
    ]
    buttons = [Button("Add or change a skill", "set-skill", own, ask=True)]
    if sheet.skills:
        buttons.append(Button("Remove a skill", "remove-skill", own, ask=True))
    if sheet.inventions:
        buttons.insert(
            0, Button(f"Invent up to {counted(sheet.inventions, 'skill')}", "invent-skills", own, ask=True)
        )
    empty = "No skills yet. Each advancement can buy one, and the GM can add any."
    return Section("skills", "Skills", rows, buttons=buttons, empty=empty)


def monster_roll_sections(scene: IridiumScene, sheet: IridiumSheet) -> list[Section]:
    """Only those that it has, and nothing that makes them grow."""
    sections = (attributes_section(scene, sheet), skills_section(scene, sheet))
    return [replace(section, buttons=()) for section in sections if section.rows]


def trait_sections(sheet: IridiumSheet) -> list[Section]:
    """The racial traits that are rolled or switched in play."""
    own = {"character": sheet.id}
    if sheet.race == Race.DARK_ELF:
        label = "Leave the sun" if sheet.sunlit else "Enter sunlight"
        row = Row(
            "In sunlight" if sheet.sunlit else "Out of the sun",
            note=f"{SUNLIGHT_PENALTY} on every target{'' if sheet.sunlit else ' while in sunlight'}",
            buttons=[Button(label, "set-sunlight", {**own, "sunlit": not sheet.sunlit})],
        )
    elif sheet.known_race and (trait := RACES[sheet.known_race].trait):
        roll = Button(trait.name, "roll-trait", own, odds=Fraction(trait.chance, 100))
        row = Row(trait.name, str(trait.chance), roll=roll)
    else:
        return []
    return [Section("traits", "Racial trait", [row])]


def _check(sheet: IridiumSheet, target: Target, **what: str) -> Button:
    inputs = {"character": sheet.id, **what}
    return Button(target.label, "check", inputs, odds=target.chance)


def _origin(sheet: IridiumSheet, attribute: Attribute) -> list[Term]:
    """How a rolled attribute came to its present value."""
    if not sheet.known_race or len(sheet.rolled) < len(Attribute):
        return [Term(attribute.label, sheet.scores[attribute])]
    rolled, created = (
        sheet.rolled[attribute],
        with_racial_modifiers(sheet.rolled, sheet.known_race)[attribute],
    )
    changes = (Term(sheet.known_race.label, created - rolled), Term("GM", sheet.scores[attribute] - created))
    return [Term("Rolled", rolled), *(term for term in changes if term.amount)]
