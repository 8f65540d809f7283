"""What an effect can modify or forbid in this game, and the one effect that comes with a race."""

from rules.core.effects import Bonus, Effect
from rules.iridium.data.races import SUNLIGHT_PENALTY

ATTACK = "attack"
BLOCK = "block"
DAMAGE = "damage"
ARMOR = "armor"
CHECKS = "checks"
SPELLS = "spells"
EVERY_TARGET = "every target"

KINDS = {
    ATTACK: "Attack chance",
    BLOCK: "Block",
    DAMAGE: "Weapon damage",
    ARMOR: "Armor Points",
    CHECKS: "All checks",
    SPELLS: "Tapping and casting",
    EVERY_TARGET: "Every target",
}

NO_BLOCK = "no block"

SUNLIGHT = Effect(
    name="Sunlight", source="Dark Elf", bonuses=(Bonus(to=EVERY_TARGET, amount=SUNLIGHT_PENALTY),)
)
