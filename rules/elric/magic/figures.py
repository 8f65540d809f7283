"""A spell's figures in words, as they stand at one caster level."""

from collections.abc import Iterator

from rules.elric.data.formulas import PERMANENT, figure_text, span_at
from rules.elric.data.spell_parts import ATTACKING, LASTING, SAVE, AfterSave, Aim, Does, Limits, Part
from rules.elric.data.spells import Spell
from rules.shared.support.wording import sentence

AIMS = {Aim.SELF: "on the caster", Aim.TOUCH: "a touch attack", Aim.RANGED_TOUCH: "a ranged touch attack"}
AFTER_SAVE = {
    AfterSave.HALF: "half on a save",
    AfterSave.FULL: "even on a save",
    AfterSave.ONLY: "only on a save",
}
ENDS = {SAVE: "until a save, rolled each round", ATTACKING: "until it attacks", "hurt": "until hurt"}


def figure_lines(
    spell: Spell, level: int | None, dc: int | None = None, option: str | None = None
) -> list[str]:
    """With no `level`, each formula as it is written. With an `option`, only the parts that go with it."""
    parts = [part for part in spell.all_parts if not option or part.option in (None, option)]
    if _too_brief(spell.duration, level):
        parts = [part for part in parts if part.does not in LASTING or part.duration]
    lines = ["; ".join(_part_text(spell, part, level) for part in parts), ", ".join(_facts(spell, level, dc))]
    return [sentence(line[0].upper() + line[1:]) for line in lines if line]


def left_text(spell: Spell) -> str:
    if spell.left:
        return f"Left to the GM: {spell.left}"
    return "" if spell.all_parts else "The GM says what comes of it."


def _figure(formula: str, level: int | None) -> str:
    return formula if level is None else figure_text(formula, level)


def _too_brief(duration: str | None, level: int | None) -> bool:
    """As 1 round/3 levels is, below level 3."""
    span = span_at(duration, level) if level else None
    return span is not None and span.dice == "0"


def _time(duration: str, level: int | None) -> str:
    if duration == PERMANENT:
        return "until it is ended"
    span = level and span_at(duration, level)
    return f"for {span.text if span else duration}"


def part_label(part: Part) -> str:
    """Such as "fire damage"."""
    what = part.what or ""
    if part.does in (Does.DAMAGE, Does.DAMAGE_EACH_ROUND):
        return f"{what} {part.does.label.lower()}".strip()
    if part.does == Does.ABILITY_DAMAGE:
        return f"{what.capitalize()} damage"
    if part.does == Does.LIFE_DRAIN:
        return "damage that the caster gains as temporary hit points"
    return what or part.does.label.lower()


def _part_text(spell: Spell, part: Part, level: int | None) -> str:
    amount = _figure(part.amount, level) if part.amount else ""
    if part.does == Does.BONUS and not amount.startswith("-"):
        amount = f"+{amount}"
    notes = [part.type, part.when, *_limits(part)]
    if part.option and part.option not in (part.what, part.when):
        notes.append(f"option: {part.option}")
    if spell.save:
        notes.append(AFTER_SAVE.get(part.after_save))
    words = [amount, part_label(part)]
    if part.duration:
        words.append(_time(part.duration, level) + (" more" if part.longer else ""))
    if part.until:
        words.append(ENDS.get(part.until, f"until the next {part.until} roll"))
    if any(notes):
        words.append(f"({', '.join(filter(None, notes))})")
    return " ".join(filter(None, words))


def _limits(limits: Limits) -> Iterator[str]:
    if limits.only:
        yield f"{limits.only} only"
    if limits.unless:
        yield f"not {limits.unless}"
    for least, most, unit in (
        (limits.least_hit_dice, limits.most_hit_dice, "Hit Dice"),
        (limits.least_hit_points, limits.most_hit_points, "hit points"),
    ):
        if most is not None:
            yield f"up to {most} {unit}" if least is None else f"{least} to {most} {unit}"
        elif least is not None:
            yield f"{least} {unit} or more"


def _facts(spell: Spell, level: int | None, dc: int | None) -> Iterator[str]:
    if spell.shots:
        yield f"shots: {_figure(spell.shots, level)}"
    if spell.aim:
        yield AIMS[spell.aim]
    if spell.targets and spell.targets != "1":
        yield f"targets: up to {_figure(spell.targets, level)}"
    if spell.forks:
        yield "half for targets after the first"
    if spell.hit_dice_in_all:
        yield f"{_figure(spell.hit_dice_in_all, level)} Hit Dice in all"
    yield from _limits(spell)
    if spell.save:
        saves = f"Will and then {spell.save.label}" if spell.disbelief else spell.save.label
        yield f"{saves} save" if dc is None else f"{saves} DC {dc}"
    if spell.resistance:
        yield "spell resistance applies"
    all_apart = spell.all_parts and all(part.does in LASTING and part.duration for part in spell.all_parts)
    if spell.duration and not all_apart and not _too_brief(spell.duration, level):
        yield _time(spell.duration, level)
