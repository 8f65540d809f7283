"""The rules pages on magic."""

from collections.abc import Iterable

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.elric.data.spells import MELNIBONEAN, Spell
from rules.elric.table import ElricTable


def magic_chapter(table: ElricTable) -> Chapter:
    others = [spell for key, spell in table.learnable().items() if key not in MELNIBONEAN]
    return Chapter(
        "magic",
        "Magic",
        [
            "To learn a spell you need 16 or more in both Intelligence and Power. It costs its level, in "
            "skill points or Chaos benefits, and adds as many Chaos points.",
            "Casting costs a magic point for each level, and adds Chaos. At 0 magic points you lie "
            "unconscious for an hour. Every game hour gives one back, as the GM moves the campaign's clock.",
            Ruling("A casting adds 1 Chaos point. A spell of level 0 costs as if it were of level 1."),
            HouseRule("casting_chaos"),
            Heading("The Melnibonéan spells"),
            "All six are Chaotic, and come from Shannon Appelcline's grimoire.",
            _spell_grid(MELNIBONEAN.values()),
            Ruling("Demon's Awakening uses its gem up."),
            Ruling(
                "A Luck roll is a d100 at or below five times Power. The GM judges what Grome's Call does to "
                "bystanders, buildings and mighty undead."
            ),
            Ruling(
                "Hell's Fortress can be cast at any level up to the one learned. A higher one costs the "
                "difference."
            ),
            Ruling(
                "In the Runesleep each side rolls a d20 plus its Power modifier, and the victim wins a tie. "
                "The GM may let a victim of superhuman Power wake for a while."
            ),
            Ruling(
                "The source breaks off in Spark of Life. We charge the spirit's magic points on top of the "
                "level."
            ),
            Ruling("That cost shows the table a dead creature's magic points, which are otherwise secret."),
            Heading("This campaign's other spells"),
            "The GM may add any of the arcane spells of the 3.5 System Reference Document, and write new "
            "ones. Armor stops none of a spell's damage.",
            *([_spell_grid(others)] if others else []),
        ],
    )


def _spell_grid(spells: Iterable[Spell]) -> Grid:
    ordered = sorted(spells, key=lambda spell: (spell.lowest_level, spell.name))
    rows = [
        [s.name, s.levels, ", ".join(filter(None, (s.kind, s.range))), f"{s.dice} {s.note}".strip()]
        for s in ordered
    ]
    return Grid(["Spell", "Level", "Kind", "What it does"], rows)
