"""How the log tells of harm to many."""

from collections.abc import Sequence

from rules.core.harm import Harm, OnSave, SavingThrow
from rules.core.outcome import Step
from rules.core.sheet import Sheet, Status
from rules.shared.effects.applying import worsened
from rules.shared.effects.wording import status_sentence, waking_sentence
from rules.shared.support.wording import counted, listed, names, signed


def harm_phrase(harm: Harm, amount: object) -> str:
    """Such as "21 fire damage, Reflex DC 15 for half". `amount` is the damage or its dice, if it has any."""
    parts = []
    if amount not in (None, ""):
        kind = harm.ability or harm.energy
        parts.append(f"{amount} {kind} damage" if kind else f"{amount} damage")
    if harm.effect:
        lasting = f" for {counted(harm.effect.rounds, 'round')}" if harm.effect.rounds else ""
        parts.append(harm.effect.name + lasting)
    if harm.save is None:
        return listed(parts)
    if not parts:
        return save_phrase(harm.save)
    halves = amount not in (None, "") and harm.save.on_save == OnSave.HALF
    return f"{listed(parts)}, {save_phrase(harm.save)} {'for half' if halves else 'to avoid it'}"


def titled(harm: Harm, amount: object) -> str:
    """With its source, if it has one."""
    phrase = harm_phrase(harm, amount)
    return f"{harm.source}: {phrase}" if harm.source else phrase


def save_phrase(save: SavingThrow) -> str:
    words = [save.name]
    if save.modifier:
        words.append(signed(save.modifier))
    if save.dc is not None:
        words.append(f"DC {save.dc}")
    return " ".join(words)


def fate_sentences(harm: Harm, before: Sheet, after: Sheet, saved: bool | None, damage: int) -> list[str]:
    """They give no number for a monster, whose resistance may have lessened the damage."""
    parts = []
    if saved is not None:
        parts.append("saves" if saved else "fails")
    elif harm.save:
        parts.append("gets no save")
    if harm.damage is not None and not after.monster:
        parts.append(f"takes {damage}" if damage else "takes no damage")
    if harm.effect and not saved and after.status != Status.DEAD:
        effect = worsened(before, harm.effect)
        parts.append(f"gains {effect.name}" if after.has_effect(effect.name) else "is unaffected")
    sentences = [f"{after.name} {listed(parts) or 'is caught'}."]
    if after.status != before.status:
        sentences.append(status_sentence(after))
    if waking := waking_sentence(before, after):
        sentences.append(waking)
    return sentences


def taken_step(sheet: Sheet, share: int, damage: int) -> Step:
    resisted = f", after resistance to the {share}" if damage != share else ""
    return Step(text=f"{sheet.name} takes {damage}{resisted}.")


def awaited_sentence(sheets: Sequence[Sheet]) -> str:
    return f"{names(sheets)} {'has' if len(sheets) == 1 else 'have'} yet to save."
