"""A table of Iridium Fantasy for the tests of its rules."""

from rules.iridium.data.names import Attribute
from rules.iridium.game import IRIDIUM
from tests.rules.playing import ALICE, Playing


def rolls(rest=50, **scores):
    """Twelve faces, in the order that attributes are rolled."""
    return [scores.get(attribute, rest) for attribute in Attribute]


class Iridium(Playing):
    def __init__(self, seed=0, **house):
        super().__init__(IRIDIUM, seed, **house)

    def result(self, action, /, **inputs):
        return self.do(action, **inputs)[0].result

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
