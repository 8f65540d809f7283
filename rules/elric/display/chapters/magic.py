"""The rules pages on magic."""

from collections.abc import Iterable

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.elric.data.spells import MELNIBONEAN, Spell, arcane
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
            *_casting_blocks(),
            Heading("This campaign's other spells"),
            "The GM may add any of the arcane spells of the 3.5 System Reference Document, and write new "
            "ones from the same parts.",
            *([_spell_grid(others)] if others else []),
        ],
    )


def _casting_blocks() -> list[str | Heading | Ruling]:
    spells = arcane().values()
    fully = sum(spell.resolves_fully for spell in spells)
    partly = sum(bool(spell.all_parts) for spell in spells) - fully
    return [
        Heading("Casting an arcane spell"),
        f"Of the {len(spells)} arcane spells, {fully} resolve fully, and {partly} more do in part and say "
        f"what is left to the GM. The other {len(spells) - fully - partly} are logged as cast, with any "
        "touch attack or plain save, and a timer if they last. Their descriptions are model-labelled from "
        "the System Reference Document.",
        "Caster level is character level. A save's DC is 10, plus the spell's level, plus the Intelligence "
        "modifier. Spell resistance is beaten by a d20 plus caster level that reaches it. Armor stops none "
        "of a spell's damage, and makes no spell fail.",
        Ruling(
            "There is no map, so the caster ticks who is caught, and the table judges range and casting "
            "time. Damage is rolled once for all, and half rounds down."
        ),
        Ruling(
            "A touch meets a parry, and is never a critical hit. Missiles and rays go to the targets in turn."
        ),
        Ruling(
            "A character is a living humanoid whose Hit Dice are its level. So is a creature of no given "
            "type, unless it is undead, a demon or an elemental. With no Hit Dice it goes by its challenge "
            "rating."
        ),
        Ruling(
            "A spell on someone whom it can't affect is still cast and paid for. The GM judges a limit "
            "that no sheet records, such as a need for sight."
        ),
        Ruling("Nobody resists a harmless spell. Cast with no target, it works on the caster."),
        Ruling("A spell's penalty takes no ability below 1, though ability damage can."),
        Ruling(
            "Damage uses up temporary hit points first. Vampiric Touch gives all that it rolls, since a "
            "limit would tell the victim's hit points."
        ),
        Ruling("Those who are held save again as each round begins. A timer doesn't wait for concentration."),
        Ruling(
            "A creature casts without magic points or Chaos, and the GM counts its uses. It touches with "
            "the bonus of its first attack. Only the GM sees its spell's dice and DC. An effect "
            "that it leaves shows its time, and on a character its figures, but never the DC of a save "
            "to end it. A character who takes it to another campaign saves against that table's DC."
        ),
    ]


def _spell_grid(spells: Iterable[Spell]) -> Grid:
    ordered = sorted(spells, key=lambda spell: (spell.lowest_level, spell.name))
    rows = [
        [s.name, s.levels, ", ".join(filter(None, (s.kind, s.range))), f"{s.dice} {s.note}".strip()]
        for s in ordered
    ]
    return Grid(["Spell", "Level", "Kind", "What it does"], rows)
