"""The rules pages on combat, equipment and monsters."""

from rules.core.view import Chapter, Grid, Heading, HouseRule, Ruling
from rules.iridium.data.difficulties import DIFFICULTIES
from rules.iridium.data.equipment import ARMOR_SLOTS, IridiumWare, WareType
from rules.iridium.sheet import DEAD_AT
from rules.iridium.table import IridiumTable
from rules.shared.gear.shop import RESALE
from rules.shared.gear.wording import price_tag

COMBAT = Chapter(
    "combat",
    "Combat",
    [
        "An attack goes through up to four steps, all rolled with one tap. The harder the maneuver, the less "
        "often it hits, the less often it is blocked, and the more it hurts.",
        Grid(
            ["Maneuver", "Such as", "Chance", "Damage"],
            [[d.label, g.maneuver, str(g.maneuver_chance), g.damage_words] for d, g in DIFFICULTIES.items()],
        ),
        Heading("1. Hit"),
        "Add your weapon's bonus and any modifiers to the maneuver's chance. That is your attack chance, and "
        "you hit by rolling under it.",
        Ruling("A weapon that you carry is drawn as you attack, and stays in hand until you put it away."),
        Heading("2. Block"),
        "A defender who is conscious can stop the attack by rolling under the same maneuver's chance plus "
        "their own weapon's bonus. They use the weapon chosen on their sheet; without a choice, the first "
        "one in hand, or else bare hands.",
        Ruling(
            "Bare hands can block, and so can a monster's claws or teeth, but a bow can't: an archer with "
            "nothing else in hand gets no block, unless the sheet chooses Unarmed. Swordplay and similar "
            "skills add nothing to a maneuver."
        ),
        Heading("3. Armor"),
        "While the defender has Armor Points, you must roll under your attack chance a second time. If you "
        "don't, the blow glances off and does no harm.",
        Ruling("With no armor, or none left, this roll is skipped, although the game's example makes one."),
        Heading("4. Damage"),
        "Roll the weapon's dice and apply the maneuver's figure, with 0 as the least. Armor Points soak it "
        "up first, and what remains comes off LFP. A piece with no points left is useless until repaired.",
        Ruling("Body armor takes damage first, a helmet next, and gloves last."),
        Ruling("The maneuver does change the damage, as the game's table says. Its example forgets to."),
        HouseRule("damage_modifiers"),
        Heading("Falling and dying"),
        f"A character with no LFP left is unconscious, and dies on reaching {DEAD_AT}. Healing stops at the "
        "maximum, and does nothing for the dead.",
        Heading("Turns"),
        Ruling(
            "The highest Speed goes first, and Agility breaks a tie. The GM decides where monsters come, and "
            "can move anyone."
        ),
    ],
)

MONSTERS = Chapter(
    "monsters",
    "Monsters",
    [
        "The game comes with no monsters, so GMs write their own, and keep them in a bestiary for all their "
        "campaigns. A monster has a name, dice for its LFP, and attacks with dice for damage. It may also "
        "have a height, width, length and weight, a speed in feet a second, a way of moving, special "
        "abilities and an appearance.",
        Ruling("A monster can have Armor Points and a weapon bonus too. It earns no weapon experience."),
        Ruling(
            "A monster can have attributes, skills and spells, and rolls them as a character does, earning "
            "nothing. Breath, venom and the like are written as spells, so they need Magic Use."
        ),
        Ruling(
            "Every bestiary starts with monsters from a rat to a dragon. They were written for this site, "
            "and are not the author's."
        ),
        "Each monster in a fight rolls its own LFP. Players see its attack and block dice, but never its "
        "targets, bonus or points, so the odds that they are shown stop at their own chance to hit.",
    ],
)


def equipment(table: IridiumTable) -> Chapter:
    """With this campaign's own items and prices."""

    def rows(*uses: WareType) -> list[IridiumWare]:
        return [ware for ware in table.catalog.values() if ware.use in uses]

    def metal(ware: IridiumWare) -> str:
        return "yes" if ware.metal else "no"

    weapons = [
        [w.name, w.damage or f"as its {w.shoots}", price_tag(w), metal(w)]
        for w in rows(WareType.WEAPON, WareType.AMMUNITION)
    ]
    armor = [[w.name, w.use.label, str(w.points), price_tag(w), metal(w)] for w in rows(*ARMOR_SLOTS)]
    return Chapter(
        "equipment",
        "Equipment",
        [
            "These are this campaign's figures: the GM can change any of them, and add items.",
            Heading("Weapons"),
            Grid(["Weapon", "Damage", "Price", "Metal"], weapons),
            "Each shot spends an arrow. A Warden's long bow is a Bow.",
            Ruling(
                "The game has no damage for a lance, a staff or bare hands, and no price for a lance. Those "
                "figures are ours, as is the choice of what counts as metal."
            ),
            Heading("Armor"),
            Grid(["Armor", "Worn as", "Points", "Price", "Metal"], armor),
            "You can wear one suit of body armor, one helmet and one pair of gloves. Their points add up.",
            Ruling(
                "The game gives no points for the three kinds of plate or the Battle Suit, so those are ours."
            ),
            Ruling(
                f"Repairing a destroyed piece costs {1 - RESALE:.0%} of its price, and a damaged one "
                "proportionately less. A GM may name another price, and only a GM can have armor repaired "
                "during an encounter."
            ),
            Heading("Goods"),
            Grid(["Item", "Price", "Note"], [[w.name, price_tag(w), w.note] for w in rows(WareType.GOODS)]),
        ],
    )
