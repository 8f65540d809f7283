"""The rest of a creature's spell, once a player rolls their own save against it."""

from collections.abc import Mapping
from typing import Any

from rules.core.outcome import Outcome
from rules.core.validation import validate
from rules.elric.checks.d20 import gather_saves
from rules.elric.magic.casting_state import Cast, Casting, DueSpell, SpellTarget
from rules.elric.magic.resolving import defend, spell_saves
from rules.elric.magic.spell_effects import take_effect
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene


def finish_spell(scene: ElricScene, sheet: ElricSheet, cause: Mapping[str, Any]) -> Outcome:
    """The site draws every die but the saves. The caster may have gone, so a blank sheet has its name."""
    due = validate(DueSpell, cause)
    gather_saves(scene, sheet, spell_saves(due.spell))
    caster = scene.game.blank_sheet(due.caster).but(name=due.caster_name)
    casting = Casting(
        scene=scene,
        inputs=Cast(character=caster.id, spell=due.spell.name),
        spell=due.spell.but(willing=None),
        level=due.spell.level,
        sheets={caster.id: caster, sheet.id: sheet},
        table=scene.table,
        target_ids=[due.first_target, sheet.id],
        caster_level=due.caster_level,
        dc=due.dc,
        option=due.option,
        alignments=due.alignments,
        secret_dice=scene.dice.apart(scene.outside.new_key()),
    )
    hits = [dict(zip(casting.shared_parts, amounts, strict=False)) for amounts in due.hits]
    target = SpellTarget(scene, sheet, sheet, hits=hits)
    defend(casting, target)
    if not target.escape:
        take_effect(casting, target)
    return Outcome(
        text=f"{due.spell.name}: {target.told}",
        steps=target.steps,
        gm_steps=target.gm_steps,
        result={"success": bool(target.saved), "damage": target.damage},
        sheets=[target.sheet],
        table=casting.table,
        consequences=casting.behind_the_screen(target.sheet),
    )
