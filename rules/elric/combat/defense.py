"""What an attack meets: the parry, any miss chance, and armor."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rules.core.effects import Bonus, Effect
from rules.core.modifiers import effect_terms, stacked
from rules.core.outcome import Term
from rules.elric.checks.bonuses import ability_terms, highest, total, unless_zero, worn
from rules.elric.combat.strike import Strike
from rules.elric.combat.weapons import parrying_strike
from rules.elric.data import conditions
from rules.elric.data.conditions import ARMOR, ARMOR_CLASS, ARMOR_TYPES, OUTSIDER, PARRY
from rules.elric.data.equipment import ElricWare
from rules.elric.data.levels import Ability
from rules.elric.data.tactics import parry_of
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, ElricTable


class Threat(NamedTuple):
    """The attack that is defended against. With none, a sheet shows what holds against any."""

    attacker: ElricSheet
    strike: Strike
    extra: Sequence[Effect] = ()  # the defender's, for this attack alone, such as cover

    @property
    def circumstances(self) -> list[str]:
        holding = [self.strike.reach, *self.attacker.alignments]
        if not self.attacker.has_effect(conditions.GRAPPLING.name):
            holding.append(OUTSIDER)
        ghostly = "ghost touch" in self.strike.name.casefold() or self.attacker.incorporeal
        if not (self.strike.spell or ghostly):
            holding.append(conditions.SOLID)
        return holding


def helpless(sheet: ElricSheet) -> bool:
    return not sheet.conscious or sheet.restricted_by(conditions.NO_PARRY) is not None


def parry_terms(
    sheet: ElricSheet, table: ElricTable, strike: Strike, threat: Threat | None = None
) -> list[Term]:
    """`strike` is what the defender parries with."""
    dexterity = _dexterity_terms(sheet, table)
    if total(dexterity) > 0 and (cause := _dexterity_lost_to(sheet, threat)):
        dexterity.append(Term(f"{cause} (no Dexterity)", -total(dexterity)))
    aid = effect_terms(sheet, parry_of(threat.attacker.name)) if threat else []
    return [*strike.guard, *dexterity, *stacked(_bonuses_to(PARRY, sheet, threat)), *aid]


def parry_against(threat: Threat, defender: ElricSheet, table: ElricTable) -> list[Term] | None:
    """With the defender's chosen weapon. The helpless have no parry."""
    if helpless(defender):
        return None
    return parry_terms(defender, table, parrying_strike(defender, table), threat)


def _dexterity_terms(sheet: ElricSheet, table: ElricTable) -> list[Term]:
    label, most = "Dexterity, to parry", None
    limits = [
        (p.max_dexterity_bonus, p.name) for p in worn(sheet, table) if p.max_dexterity_bonus is not None
    ]
    if limits:
        most, piece = min(limits)
        if most < sheet.modifier(Ability.DEXTERITY):
            label = f"Dexterity, held back by {piece}"
    return ability_terms(
        sheet, Ability.DEXTERITY, label, worth=lambda bonus: bonus if most is None else min(most, bonus)
    )


def _dexterity_lost_to(sheet: ElricSheet, threat: Threat | None) -> str:
    restrictions = [conditions.NO_DEXTERITY]
    if threat is None or OUTSIDER in threat.circumstances:
        restrictions.append(conditions.NO_DEXTERITY_TO_OUTSIDERS)
    if effect := sheet.restricted_by(*restrictions):
        return effect.name
    # Not by the effect's own name, which may be a monster's secret.
    return "Invisible attacker" if threat and threat.attacker.restricted_by(conditions.UNSEEN) else ""


def armor_terms(sheet: ElricSheet, table: ElricTable, threat: Threat | None = None) -> list[Term]:
    """What is taken off the damage of each hit. Worn armor is a bonus of its type, like any other."""
    if threat and threat.strike.touch:
        return []
    others = list(_bonuses_to(ARMOR, sheet, threat))
    if sheet.statblock:
        own = [("Armor", Bonus.model_construct(to=ARMOR, amount=sheet.statblock.armor))]
        if natural := table.house.natural_armor.of(sheet.statblock.natural_armor):
            own.append(("Natural armor", Bonus.model_construct(to=ARMOR, amount=natural)))
    else:
        own = [_as_worn(sheet, piece, others) for piece in worn(sheet, table)]
        others = [(name, bonus) for name, bonus in others if bonus.type or name not in dict(own)]
    terms = stacked([*own, *others])
    return terms + unless_zero("Never below 0", max(0, -total(terms)))


def _as_worn(sheet: ElricSheet, piece: ElricWare, bonuses: list[tuple[str, Bonus]]) -> tuple[str, Bonus]:
    """A piece's plus raises its own bonus, so the two count together or not at all."""
    item = sheet.items_called(piece.name)[0]
    name = item.name if item.powers else piece.name
    plus = sum(bonus.amount for source, bonus in bonuses if source == name and not bonus.type)
    return name, Bonus.model_construct(to=ARMOR, amount=piece.armor_bonus + plus, type=piece.kind.value)


def _bonuses_to(target: str, sheet: ElricSheet, threat: Threat | None) -> Iterator[tuple[str, Bonus]]:
    """Those to the parry, or to armor, with its share of the bonuses to armor class."""
    holding: Collection[str] = threat.circumstances if threat else [OUTSIDER]
    for effect in sheet.effects_in_force(threat.extra if threat else ()):
        for bonus in effect.bonuses:
            goes_to = bonus.to
            if goes_to == ARMOR_CLASS:
                goes_to = ARMOR if bonus.type in ARMOR_TYPES else PARRY
            if goes_to == target and (not bonus.when or bonus.when in holding):
                yield effect.name, bonus.but(type=ARMOR_TYPES.get(bonus.type, bonus.type))


def miss_chance(threat: Threat, defender: ElricSheet) -> Term | None:
    """The percentage of hits that miss after all, and its cause. Miss chances don't add up."""
    when = threat.circumstances
    return highest(
        [
            *effect_terms(threat.attacker, conditions.MISS_CHANCE, when=when),
            *effect_terms(defender, conditions.CONCEALMENT, when=when, extra=threat.extra),
        ]
    )


def as_known(scene: ElricScene, sheet: ElricSheet) -> ElricSheet:
    """A monster with only what a player knows of its effects: the standard conditions that were seen."""
    if scene.actor.gm or not sheet.monster:
        return sheet
    seen = {key: Effect(name=effect.name) for key, effect in sheet.effects.items() if effect.seen}
    return sheet.but(effects=seen)
