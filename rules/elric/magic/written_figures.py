"""The check that a spell of the GM's can be played as it is written."""

from rules.core.effects import HURT
from rules.elric.combat.resistance import RESISTANCE
from rules.elric.data import conditions
from rules.elric.data.immunities import ENERGIES
from rules.elric.data.spell_parts import ATTACKING, IMMUNE_TO, SAVE, Aim, Does, Part
from rules.elric.data.spells import Spell
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene
from rules.errors import Refusal
from rules.shared.support.wording import listed


def check_figures(scene: ElricScene, spell: Spell) -> None:
    if spell.aim == Aim.SELF and (spell.save or spell.shots):
        raise Refusal("A spell on its caster has no save and no missiles.", "aim")
    if spell.disbelief and not spell.save:
        raise Refusal("Choose the save that follows the Will save.", "save")
    modifiable = _modifiable(scene)
    for number, part in enumerate(spell.parts or (), 1):
        if problem := _problem(spell, part, modifiable):
            raise Refusal(f"Part {number}: {problem}", "parts")


def part_words(scene: ElricScene) -> list[str]:
    """All that a part's `what` is likely to be."""
    standard = [condition.key for condition in conditions.STANDARD]
    return [*ENERGIES, *standard, *_modifiable(scene), *ElricSheet.RESTRICTIONS]


def _modifiable(scene: ElricScene) -> list[str]:
    anyone = ElricSheet(id="anyone")
    words = [choice.value for choice in scene.game.modifiable(scene.table, anyone)]
    return list(dict.fromkeys([*words, conditions.TEMPORARY_HIT_POINTS, RESISTANCE]))


def _problem(spell: Spell, part: Part, modifiable: list[str]) -> str:
    what = part.what or ""
    if part.does == Does.BONUS and what not in modifiable:
        return f"a bonus can't go to “{what}”. It can go to {', '.join(modifiable[:6])}, a score or a skill."
    if part.does == Does.RESTRICTION and not (what in ElricSheet.RESTRICTIONS or what.startswith(IMMUNE_TO)):
        return f"“{what}” is no restriction. There are: {listed([*ElricSheet.RESTRICTIONS, 'immune to …'])}."
    if part.until and part.until not in (HURT, SAVE, ATTACKING, *modifiable):
        return f"it can't end on “{part.until}”. It can end on hurt, attacking, save, or a kind of roll."
    if (part.on_save or part.until == SAVE) and not spell.save:
        return "the spell has no save."
    if part.does == Does.DAMAGE_EACH_ROUND and not (part.duration or spell.duration or part.until):
        return "damage each round needs a duration."
    return ""
