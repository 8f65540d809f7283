"""An Elric table with no site behind it, and stock characters whose numbers are easy to add up."""

import pytest

from rules.core.play import find_action, read_inputs
from rules.elric.game import ELRIC
from rules.errors import Refusal
from tests.rules.playing import ALICE, GM, Playing

# Attack +4 (base 1, Strength +3) for 1d8+3. Parry +5.
FIGHTER = {
    "name": "Rackhir",
    "path": "offense",
    "abilities": {"strength": 16, "dexterity": 12, "constitution": 14},
    "weapon_groups": ["blades"],
    "items": [{"name": "Longsword", "equipped": True}],
}
SORCERER = {"name": "Myshella", "race": "melnibonean", "abilities": {"intelligence": 16, "power": 16}}
# Attack +2 for 1d4+1. Parry +2.
BEAST = {"name": "Beast", "hit_points": 30, "attacks": [{"name": "Claw", "bonus": 2, "damage": "1d4+1"}]}


class Elric(Playing):
    def __init__(self, seed=0, **house):
        super().__init__(ELRIC, seed, **house)

    def __getitem__(self, id):
        return self.sheets[id]

    def fighter(self, **paper):
        return self.add(**FIGHTER | paper)

    def sorcerer(self, *spells, **paper):
        return self.add(**SORCERER | paper, spells=spells)

    def beast(self, hidden=False, **figures):
        added = self.do("add-monsters", written=BEAST | figures, hidden=hidden)
        return added[0].result["characters"][0]

    def award(self, id, **points):
        return self.do("award-alignment", characters=[id], reason="A deed", **points)

    def refuses(self, message, action, /, **inputs):
        """The action must be refused with these words, before any die is drawn."""
        with pytest.raises(Refusal, match=message):
            self.do(action, **inputs)
        assert not self.dice.drawn

    def preview(self, action, /, by=GM, **inputs):
        scene = self.scene(by)
        declared = find_action(scene, action)
        return declared.preview(scene, read_inputs(scene, declared, inputs))

    def form(self, action, /, by=ALICE, **known):
        return ELRIC.actions[action].form(self.scene(by), known)

    def rows(self, id, section):
        """One section of a sheet, by each row's label."""
        (found,) = (each for each in ELRIC.sections(self.scene(), self[id]) if each.key == section)
        return {row.label: row for row in found.rows}

    def press(self, button, by=ALICE, faces=None):
        assert not button.closed
        return self.do(button.action, by=by, faces=faces, **button.inputs)

    def waiting(self):
        return list(ELRIC.waiting(self.scene()))
