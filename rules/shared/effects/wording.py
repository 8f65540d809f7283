"""The sentences for damage, healing, effects and the clock."""

from collections.abc import Sequence

from rules.core.effects import ENCOUNTER_ENDS, HURT, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, Effect, Tick
from rules.core.sheet import Sheet, Status
from rules.shared.effects.durations import exact_time
from rules.shared.support.party import can_act
from rules.shared.support.wording import counted, listed, names, sentence, signed


def status_sentence(sheet: Sheet) -> str:
    if sheet.status == Status.OK:
        return f"{sheet.name} is back on their feet."
    return f"{sheet.name} is {sheet.status}."


def waking_sentence(before: Sheet, after: Sheet) -> str:
    """Empty, unless someone who was seen to be asleep is so no longer."""
    seen = [part.key for each in before.effects.values() if each.seen for part in before.parts_of(each)]
    woke = "asleep" in seen and not after.has_effect("asleep") and can_act(after)
    return f"{after.name} wakes." if woke else ""


def with_fate(text: str, before: Sheet, after: Sheet) -> str:
    """An effect on a score can fell or kill someone as it begins or ends."""
    after = after.settled()
    return text if after.status == before.status else f"{text} {status_sentence(after)}"


def healing_sentence(sheet: Sheet, points: int, gained: int, reason: str) -> str:
    text = f"{sheet.name} is healed for {points}"
    # How much of it a monster needed would tell the players its wounds to the point.
    if gained < points and not sheet.monster:
        text += f", and regains {gained} to reach the maximum" if gained else ", but was unhurt"
    return sentence(text, reason)


def tick_text(sheet: Sheet, effect: Effect, damage: int, energy: str, healing: int) -> str:
    parts = []
    if damage:
        parts.append(f"takes {damage} {energy} damage" if energy else f"takes {damage} damage")
    if healing:
        # A monster's rate of regeneration is one of its numbers.
        parts.append("heals" if sheet.monster else f"is healed for {healing}")
    return sentence(f"{sheet.name} {listed(parts) or 'is unharmed'}", effect.name)


def ticks_text(before: Sheet, after: Sheet, effects: Sequence[str]) -> str:
    """Many rounds of a sheet's effects, summed up."""
    parts = []
    if after.life < before.life:
        parts.append(f"takes {before.life - after.life} damage")
    elif after.life > before.life:
        parts.append("heals" if after.monster else f"is healed for {after.life - before.life}")
    if ended := [effect.name for key, effect in before.effects.items() if key not in after.effects]:
        parts.append(f"is rid of {listed(ended)}")
    text = sentence(f"{after.name} {listed(parts) or 'is unharmed'}", listed(effects))
    return with_fate(text, before, after)


def clock_text(rounds: int, time: str, woken: Sequence[str], *, rest: bool) -> str:
    hours, odd_rounds = divmod(rounds, ROUNDS_AN_HOUR)
    if not odd_rounds and hours <= 48:
        length = counted(hours, "hour")
    elif not hours and rounds % ROUNDS_A_MINUTE == 0:
        length = counted(rounds // ROUNDS_A_MINUTE, "minute")
    else:
        length = exact_time(rounds)
    if rest:
        passed = f"The party rests for {length}"
    else:
        passed = f"{length} {'pass' if length.endswith('s') or ' and ' in length else 'passes'}"
    text = f"{passed}. It is {time}."
    if woken:
        text += f" {listed(woken)} {'wake' if len(woken) > 1 else 'wakes'}."
    return text


def gain_text(sheets: Sequence[Sheet], effect: Effect) -> str:
    what = effect.name
    if ends := ends_text(effect):
        what += f", {ends}"
    return sentence(f"{names(sheets)} {'gains' if len(sheets) == 1 else 'gain'} a condition", what)


def ends_text(effect: Effect) -> str:
    """Such as "for 3 rounds or until hurt"."""
    timed = [f"for {exact_time(effect.rounds)}"] if effect.rounds else []
    return listed([*timed, *events_text(effect)], "or")


def events_text(effect: Effect) -> list[str]:
    words = {ENCOUNTER_ENDS: "until the encounter ends", HURT: "until hurt"}
    ends = [words.get(event, f"until the next {event} roll") for event in effect.ends_on]
    if effect.rest_hours:
        ends.append(f"until {counted(effect.rest_hours, 'hour')} of rest")
    return ends


def figures_text(effect: Effect) -> str:
    """What was written into an effect, such as "attack +1 (morale), no spells"."""
    parts = [name.capitalize() for name in effect.conditions]
    for bonus in effect.bonuses:
        notes = ", ".join(filter(None, (bonus.type, bonus.when)))
        parts.append(
            f"{bonus.to} {signed(bonus.amount)} ({notes})" if notes else f"{bonus.to} {signed(bonus.amount)}"
        )
    parts += effect.restrictions
    if effect.each_round:
        parts.append(_each_round_text(effect.each_round))
    return ", ".join(parts)


def doings_text(sheet: Sheet, effect: Effect) -> str:
    """All that an effect does, with the figures of any standard condition that it is or brings."""
    return ", ".join(filter(None, map(figures_text, sheet.parts_of(effect))))


def _each_round_text(tick: Tick) -> str:
    parts = []
    if tick.damage:
        parts.append(" ".join(filter(None, (tick.damage, tick.energy, "damage"))))
    if tick.healing:
        parts.append(f"{tick.healing} healing")
    if tick.save:
        save = tick.save.title() if tick.dc is None else f"{tick.save.title()} DC {tick.dc}"
        parts.append(f"{save} to end it")
    return f"{listed(parts)} each round"


def failed_save_text(sheet: Sheet, effect: Effect) -> str:
    return f"{sheet.name} fails to shake off {effect.name}."
