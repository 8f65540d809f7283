"""What each part of a spell does to a target who has not escaped it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.core.effects import Bonus, Effect, Tick
from rules.core.outcome import Step
from rules.core.sheet import Status
from rules.core.values import LONGEST_NAME
from rules.dice.expression import Face
from rules.elric.afflictions.ability_damage import damage_name, with_ability_damage
from rules.elric.afflictions.negative_levels import FRESH_DRAIN, NEGATIVE_LEVELS, with_negative_levels
from rules.elric.combat.wounds import healed
from rules.elric.data.conditions import ATTACK, CONDITIONS, TEMPORARY_HIT_POINTS
from rules.elric.data.formulas import span_at
from rules.elric.data.levels import Ability
from rules.elric.data.spell_parts import (
    ATTACKING,
    HURTING,
    LASTING,
    SAVE,
    SPELL_ATTACK,
    AfterSave,
    Does,
    Part,
)
from rules.elric.data.spells import Spell
from rules.elric.magic.casters import immune_to_part, is_hostile, within
from rules.elric.magic.casting_state import Casting, SpellTarget
from rules.elric.magic.figures import part_label
from rules.shared.effects.applying import with_effect, without_effect, worsened
from rules.shared.effects.durations import exact_time
from rules.shared.hazards.harm import take_damage
from rules.shared.support.wording import counted, listed

MOST_BONUS = 1000
INCORPOREAL_ESCAPES = 50  # percent
REACH_THE_INCORPOREAL = ("force", "negative", "positive")


def take_effect(casting: Casting, target: SpellTarget) -> None:
    """Damage comes first, so it doesn't end the spell's own effects, and a limit sees what it has left."""
    parts = [part for part in casting.parts if part.applies(target.saved)]
    hurting = [part for part in parts if part.does in HURTING and within(part, target.sheet)]
    if _passes_through(casting, target, hurting):
        target.news.append("is unharmed")
        parts = [part for part in parts if part.does != Does.DAMAGE_EACH_ROUND]
    else:
        _hurt(casting, target, hurting)
    others = [part for part in parts if part.does not in HURTING and _fits(part, target)]
    for part in others:
        if part.does not in LASTING and target.sheet.status != Status.DEAD:
            _at_once(casting, target, part)
    if target.sheet.status != Status.DEAD:
        _leave_effects(casting, target, [part for part in others if part.does in LASTING])
    if not casting.parts and not target.saved:
        _leave_timer(casting, target)
    sheet = target.sheet = target.sheet.settled()
    if sheet.statblock and target.before.status != sheet.status and not sheet.conscious:
        target.sheet = sheet.but(statblock=sheet.statblock.but(felled_by=casting.caster.id))


def _passes_through(casting: Casting, target: SpellTarget, hurting: Sequence[Part]) -> bool:
    """Drop each hit that an incorporeal target escapes. Returns whether none is left."""
    sheet = target.sheet
    if not sheet.incorporeal or casting.caster.incorporeal:
        return False
    if all(part.what in REACH_THE_INCORPOREAL for part in hurting):
        return False
    landed = []
    for hit in target.hits:
        face = target.scene.dice.site.roll(100, f"the miss chance against {sheet.name}")
        lands = face > INCORPOREAL_ESCAPES
        text = f"{casting.spell.name} {'reaches' if lands else 'passes through'} {sheet.name}."
        target.steps.append(Step(text=text, faces=(Face(100, face),), total=face, success=lands))
        if lands:
            landed.append(hit)
    if landed:
        target.hits = landed
    return not landed


def _fits(part: Part, target: SpellTarget) -> bool:
    return within(part, target.sheet) and not immune_to_part(target.sheet, part)


def _amounts(casting: Casting, target: SpellTarget, part: Part) -> Iterator[int]:
    """The target's share of each hit. Half rounds down."""
    for rolled in target.hits:
        amount = (
            rolled[part] if part in rolled else _roll(casting, target, part.amount or "", part_label(part))
        )
        if casting.spell.forks and target.sheet.id != casting.target_ids[0]:
            amount = int(amount / 2)
        if target.saved and part.after_save == AfterSave.HALF:
            amount = int(amount / 2)
        yield amount


def _roll(casting: Casting, target: SpellTarget, formula: str, purpose: str) -> int:
    if target.sheet.hidden:
        casting = replace(casting, secret_dice=None)  # all of its dice are apart already
    dice = target.scene.dice_of(casting.caster)
    total, steps = casting.roll(dice, formula, f"{purpose} for {target.sheet.name}")
    target.steps += steps
    return total


def _hurt(casting: Casting, target: SpellTarget, parts: Sequence[Part]) -> None:
    """Each missile or ray is a blow of its own."""
    for amounts in zip(*(_amounts(casting, target, part) for part in parts), strict=True):
        if target.sheet.status == Status.DEAD:
            break
        shares = [(max(0, amount), part.what or "") for amount, part in zip(amounts, parts, strict=True)]
        take_damage(target, shares, area=not casting.spell.picks_targets)
        target.affected = target.affected or any(points for points, _ in shares)
        target.drained += sum(
            points for (points, _), part in zip(shares, parts, strict=True) if part.does == Does.LIFE_DRAIN
        )
    if parts and not target.sheet.monster:
        target.news.append(f"takes {target.damage or 'no damage'}")


def _at_once(casting: Casting, target: SpellTarget, part: Part) -> None:
    scene, sheet = target.scene, target.sheet
    if part.does == Does.DEATH:
        target.sheet, target.affected = sheet.but(slain=True), True
        return
    points = sum(_amounts(casting, target, part))
    if points <= 0:
        return
    if part.does == Does.HEALING:
        target.sheet, news = healed(sheet, points), "is healed"
    elif part.does == Does.NEGATIVE_LEVELS:
        target.sheet = with_negative_levels(scene, sheet, points)
        news = f"gains {counted(points, 'negative level')}"
    else:
        ability = Ability(part.what or "")
        target.sheet = with_ability_damage(scene, sheet, ability, points)
        news = f"takes {points} {damage_name(ability)}"
    target.news.append(news)
    target.affected = True


def effect_name(spell: Spell, part: Part) -> str:
    """Parts that end together make one effect, named for the spell."""
    if part.does == Does.CONDITION and not (part.duration or spell.duration or part.until):
        return CONDITIONS[part.what or ""].name  # the spell is over, and the condition runs its own course
    ends_apart = part.duration or any(other.until != part.until for other in spell.all_parts)
    detail = (part.what or part.does.label.lower()) if ends_apart else part.option
    return _with_detail(spell.name, detail)


def _with_detail(name: str, detail: str | None) -> str:
    suffix = f" ({detail[: LONGEST_NAME // 2]})" if detail else ""
    return name[: LONGEST_NAME - len(suffix)].rstrip() + suffix


def effect_names(spell: Spell) -> Iterator[str]:
    """Of every effect that the spell could leave. Of its options, the first stands for any."""
    for part in spell.all_parts:
        if part.does in LASTING and part.option in (None, *spell.options[:1]):
            yield effect_name(spell, part)
        elif part.does == Does.ABILITY_DAMAGE:
            yield damage_name(Ability(part.what or ""))
        elif part.does == Does.NEGATIVE_LEVELS:
            yield from (NEGATIVE_LEVELS, FRESH_DRAIN.name)
    if spell.duration:
        yield spell.name


def _rounds(casting: Casting, target: SpellTarget, duration: str | None) -> int | None:
    span = span_at(duration, casting.caster_level)
    return span and span.rounds(_roll(casting, target, span.dice, f"the {span.unit}s that it lasts"))


def _leave_effects(casting: Casting, target: SpellTarget, parts: Sequence[Part]) -> None:
    spell = casting.spell
    effects: dict[str, Effect] = {}
    earlier = 0
    for part in parts:
        name = effect_name(spell, part)
        if name not in effects:
            rounds = _rounds(casting, target, part.duration or spell.duration)
            if rounds == 0:
                continue
            if rounds and part.longer:
                rounds += earlier
            earlier = rounds or 0
            effects[name] = Effect(name=name, source=casting.caster.name, rounds=rounds)
        effects[name] = _with_part(casting, target, effects[name], part)
    for effect in effects.values():
        _begin(casting, target, worsened(target.sheet, effect))
        target.affected = True


def _with_part(casting: Casting, target: SpellTarget, effect: Effect, part: Part) -> Effect:
    what, tick = part.what or "", effect.each_round or Tick()
    if part.until == SAVE:
        tick = _with_save(casting, tick)
    elif part.until:
        events = (ATTACK, SPELL_ATTACK) if part.until == ATTACKING else (part.until,)
        effect = effect.but(ends_on=events)
    if part.does == Does.DAMAGE_EACH_ROUND:
        tick = tick.but(damage=casting.figure(part.amount or ""), energy=what)
    elif part.does == Does.RESTRICTION:
        effect = effect.but(restrictions=(*effect.restrictions, what))
    elif part.does == Does.BONUS:
        effect = effect.but(bonuses=(*effect.bonuses, _bonus(casting, target, effect, part)))
    elif effect.key != CONDITIONS[what].key:
        effect = effect.but(conditions=(*effect.conditions, what))
    return effect.but(each_round=None if tick == Tick() else tick)


def _with_save(casting: Casting, tick: Tick) -> Tick:
    """Players read a character's effects, so the table keeps a creature's DC."""
    tick = tick.but(save=casting.spell.save or "")
    if casting.secret_dice is None:
        return tick.but(dc=casting.dc)
    key = tick.secret_dc or casting.scene.outside.new_id()
    casting.table = casting.table.but(secret_dcs=casting.table.secret_dcs | {key: casting.dc})
    return tick.but(secret_dc=key)


def _bonus(casting: Casting, target: SpellTarget, effect: Effect, part: Part) -> Bonus:
    """A penalty takes no ability below 1."""
    amount = max(-MOST_BONUS, min(MOST_BONUS, next(_amounts(casting, target, part))))
    if part.what in tuple(Ability):
        score = without_effect(target.sheet, effect.name).score(Ability(part.what or ""))
        amount = max(amount, min(0, 1 - score))
    return Bonus(to=part.what or "", amount=amount, type=part.type or "", when=part.when or "")


def _begin(casting: Casting, target: SpellTarget, effect: Effect) -> None:
    if target.sheet.id == casting.caster.id and not is_hostile(casting.spell):
        effect = effect.but(own=True)
    target.sheet = with_effect(target.scene, target.sheet, effect)
    lasting = f" for {exact_time(effect.rounds)}" if effect.rounds else ""
    brought = [condition for condition in effect.conditions if condition not in effect.key]
    name = f"{effect.name} ({listed(brought)})" if brought else effect.name
    target.news.append(f"gains {name}{lasting}")


def _leave_timer(casting: Casting, target: SpellTarget) -> None:
    if rounds := _rounds(casting, target, casting.spell.duration):
        _begin(casting, target, Effect(name=casting.spell.name, source=casting.caster.name, rounds=rounds))


def finish_on_caster(casting: Casting, seen: Sequence[SpellTarget]) -> None:
    """The caster gains any life that was drained, and keeps the timer of a spell with no target."""
    spell, drained = casting.spell, sum(target.drained for target in seen)
    if seen and not drained:
        return
    caster = SpellTarget(casting.scene, casting.caster, casting.caster)
    rounds = _rounds(casting, caster, spell.duration)
    if drained:
        gained = Bonus(to=TEMPORARY_HIT_POINTS, amount=min(MOST_BONUS, drained))
        _begin(casting, caster, Effect(name=spell.name, bonuses=(gained,), rounds=rounds or None))
    elif rounds:
        _begin(
            casting,
            caster,
            Effect(name=_with_detail(spell.name, "cast" if casting.parts else None), rounds=rounds),
        )
    casting.put(caster.sheet)
    casting.recorder.steps += caster.steps
