"""What a character wears and wields."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.effects import Effect
from rules.core.modifiers import effect_total
from rules.core.values import name_key
from rules.errors import Refusal
from rules.iridium.combat.damage_text import damage_dice
from rules.iridium.data.effects import ARMOR
from rules.iridium.data.equipment import ARMOR_SLOTS, UNARMED, IridiumWare, WareType, find_ware
from rules.iridium.sheet import IridiumSheet
from rules.iridium.sheet_parts import IridiumItem
from rules.iridium.table import IridiumTable
from rules.shared.support.naming import named


class ArmorPiece(NamedTuple):
    """A piece of armor that a character has."""

    item: IridiumItem
    ware: IridiumWare

    @property
    def left(self) -> int:
        return max(0, self.ware.points - self.item.wear)


class Weapon(NamedTuple):
    """A way to attack: a weapon, bare hands, or one of a monster's attacks."""

    name: str
    damage: str
    bonus: int
    ammunition: str = ""
    wielded: bool = False
    line: IridiumItem | None = None

    @property
    def label(self) -> str:
        """What chooses it, such as Dagger #2. Experience goes by its `name`, which its namesakes share."""
        return self.line.label_for(self.name) if self.line else self.name

    @property
    def effects(self) -> list[Effect]:
        """Those that count only on rolls made with it."""
        return self.line.wielded_effects if self.line else []

    @property
    def can_block(self) -> bool:
        return not self.ammunition


def carried(sheet: IridiumSheet, table: IridiumTable) -> Iterator[tuple[IridiumItem, IridiumWare]]:
    """The items that the campaign has figures for."""
    catalog = table.catalog
    return ((item, ware) for item in sheet.items.values() if (ware := catalog.get(item.ware_key)))


def armor_pieces(sheet: IridiumSheet, table: IridiumTable) -> list[ArmorPiece]:
    """Worn or not, in the order that damage comes off them."""
    pieces = [ArmorPiece(item, ware) for item, ware in carried(sheet, table) if ware.use in ARMOR_SLOTS]
    return sorted(pieces, key=lambda piece: ARMOR_SLOTS.index(piece.ware.use))


def worn_armor(sheet: IridiumSheet, table: IridiumTable) -> list[ArmorPiece]:
    return [piece for piece in armor_pieces(sheet, table) if piece.item.equipped]


def armor_points(sheet: IridiumSheet, table: IridiumTable) -> int:
    """Its own, without what effects add."""
    if sheet.statblock:
        return sheet.statblock.armor
    return sum(piece.left for piece in worn_armor(sheet, table))


def modified_armor(sheet: IridiumSheet, table: IridiumTable) -> int:
    return max(0, armor_points(sheet, table) + effect_total(sheet, ARMOR))


def metal_in_use(sheet: IridiumSheet, table: IridiumTable) -> list[str]:
    return [item.name for item, ware in carried(sheet, table) if item.equipped and ware.metal]


def weapons(sheet: IridiumSheet, table: IridiumTable) -> list[Weapon]:
    """Those in hand, then those carried, then bare hands."""
    catalog = table.catalog
    hands = catalog[name_key(UNARMED)]
    if block := sheet.statblock:
        attacks = [
            Weapon(a.name, damage_dice(a.damage), block.weapon_bonus, wielded=True)
            for a in block.attacks.values()
        ]
        return attacks or [Weapon(UNARMED, damage_dice(hands.damage) or "0", block.weapon_bonus)]

    def weapon(ware: IridiumWare, line: IridiumItem | None) -> Weapon:
        shot = find_ware(catalog, ware.shoots) if ware.shoots else None
        damage = ware.damage
        if shot and not damage:
            damage = shot.damage
        bonus = sheet.experience_with(ware.name).bonus
        ammunition, wielded = shot.name if shot else ware.shoots, bool(line and line.equipped)
        return Weapon(ware.name, damage_dice(damage) or "0", bonus, ammunition, wielded, line)

    found = [
        weapon(ware, item)
        for item, ware in carried(sheet, table)
        if ware.use == WareType.WEAPON and ware is not hands
    ]
    return [*sorted(found, key=lambda w: not w.wielded), weapon(hands, None)]


def find_weapon(sheet: IridiumSheet, table: IridiumTable, name: str) -> Weapon | None:
    own = {name_key(weapon.label): weapon for weapon in weapons(sheet, table)}
    ware = find_ware(table.catalog, name)
    return named(own, name) or (own.get(name_key(ware.name)) if ware else None)


def usual_weapon(sheet: IridiumSheet, table: IridiumTable) -> Weapon:
    """The first one in hand, else bare hands."""
    own = weapons(sheet, table)
    return own[0] if own[0].wielded else own[-1]


def blocking_weapon(sheet: IridiumSheet, table: IridiumTable) -> Weapon | None:
    """The standing choice while it is in hand; else the first in hand that can block; else bare hands.

    Hands that hold a bow are not bare, so an archer with no other weapon blocks only by choosing to.
    """
    if not sheet.blocks:
        return None
    own = weapons(sheet, table)
    ready = [weapon for weapon in own if weapon.wielded or weapon.name == UNARMED]
    chosen = [weapon for weapon in ready if name_key(weapon.label) == name_key(sheet.blocks_with or "")]
    in_hand = [weapon for weapon in own if weapon.wielded]
    return next((weapon for weapon in (*chosen, *(in_hand or ready)) if weapon.can_block), None)


def draw_weapon(sheet: IridiumSheet, table: IridiumTable, weapon: Weapon) -> IridiumSheet:
    """A carried weapon is in hand from the moment it is used."""
    return equip(sheet, table, weapon.line.key) if weapon.line and not weapon.wielded else sheet


def shots_left(sheet: IridiumSheet, weapon: Weapon) -> int:
    return sum(item.quantity for item in sheet.items_called(weapon.ammunition))


def out_of_shots(sheet: IridiumSheet, weapon: Weapon) -> str:
    if weapon.ammunition and not shots_left(sheet, weapon):
        return f"{sheet.name} has no {weapon.ammunition.lower()} left."
    return ""


def equip(sheet: IridiumSheet, table: IridiumTable, key: str) -> IridiumSheet:
    """Wield a weapon, or wear a piece of armor in place of any other of its kind."""
    item = sheet.items[key]
    ware = table.catalog.get(item.ware_key)
    if ware is None or not ware.wearable:
        raise Refusal(f"{item.name} can't be worn or wielded.", "item")
    for piece in worn_armor(sheet, table):
        if piece.ware.use == ware.use:
            sheet = sheet.with_item(piece.item.but(equipped=False))
    sheet = sheet.with_item(item.but(equipped=True))
    return sheet.counting_uses(ware.name) if ware.use == WareType.WEAPON else sheet
