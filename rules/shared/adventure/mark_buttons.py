"""The buttons that a GM's marks stand for.

Anyone may have written a mark. So its button is labelled with what was understood, and changes nothing until
the GM has seen the action's own form.
"""

import re
from functools import cached_property
from typing import Any

from rules.core.numbers import plain_digits
from rules.core.table import Request, Visibility
from rules.core.validation import validate
from rules.core.view import Button, Choice
from rules.errors import Refusal
from rules.shared.adventure.dice_in_text import dice_in, only_dice
from rules.shared.adventure.marks import Kind, Mark
from rules.shared.encounter.combatants import AddMonsters, chosen_creature
from rules.shared.hazards.inputs import Hazard, read_hazard
from rules.shared.hazards.line import find_save
from rules.shared.prepared.preparing import find_prepared
from rules.shared.support.naming import named
from rules.shared.support.party import living_party
from rules.shared.support.scene import AnyScene
from rules.shared.talk.asks import Ask, check_dc, checks_on_sheet, try_roll

FOR_GMS = (Kind.HAZARD, Kind.CHECK, Kind.ENCOUNTER, Kind.MONSTERS)
LONGEST_MARK = 200
# Looking for names like an unknown creature's is slow, and a text may have hundreds.
FAULTS_WITH_SUGGESTIONS = 10

DC = re.compile(r"\(?\bDC ?(\d{1,4})\b\)?|(?<![-+−–\d])(?<![-+−–] )\b(\d{1,4})$", re.IGNORECASE)
MODIFIER = re.compile(r"\(?([-+−–]) ?(\d{1,4})\b ?%?\)?")
FILLER = re.compile(r"\b(?:against|at|check|roll|save|saving throw|vs)\b\.?|[,;]", re.IGNORECASE)
HIDDEN = re.compile(r"^hidden |,? \(?hidden\)?$|(?<=\d )hidden ", re.IGNORECASE)


class MarkButtons:
    """Reads a text's marks in a GM's scene."""

    def __init__(self, scene: AnyScene) -> None:
        self._scene = scene
        self._faults = 0

    def button(self, mark: Mark) -> Button:
        """For a mark of a kind in `FOR_GMS`. Raises a `Refusal` that tells its writer what is wrong."""
        if not mark.line:
            raise Refusal("Nothing follows the colon.")
        if len(mark.line) > LONGEST_MARK:
            raise Refusal(f"A mark can be at most {LONGEST_MARK} characters long.")
        readers = {
            Kind.HAZARD: self._hazard,
            Kind.CHECK: self._check,
            Kind.ENCOUNTER: self._encounter,
            Kind.MONSTERS: self._monsters,
        }
        try:
            return readers[mark.kind](mark.line)
        except Refusal:
            self._faults += 1
            raise

    def _hazard(self, line: str) -> Button:
        read_hazard(self._scene, validate(Hazard, {"targets": ["anyone"], "dice": line}))
        return Button(f"Hazard: {line}", "hazard", {"dice": line}, ask=True)

    def _encounter(self, line: str) -> Button:
        name = find_prepared(self._scene, line).name
        return Button(f"Encounter: {name}", "start-prepared", {"name": name}, ask=True)

    def _monsters(self, line: str) -> Button:
        rest, hidden = HIDDEN.subn("", line)
        rolled = next(dice_in(rest), None)
        if rolled:
            rest = f"{rest[: rolled.start]}{rest[rolled.end :]}"
        asked = validate(AddMonsters, {"creature": rest})
        creature, count = chosen_creature(self._scene, asked, suggest=self._faults < FAULTS_WITH_SUGGESTIONS)
        name = f"{creature.name_in_play}, hidden" if hidden else creature.name_in_play
        if rolled:
            # A table of one row rolls how many there are, and its result offers to add them.
            inputs = {"rows": [f"`monsters: {line}`"], "name": "monsters", "visibility": Visibility.GM.value}
            return Button(f"Monsters: {rolled.dice.formula} {name}", "roll-table", inputs)
        chosen = {"creature": creature.name, "count": count, "hidden": bool(hidden)}
        return Button(f"Monsters: {count} {name}", "add-monsters", chosen, ask=True)

    def _check(self, line: str) -> Button:
        if dice := only_dice(line):
            return Button(f"Ask for {dice.formula}", "ask", {"expression": dice.formula}, ask=True)
        inputs: dict[str, Any] = {}
        rest, terms = plain_digits(line), ""
        if modifier := MODIFIER.search(rest):
            inputs["modifier"] = int(modifier[2]) if modifier[1] == "+" else -int(modifier[2])
            rest, terms = MODIFIER.sub(" ", rest, count=1).strip(), f" {inputs['modifier']:+}"
        if dc := DC.search(rest):
            check_dc(self._scene)
            inputs["dc"] = int(dc[1] or dc[2])
            rest, terms = DC.sub(" ", rest, count=1), f"{terms} DC {inputs['dc']}"
        inputs["check"] = self._check_called(" ".join(FILLER.sub(" ", rest).split()))
        validate(Ask, {"characters": ["anyone"], **inputs})
        return Button(f"Check: {inputs['check']}{terms}", "ask", inputs, ask=True)

    def _check_called(self, name: str) -> str:
        if not name:
            raise Refusal("Name the skill or whatever else is rolled, as on the sheets.")
        if listed := named(self._checks, name) or find_save(name, list(self._checks.values())):
            return listed.label
        # A game may allow a check that no sheet lists, and a page may be written before there is a party.
        party = living_party(self._scene)
        if party and not any(self._can_roll(id, name) for id in party):
            raise Refusal(f"Nobody in the party can roll “{name}”. Name it as on their sheets.")
        return name

    def _can_roll(self, character: str, skill: str) -> bool:
        try:
            try_roll(
                self._scene, Request(character=character, text="", action="check", inputs={"skill": skill})
            )
        except Refusal:
            return False
        return True

    @cached_property
    def _checks(self) -> dict[str, Choice]:
        on_sheets = (checks_on_sheet(self._scene, sheet) for sheet in self._scene.party())
        return {key: Choice(label, label) for checks in on_sheets for key, (label, _) in checks.items()}
