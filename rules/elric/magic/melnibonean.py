"""What each of the six Melnibonéan spells does."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from rules.core.effects import ROUNDS_AN_HOUR, Effect
from rules.core.outcome import Step, Term
from rules.core.sheet import Status
from rules.dice.expression import Face
from rules.elric.checks.bonuses import opposed_power_terms, total
from rules.elric.checks.d20 import FACES, chance, roll_total
from rules.elric.data import spells
from rules.elric.data.conditions import ASLEEP, CHECKS
from rules.elric.data.equipment import NANORIAN_GEM
from rules.elric.data.levels import Ability
from rules.elric.data.spells import Spell
from rules.elric.magic.casting_state import ORDINARY_POWER, Casting
from rules.elric.magic.resolving import resolve
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Sleep
from rules.errors import Refusal
from rules.shared.effects.applying import used_up, with_effect, without_effect
from rules.shared.effects.timing import rounds_left
from rules.shared.support.wording import counted

FORTRESS_HIT_POINTS = 10
ANIMATED = "Moved by its spirit"


def demons_awakening(casting: Casting) -> str:
    caster = casting.caster
    gem = caster.items_called(NANORIAN_GEM.name)[0]
    casting.put(caster.with_item(gem.but(quantity=gem.quantity - 1)))
    hours = casting.roll_d8("hour", "the sleep ends")
    if sleeper := casting.target:
        if sleep := sleeper.sleep:
            sleeper = sleeper.but(sleep=sleep.but(ends_in=min(hours, sleep.ends_in or hours)))
        for effect in _sleeps(sleeper):
            rounds = hours * ROUNDS_AN_HOUR
            sooner = effect.but(rounds=min(rounds, rounds_left(casting.scene, effect) or rounds))
            sleeper = with_effect(casting.scene, without_effect(sleeper, effect.name), sooner)
        casting.put(sleeper)
    return f"The gem is used up, and the sleep will end in {counted(hours, 'hour')}."


def luck(sheet: ElricSheet) -> int:
    return sheet.score(Ability.POWER) * 5


def luck_chance(sheet: ElricSheet) -> Fraction:
    return Fraction(min(100, luck(sheet)), 100)


def gromes_call(casting: Casting) -> str:
    caster = casting.caster
    face = casting.scene.dice.roll(100, f"{caster.name}'s Luck roll")
    lucky = casting.result["success"] = face <= luck(caster)
    step = Step(
        text=f"{caster.name}'s Luck roll {'succeeds' if lucky else 'fails'}.",
        by=caster.id,
        faces=(Face(100, face),),
        terms=(Term("Power × 5", luck(caster)),),
        target=luck(caster),
        total=face,
        success=lucky,
        chance=float(luck_chance(caster)),
    )
    casting.recorder.add(step, public_text=step.text if caster.monster else "")
    if not lucky:
        return "Grome does not answer."
    rounds = casting.roll_d8("round", "the ground opens")
    casting.leave_to_gm(rounds)
    return f"In {counted(rounds, 'round')} the ground will take the walking dead."


def hells_fortress(casting: Casting) -> str:
    points = casting.result["hit_points"] = FORTRESS_HIT_POINTS * casting.level
    return f"Up to 10 × 10 ft of wall or door gains {points} hit points."


def lassas_zephyr(casting: Casting) -> str:
    if not casting.inputs.loose_ground:
        return "A whirlwind rises, a few feet high."
    casting.leave_to_gm()
    return "A whirlwind rises, a few feet high, and flings up grit that can blind."


def runesleep_chance(caster: ElricSheet, victim: ElricSheet) -> Fraction:
    """A tie resists, so the caster must beat the victim's total."""
    bonus, resisting = total(opposed_power_terms(caster)), total(opposed_power_terms(victim))
    return sum((chance(bonus, face + resisting + 1) for face in FACES), Fraction()) / len(FACES)


def stand_in(power: int) -> ElricSheet:
    """For a victim who has no sheet."""
    return ElricSheet(id="victim", name="The victim").raising(Ability.POWER, power - ORDINARY_POWER)


def the_runesleep(casting: Casting) -> str:
    scene, recorder, caster = casting.scene, casting.recorder, casting.caster
    victim = casting.target or stand_in(casting.inputs.power)
    attack = roll_total(scene, recorder, caster, "Power", opposed_power_terms(caster))
    defense = roll_total(scene, recorder, victim, "Power", opposed_power_terms(victim))
    caster, victim = used_up(caster, CHECKS), used_up(victim, CHECKS)
    casting.put(caster)
    if casting.target:
        casting.put(victim)
    else:
        recorder.steps[-1] = recorder.steps[-1].but(by=None)
    casting.result["success"] = attack > defense
    if attack <= defense:
        return f"{victim.name} resists."
    casting.put(caster.raising(Ability.POWER, -1))
    if casting.target:
        casting.put(victim.but(sleep=Sleep(caster=caster.id)))
    return f"{victim.name} sleeps, and {caster.name} loses 1 Power for good."


def spark_of_life(casting: Casting) -> str:
    if corpse := casting.target:
        casting.put(with_effect(casting.scene, corpse, Effect(name=ANIMATED)))
    return "The spirit moves its corpse."


def _any_target(target: ElricSheet) -> bool:
    return target.status != Status.DEAD


def _asleep(target: ElricSheet) -> bool:
    return _any_target(target) and bool(target.sleep or _sleeps(target))


def _sleeps(sheet: ElricSheet) -> list[Effect]:
    """Not one that the players haven't seen: the choice of targets would tell them of it."""
    return [effect for effect in sheet.effects.values() if effect.seen and ASLEEP in sheet.parts_of(effect)]


class SpellRule(NamedTuple):
    """How a spell is cast: its effect, the inputs that it reads, and whom it can be cast on."""

    effect: Callable[[Casting], str]
    inputs: tuple[str, ...]
    fits: Callable[[ElricSheet], bool] = _any_target
    unfit: str = "is dead"


SPELL_RULES: Mapping[str, SpellRule] = {
    spells.AWAKENING.name: SpellRule(demons_awakening, ("target",), _asleep, "is in no magical sleep"),
    spells.GROMES_CALL.name: SpellRule(gromes_call, ()),
    spells.FORTRESS.name: SpellRule(hells_fortress, ("level",)),
    spells.ZEPHYR.name: SpellRule(lassas_zephyr, ("target", "loose_ground")),
    spells.RUNESLEEP.name: SpellRule(
        the_runesleep,
        ("target", "power", "runes_drawn"),
        lambda target: _any_target(target) and not target.sleep,
        "is dead or already asleep",
    ),
    spells.SPARK.name: SpellRule(
        spark_of_life, ("target", "power"), lambda target: target.status == Status.DEAD, "is not dead"
    ),
}


def spell_rule(spell: Spell) -> SpellRule:
    """Any other spell is played from its figures."""
    return SPELL_RULES.get(spell.name) or SpellRule(resolve, ("target",))


def why_not_ready(caster: ElricSheet, spell: Spell) -> str:
    if spell == spells.AWAKENING and not caster.items_called(NANORIAN_GEM.name):
        return f"{spell.name} needs a Nanorian gem, and {caster.name} has none."
    if spell == spells.RUNESLEEP and caster.scores[Ability.POWER] <= 1:
        return f"{caster.name} has no Power left to give."
    return ""


def check_target(caster: ElricSheet, spell: Spell, target: ElricSheet, field: str) -> None:
    if not spell_rule(spell).fits(target):
        raise Refusal(f"{target.name} {spell_rule(spell).unfit}.", field)
    if spell == spells.RUNESLEEP and target.id == caster.id:
        raise Refusal("Choose someone else as the victim.", field)
