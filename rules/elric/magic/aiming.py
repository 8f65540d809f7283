"""Whom a spell is cast on. No refusal here depends on a monster's numbers."""

from collections.abc import Sequence

from rules.core.effects import MAX_EFFECTS
from rules.core.values import name_key
from rules.elric.data.formulas import number_at
from rules.elric.data.spell_parts import Aim, Does, Willing
from rules.elric.data.spells import Spell
from rules.elric.magic.casters import caster_level
from rules.elric.magic.casting_state import Cast
from rules.elric.magic.melnibonean import SPELL_RULES, check_target, spell_rule
from rules.elric.magic.spell_effects import effect_names
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.wording import counted, listed


def most_targets(spell: Spell, level: int) -> int:
    """At this caster level."""
    if spell.name in SPELL_RULES:
        return 1 if "target" in spell_rule(spell).inputs else 0
    if spell.aim == Aim.SELF:
        return 1
    limits = [max(1, number_at(formula, level)) for formula in (spell.targets, spell.shots) if formula]
    return min([MAX_CHOSEN, *limits])


def may_catch_hidden(spell: Spell) -> bool:
    """Not if a hidden target would change what happens to the others."""
    return not (spell.name in SPELL_RULES or spell.aim or spell.shots or spell.forks or spell.hit_dice_in_all)


def chosen_targets(scene: ElricScene, caster: ElricSheet, spell: Spell, inputs: Cast) -> list[ElricSheet]:
    """In the order given. Only missiles and rays can have one target several times."""
    if inputs.target and inputs.targets and inputs.targets != [inputs.target]:
        raise Refusal("Give either one target or a list of them.", "targets")
    field = "target" if inputs.target else "targets"
    ids = [inputs.target] if inputs.target else inputs.targets
    targets = [scene.sheet(id, field) for id in (ids if spell.shots else dict.fromkeys(ids))]
    _check_number(caster, spell, targets, field)
    for target in targets:
        if target.hidden and target.id != caster.id and (inputs.target or not may_catch_hidden(spell)):
            raise Refusal(f"{target.name} is hidden. Show it to the players first.", field)
        check_target(caster, spell, target, field)
    if not targets and any(part.does == Does.HEALING for part in spell.all_parts):
        raise Refusal(f"Choose who {spell.name} heals.", "targets")
    if not targets and (spell.aim == Aim.SELF or (spell.willing == Willing.EVERYONE and spell.all_parts)):
        targets = [caster]
    if spell.name not in SPELL_RULES:
        _check_room(spell, targets or [caster], field)
    return targets


def chosen_option(spell: Spell, inputs: Cast) -> str | None:
    """The first, unless another is named."""
    if inputs.option and inputs.option not in spell.options:
        has = f"There are: {listed(spell.options)}." if spell.options else "It has none."
        raise Refusal(f"“{inputs.option}” is no option of {spell.name}. {has}", "option")
    return inputs.option or next(iter(spell.options), None)


def _check_number(caster: ElricSheet, spell: Spell, targets: Sequence[ElricSheet], field: str) -> None:
    level = caster_level(caster)
    most = most_targets(spell, level)
    if spell.aim == Aim.SELF and any(target.id != caster.id for target in targets):
        raise Refusal(f"{spell.name} works only on its caster.", field)
    if targets and not most:
        raise Refusal(f"{spell.name} is not cast on a character.", field)
    if len(targets) > most:
        why = f" at caster level {level}" if "level" in f"{spell.targets} {spell.shots}" else ""
        limit = f"{spell.name} can have at most {counted(most, 'target')}{why}"
        raise Refusal(f"Too many targets: {limit}, and {len(targets)} are chosen.", field)


def _check_room(spell: Spell, sheets: Sequence[ElricSheet], field: str) -> None:
    keys = {name_key(name) for name in effect_names(spell)}
    for sheet in sheets:
        if len(keys | set(sheet.effects)) > MAX_EFFECTS:
            raise Refusal(f"{sheet.name} has no room for more effects: {MAX_EFFECTS} is the most.", field)
