"""Which spell a name means. Two fields can each have a spell of one name."""

from collections.abc import Iterable

from rules.core.values import name_key
from rules.iridium.data.occupations import MAGIC_USE
from rules.iridium.magic.casters import field_of
from rules.iridium.sheet import IridiumSheet
from rules.iridium.spell import Spell
from rules.iridium.table import IridiumTable
from rules.shared.support.naming import named

ANY_FIELD = "any field"


def spell_key(spell: Spell) -> str:
    """A prepared spell has a key that no name gives, so that a player can propose one of the same name."""
    key = name_key(spell.name)
    return f"PREPARED {key}" if spell.prepared else key


def spell_named(table: IridiumTable, name: str) -> Spell | None:
    """The spell of this key or name. One that the players know of comes before a prepared namesake."""
    offered = {key: spell for key, spell in table.spells.items() if not spell.prepared}
    prepared = {name_key(spell.name): spell for spell in table.spells.values() if spell.prepared}
    return table.spells.get(name) or named(prepared | offered, name)


def exact_name(table: IridiumTable, spell: Spell) -> str:
    """What a GM's button sends to mean this spell, and not a namesake."""
    return spell.name if spell_named(table, spell.name) == spell else spell_key(spell)


def find_spell(table: IridiumTable, name: str, field: str) -> Spell | None:
    """What casters of a field mean by a name, if they have such a spell."""
    found = (spell_named(table, _of_field(name, field)), spell_named(table, name))
    return next((spell for spell in found if spell and _open_to_field(spell, field)), None)


def spell_for(table: IridiumTable, sheet: IridiumSheet, name: str) -> Spell | None:
    """What a caster means by a name, in any of their fields. The spell of that very name comes first."""
    if own := named(sheet.own_spells, name):
        return own
    fields = (field_of(skill) for skill in sheet.skills.values() if skill.is_a(MAGIC_USE))
    found = [spell for field in fields if (spell := find_spell(table, name, field))]
    return min(found, key=lambda spell: len(spell.name), default=None)


def with_distinct_name(table: IridiumTable, spell: Spell) -> Spell:
    """A new spell whose name another field has is listed with its own: "Shield (Hydromancy)"."""
    return spell.but(name=_of_field(spell.name, spell.field)) if spell_named(table, spell.name) else spell


def imported_spells(table: IridiumTable, spells: Iterable[Spell]) -> list[Spell]:
    """Those that their casters don't have here yet, each named apart from another field's namesake."""
    new = []
    for spell in spells:
        plain_name = spell.name.removesuffix(_of_field("", spell.field))
        namesake = find_spell(table, plain_name, spell.field)
        # A spell for casters of any field is not replaced by one that only some can cast.
        if namesake is None or (namesake.field and not spell.field):
            new.append(with_distinct_name(table, spell))
    return new


def _of_field(name: str, field: str) -> str:
    return f"{name} ({field or ANY_FIELD})"


def _open_to_field(spell: Spell, field: str) -> bool:
    """Whether casters of this field have the spell. One of no field is everyone's."""
    return not (spell.field and field) or name_key(spell.field) == name_key(field)
