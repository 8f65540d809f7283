"""Spells that last past their casting: the Runesleep, and effects that the GM judges."""

from typing import Annotated

from pydantic import Field

from rules.core.action import ForCharacter
from rules.core.effects import Effect
from rules.core.outcome import Outcome
from rules.core.values import Frozen, Id, Name
from rules.elric.data.spells import GROMES_CALL
from rules.elric.sheet import ElricSheet
from rules.elric.table import ElricScene, Judgement
from rules.errors import Refusal
from rules.shared.effects.applying import with_effect
from rules.shared.support.naming import without
from rules.shared.support.wording import counted, listed

BLINDED = "Blinded"


class EndSleep(ForCharacter):
    target: Id = Field(title="Sleeper")


def end_runesleep(scene: ElricScene, inputs: EndSleep) -> Outcome:
    """The caster lets the victim of their Runesleep wake."""
    caster, sleeper = scene.sheet(inputs.character), scene.sheet(inputs.target, "target")
    if not sleeper.sleep or sleeper.sleep.caster != caster.id:
        raise Refusal(f"{sleeper.name} is in no sleep of {caster.name}'s making.", "target")
    if not caster.conscious:
        raise Refusal(f"{caster.name} must be conscious to end it.", "character")
    text = f"{caster.name} ends the Runesleep of {sleeper.name}."
    return Outcome(text=text, sheets=[sleeper.but(sleep=None)], about=[sleeper.id])


class Wake(ForCharacter):
    hours: int | None = Field(
        default=None,
        ge=1,
        le=10_000,
        title="For how many hours",
        description="A victim of superhuman Power may wake for a while. Leave it empty to end the sleep.",
    )


def wake(scene: ElricScene, inputs: Wake) -> Outcome:
    """Wake a victim of the Runesleep, for a while or for good."""
    sheet = scene.sheet(inputs.character)
    if not sheet.sleep:
        raise Refusal(f"{sheet.name} is in no magical sleep.", "character")
    if inputs.hours is None:
        return Outcome(text=f"{sheet.name}'s magical sleep ends.", sheets=[sheet.but(sleep=None)])
    after = sheet.but(sleep=sheet.sleep.but(awake_for=inputs.hours))
    return Outcome(
        text=f"{sheet.name} throws off the Runesleep for {counted(inputs.hours, 'hour')}.", sheets=[after]
    )


class JudgeSpell(Frozen):
    casting: Name = Field(title="Casting")
    # These may be hidden, so they stay out of the log.
    targets: Annotated[list[Id], Field(max_length=100)] = Field(
        default=[], exclude=True, title="Who is caught"
    )


def find_judgement(scene: ElricScene, key: str) -> Judgement:
    if key not in scene.table.judgements:
        raise Refusal("That spell has already been judged.", "casting")
    return scene.table.judgements[key]


def judge_spell(scene: ElricScene, inputs: JudgeSpell) -> Outcome:
    """Say whom Grome's Call to the Dead takes, or whom Lassa's Zephyr blinds."""
    judgement = find_judgement(scene, inputs.casting)
    caught = [scene.sheet(id, "targets") for id in dict.fromkeys(inputs.targets)]
    names = [sheet.name for sheet in caught if not sheet.hidden]
    who = listed(names) if names else "nobody in sight"
    if judgement.spell == GROMES_CALL.name:
        text = f"The ground opens at Grome's call, and takes {who}."
        sheets = [_swallowed(sheet, judgement.caster) for sheet in caught]
    else:
        text = f"{judgement.spell} blinds {who}."
        sheets = [with_effect(scene, sheet, Effect(name=BLINDED)) for sheet in caught]
    left = without(scene.table.judgements, inputs.casting)
    return Outcome(text=text, sheets=sheets, table=scene.table.but(judgements=left))


def _swallowed(sheet: ElricSheet, caster: str) -> ElricSheet:
    return sheet.but(slain=True, statblock=sheet.statblock and sheet.statblock.but(felled_by=caster))
