"""A weapon in someone's hands: its bonus to attack, to parry and to damage."""

from dataclasses import dataclass, replace

from rules.core.outcome import Term
from rules.core.sheet import Item
from rules.core.values import name_key
from rules.elric.checks.bonuses import ability_term, feat_terms, total, unless_zero, worn
from rules.elric.combat.damage_text import read_damage
from rules.elric.data import feats
from rules.elric.data.equipment import UNARMED, ElricWare, Group, Kind, Use
from rules.elric.data.levels import Ability, attack_penalties, base_attack
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import CreatureAttack
from rules.elric.table import ElricTable
from rules.errors import Refusal
from rules.shared.support.naming import named
from rules.shared.support.wording import signed

NOT_PROFICIENT = -4
TOWER_SHIELD_PENALTY = -2
BUCKLER_PENALTY = -1  # when its arm helps to wield the weapon
TOO_WEAK_FOR_BOW = -2  # a composite bow, with a Strength penalty
BARE_HANDS = {"unarmed", "bare hands", "fists", "brawl"}


@dataclass(frozen=True, slots=True)
class Strike:
    name: str
    attack: tuple[Term, ...]
    penalties: tuple[int, ...]  # one for each attack of a full attack
    dice: str
    damage: tuple[Term, ...]
    threat_from: int
    multiplier: int
    guard: tuple[Term, ...]  # the attack bonus to parry with, which no shield hinders
    extra: str = ""  # dice that a critical hit doesn't multiply
    riders: str = ""

    @property
    def bonuses_text(self) -> str:
        return "/".join(signed(total(self.attack) + penalty) for penalty in self.penalties)

    @property
    def damage_text(self) -> str:
        own = self.dice + (signed(total(self.damage)) if total(self.damage) else "")
        return " plus ".join(filter(None, [own, self.extra, self.riders]))

    def as_printed(self) -> "Strike":
        """With whatever its dice say of critical hits and further damage put in the right place."""
        printed = read_damage(self.dice)
        return replace(
            self,
            dice=printed.dice,
            threat_from=printed.threat_from or self.threat_from,
            multiplier=printed.multiplier or self.multiplier,
            extra=printed.extra,
            riders=printed.riders,
        )


def carried_weapons(sheet: ElricSheet, table: ElricTable) -> dict[str, ElricWare]:
    """Those equipped come first, then bare hands, then those stowed."""
    keys = [item.ware_key for item in sheet.items.values()]
    in_use = {item.ware_key for item in sheet.items.values() if item.equipped}
    wares = {key: ware for key in keys if (ware := table.ware(key)) and ware.kind == Kind.WEAPON}
    equipped = {key: ware for key, ware in wares.items() if key in in_use}
    return {**equipped, name_key(UNARMED.name): UNARMED, **wares}


def strikes(sheet: ElricSheet, table: ElricTable) -> dict[str, Strike]:
    """Every way to attack, by `name_key`, the usual one first."""
    if sheet.statblock and sheet.statblock.attacks:
        return {key: _natural(attack) for key, attack in sheet.statblock.attacks.items()}
    return {key: wielded(sheet, table, ware) for key, ware in carried_weapons(sheet, table).items()}


def weapon_key(sheet: ElricSheet, table: ElricTable, name: str | None) -> str:
    known = strikes(sheet, table)
    strike = named(known, name) if name else next(iter(known.values()))
    key = name_key(strike.name if strike else name or "")
    if key not in known and key in BARE_HANDS:
        key = name_key(UNARMED.name)
    if key not in known:
        choices = ", ".join(strike.name for strike in known.values())
        raise Refusal(f"{sheet.name} has no weapon called {name}. Choose from: {choices}.", "weapon")
    return key


def choose_strike(
    sheet: ElricSheet, table: ElricTable, name: str | None, *, thrown: bool = False, two_hands: bool = False
) -> Strike:
    key = weapon_key(sheet, table, name)
    if sheet.statblock or not (thrown or two_hands):
        return strikes(sheet, table)[key]
    ware = carried_weapons(sheet, table)[key]
    if thrown and not ware.range_ft:
        raise Refusal(f"{ware.name} can't be thrown.", "thrown")
    if two_hands and (reason := why_not_two_hands(sheet, table, ware, thrown=thrown)):
        raise Refusal(reason, "two_hands")
    return wielded(sheet, table, ware, thrown=thrown, two_hands=two_hands)


def why_not_two_hands(sheet: ElricSheet, table: ElricTable, ware: ElricWare, *, thrown: bool = False) -> str:
    if thrown or ware.use not in (Use.ONE_HANDED, Use.TWO_HANDED) or ware.name == "Rapier":
        return f"{ware.name} gains nothing from a second hand here."
    if (shield := _shield(sheet, table)) and not _is_buckler(shield):
        return "One hand holds a shield."
    return ""


def wielded(
    sheet: ElricSheet, table: ElricTable, ware: ElricWare, *, thrown: bool = False, two_hands: bool = False
) -> Strike:
    base = base_attack(sheet.path, sheet.level)
    two_hands = not thrown and (two_hands or ware.use == Use.TWO_HANDED)
    shield = _shield(sheet, table)
    if shield and clash(ware, shield):
        shield = None  # it is put away for the attack
    skill = _skill_terms(sheet, ware)
    aim = _aim_terms(sheet, ware, shield, thrown=thrown)
    return Strike(
        name=ware.name,
        attack=(Term("Base attack", base), *aim, *skill, *_shield_terms(shield, two_hands=two_hands)),
        guard=(Term("Base attack", base), *_aim_terms(sheet, ware, None, thrown=thrown), *skill),
        penalties=(0,) if _once_a_round(ware, thrown=thrown) else tuple(attack_penalties(base)),
        dice=feats.BRAWL_DAMAGE if ware == UNARMED and sheet.has(feats.BRAWL) else ware.damage,
        damage=(*_strength_damage(sheet, ware, two_hands=two_hands), *feat_terms(sheet, feats.DAMAGE)),
        threat_from=ware.threat_from,
        multiplier=ware.multiplier,
    ).as_printed()


def _shield(sheet: ElricSheet, table: ElricTable) -> ElricWare | None:
    return next((piece for piece in worn(sheet, table) if piece.kind == Kind.SHIELD), None)


def _is_buckler(shield: ElricWare) -> bool:
    return "buckler" in name_key(shield.name)


def _shield_terms(shield: ElricWare | None, *, two_hands: bool) -> list[Term]:
    if shield and "tower shield" in name_key(shield.name):
        return [Term(shield.name, TOWER_SHIELD_PENALTY)]
    if shield and _is_buckler(shield) and two_hands:
        return [Term(f"{shield.name}, two hands", BUCKLER_PENALTY)]
    return []


def _skill_terms(sheet: ElricSheet, ware: ElricWare) -> list[Term]:
    """What training, and the weapon itself, add."""
    terms = []
    if ware.group and ware.group not in sheet.weapon_groups:
        terms.append(Term(f"Not proficient with {ware.group.label}", NOT_PROFICIENT))
    if (
        ware.group == Group.BOWS
        and "composite" in name_key(ware.name)
        and sheet.modifier(Ability.STRENGTH) < 0
    ):
        terms.append(Term("Too weak for a composite bow", TOO_WEAK_FOR_BOW))
    terms += [*feat_terms(sheet, feats.ATTACKS), *feat_terms(sheet, ware.name)]
    return terms + unless_zero(ware.name, ware.to_hit)


def _aim_terms(sheet: ElricSheet, ware: ElricWare, shield: ElricWare | None, *, thrown: bool) -> list[Term]:
    """Weapon Finesse takes a shield's check penalty, and is used only where it is still the better."""
    strength, dexterity = [ability_term(sheet, Ability.STRENGTH)], [ability_term(sheet, Ability.DEXTERITY)]
    if thrown or ware.use == Use.RANGED:
        return dexterity
    if not (sheet.has(feats.FINESSE) and (ware.use == Use.LIGHT or ware.name == "Rapier")):
        return strength
    if shield:
        dexterity += unless_zero(f"Finesse with {shield.name}", shield.check_penalty)
    return max(strength, dexterity, key=total)


def _once_a_round(ware: ElricWare, *, thrown: bool) -> bool:
    """Loading a crossbow or a sling, or throwing a two-handed weapon, leaves no time for a further attack."""
    return ware.group == Group.CROSSBOWS or ware.name == "Sling" or (thrown and ware.use == Use.TWO_HANDED)


def _strength_damage(sheet: ElricSheet, ware: ElricWare, *, two_hands: bool) -> list[Term]:
    strength = sheet.modifier(Ability.STRENGTH)
    if ware.group == Group.CROSSBOWS:
        return []
    if ware.group == Group.BOWS:
        return unless_zero("Strength", min(0, strength))
    if two_hands and strength > 0:
        return [Term("Strength, two hands", strength * 3 // 2)]
    return unless_zero("Strength", strength)


def _natural(attack: CreatureAttack) -> Strike:
    bonus = (Term(attack.name, attack.bonus),)
    return Strike(
        attack.name,
        bonus,
        (0,) * attack.times,
        attack.damage,
        (),
        attack.threat_from,
        attack.multiplier,
        bonus,
    ).as_printed()


def parrying_strike(sheet: ElricSheet, table: ElricTable) -> Strike:
    """The weapon chosen on the sheet; by default the first one equipped, else bare hands."""
    known = strikes(sheet, table)
    return known.get(name_key(sheet.parries_with or "")) or next(iter(known.values()))


def parry_terms(sheet: ElricSheet, table: ElricTable, strike: Strike) -> list[Term]:
    dexterity = Term("Dexterity, to parry", sheet.modifier(Ability.DEXTERITY))
    for piece in worn(sheet, table):
        if piece.max_dexterity_bonus is not None and piece.max_dexterity_bonus < dexterity.amount:
            dexterity = Term(f"Dexterity, held back by {piece.name}", piece.max_dexterity_bonus)
    return [*strike.guard, dexterity, *feat_terms(sheet, feats.PARRIES)]


def equip(sheet: ElricSheet, table: ElricTable, key: str) -> ElricSheet:
    """Put on or take up an item. It replaces another of its kind, and whatever needs the same hand."""
    ware = table.ware(sheet.items[key].ware_key)
    items = {
        other: item.but(equipped=False) if ware and clash(ware, table.ware(item.ware_key)) else item
        for other, item in sheet.items.items()
    }
    return sheet.but(items={**items, key: sheet.items[key].but(equipped=True)})


def shield_in_the_way(sheet: ElricSheet, table: ElricTable, weapon: str) -> Item | None:
    """The shield that must be put away to attack with this weapon."""
    ware = table.ware(name_key(weapon))
    shields = (piece for piece in worn(sheet, table) if piece.kind == Kind.SHIELD)
    return next((sheet.items_called(s.name)[0] for s in shields if ware and clash(ware, s)), None)


def kitted_out(sheet: ElricSheet, table: ElricTable) -> ElricSheet:
    """With each item equipped that replaces nothing, the dearest first."""
    wares = {
        key: ware
        for key, item in sheet.items.items()
        if (ware := table.ware(item.ware_key)) and ware.wearable
    }
    for key in sorted(wares, key=lambda key: -(wares[key].price or 0)):
        if not any(sheet.items[other].equipped and clash(wares[key], wares[other]) for other in wares):
            sheet = equip(sheet, table, key)
    return sheet


def clash(one: ElricWare, other: ElricWare | None) -> bool:
    """Whether the two can't be equipped together."""
    if other is None:
        return False
    if {one.kind, other.kind} == {Kind.WEAPON, Kind.SHIELD}:
        weapon, shield = (one, other) if one.kind == Kind.WEAPON else (other, one)
        return needs_both_hands(weapon) and not _is_buckler(shield)
    return one.kind == other.kind != Kind.GOODS


def needs_both_hands(weapon: ElricWare) -> bool:
    return weapon.use == Use.TWO_HANDED or weapon.group in (Group.BOWS, Group.CROSSBOWS)
