"""Which spell a name means. Two fields can each have a spell of one name."""

from collections.abc import Iterable

from rules.core.values import name_key
from rules.iridium.data.occupations import MAGIC_USE
from rules.iridium.magic.casters import field_of
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumTable, Spell
from rules.shared.support.naming import named

ANY_FIELD = "any field"


def find_spell(table: IridiumTable, name: str, field: str) -> Spell | None:
    """What casters of a field mean by a name, if they have such a spell."""
    found = (named(table.spells, _of_field(name, field)), named(table.spells, name))
    return next((spell for spell in found if spell and _open_to_field(spell, field)), None)


def spell_for(table: IridiumTable, sheet: IridiumSheet, name: str) -> Spell | None:
    """What a caster means by a name, in any of their fields. The spell of that very name comes first."""
    fields = (field_of(skill) for skill in sheet.skills.values() if skill.is_a(MAGIC_USE))
    found = [spell for field in fields if (spell := find_spell(table, name, field))]
    return min(found, key=lambda spell: len(spell.name), default=None)


def with_distinct_name(table: IridiumTable, spell: Spell) -> Spell:
    """A new spell whose name another field has is listed with its own: "Shield (Hydromancy)"."""
    return spell.but(name=_of_field(spell.name, spell.field)) if named(table.spells, spell.name) else spell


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
