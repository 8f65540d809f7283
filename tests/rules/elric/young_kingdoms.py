"""An Elric table with no site behind it, and stock characters whose numbers are easy to add up."""

from rules.elric.game import ELRIC
from tests.rules.playing import Playing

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

    def fighter(self, **paper):
        return self.add(**FIGHTER | paper)

    def sorcerer(self, *spells, **paper):
        return self.add(**SORCERER | paper, spells=spells)

    def beast(self, hidden=False, **figures):
        added = self.do("add-monsters", written=BEAST | figures, hidden=hidden)
        return added[0].result["characters"][0]

    def bring(self, creature):
        return self.do("add-monsters", creature=creature)[0].result["characters"][0]

    def award(self, id, **points):
        return self.do("award-alignment", characters=[id], reason="A deed", **points)

    def rows(self, id, section):
        """One section of a sheet, by each row's label."""
        (found,) = (each for each in ELRIC.sections(self.scene(), self[id]) if each.key == section)
        return {row.label: row for row in found.rows}
