"""A table of Iridium Fantasy for the tests of its rules."""

import pytest

from rules.errors import Refusal
from rules.iridium.game import IRIDIUM
from rules.iridium.words import Attribute
from tests.rules.playing import ALICE, Playing


def worn(*names):
    return [{"name": name, "equipped": True} for name in names]


def rolls(rest=50, **scores):
    """Twelve faces, in the order that attributes are rolled."""
    return [scores.get(attribute, rest) for attribute in Attribute]


class Iridium(Playing):
    def __init__(self, seed=0, **house):
        super().__init__(IRIDIUM, seed, **house)

    def __getitem__(self, id):
        return self.sheets[id]

    def result(self, action, /, **inputs):
        return self.do(action, **inputs)[0].result

    def refuses(self, words, action, /, **inputs):
        """The action is refused with these words, before any die."""
        with pytest.raises(Refusal, match=words):
            self.do(action, **inputs)
        assert self.dice.drawn == []

    def form(self, action, by=ALICE, **known):
        return IRIDIUM.actions[action].form(self.scene(by), known)

    def preview(self, action, by=ALICE, **inputs):
        declared = IRIDIUM.actions[action]
        return declared.preview(self.scene(by), declared.inputs(**inputs))

    def waiting(self):
        return list(IRIDIUM.waiting(self.scene()))

    def monster(self, hidden=False, **written):
        written = {"name": "Orc", "life": "10", "attacks": [{"name": "Claws", "damage": "1d8"}], **written}
        return self.result("add-monsters", written=written, hidden=hidden)["characters"][0]

    def wizard(self, use=50, knowledge=50, field="Pyromancy", **paper):
        skills = [
            {"name": f"Magic Use: {field}", "percent": use},
            {"name": f"Arcane Knowledge: {field}", "percent": knowledge},
        ]
        return self.add(**{"name": "Isaura", "occupation": "pyromancer", "skills": skills, **paper})

    def begin(self, faces, race=None, occupation=None, **choices):
        """Alice starts a character, and makes the choices that are given."""
        id = self.result("start-character", by=ALICE, name="Wren", faces=faces)["character"]
        if race:
            self.do(
                "choose-race", by=ALICE, character=id, race=race, craft=choices.pop("craft", "craft_weapon")
            )
        if occupation:
            self.do("choose-occupation", by=ALICE, character=id, occupation=occupation, **choices)
        return id
