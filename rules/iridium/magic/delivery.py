"""What a spell does to those whom it reaches: damage, healing and an effect."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.core.effects import LONGEST, Effect
from rules.core.sheet import Status
from rules.core.values import Id
from rules.iridium.checks.percentile import refuse_if_dead
from rules.iridium.checks.step_log import StepLog, status_news
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.effects.applying import check_room, with_effect
from rules.shared.effects.wording import gain_text, status_sentence
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.wording import names

# A GM may name hidden monsters, so these stay out of the log's inputs.
Victims = Annotated[list[Id], Field(max_length=MAX_CHOSEN, exclude=True)]


class Dose(NamedTuple):
    """A spell's figures, already rolled, as each of its targets gets them. None is a part that it lacks."""

    damage: int | None = None
    healing: int | None = None
    leaves: Effect | None = None

    def scaled(self, share: Fraction) -> "Dose":
        """For a backfire. An effect that has no length of time can't be left in part."""
        leaves = self.leaves
        if leaves and leaves.rounds:
            leaves = leaves.but(rounds=min(LONGEST, ceil(leaves.rounds * share)))
        elif share < 1:
            leaves = None
        damage, healing = (ceil(points * share) if points else None for points in (self.damage, self.healing))
        return Dose(damage, healing, leaves)


def deliver(
    scene: IridiumScene, log: StepLog, sheets: Sequence[IridiumSheet], dose: Dose, may_end: str | None = None
) -> tuple[list[IridiumSheet], list[str]]:
    """Returns the sheets, and the news of those whom players can see. For `may_end`, the effect is `own`."""
    own_dose = dose._replace(leaves=dose.leaves and dose.leaves.but(own=True))
    after = [_dosed(scene, log, sheet, own_dose if sheet.id == may_end else dose) for sheet in sheets]
    seen = [(was, now) for was, now in zip(sheets, after, strict=True) if not was.hidden]
    if not seen:
        return after, []
    who, one = names(was for was, _ in seen), len(seen) == 1
    news = []
    if dose.damage is not None:
        news.append(f"{who} {'takes' if one else 'each take'} {dose.damage} damage.")
    if dose.healing is not None:
        news.append(f"{who} {'is' if one else 'are each'} healed for {dose.healing}.")
    for was, now in seen:
        if now.status == Status.OK and was.status != Status.OK:
            news.append(status_sentence(now))
        else:
            news += status_news(was, now)
    living = [now for _, now in seen if now.status != Status.DEAD]
    if dose.leaves and living:
        news.append(gain_text(living, dose.leaves))
    return after, news


def _dosed(scene: IridiumScene, log: StepLog, sheet: IridiumSheet, dose: Dose) -> IridiumSheet:
    """Spell damage goes straight to LFP. It comes first, so that it can't end the spell's own effect."""
    sheet = log.wound(sheet, dose.damage or 0)
    if sheet.status == Status.DEAD:
        return sheet
    if dose.healing:
        healed = scene.game.heal(scene, sheet, dose.healing).sheet
        log.note(sheet, f"{sheet.name}: LFP {sheet.life} → {healed.life}")
        sheet = healed
    return with_effect(scene, sheet, dose.leaves) if dose.leaves else sheet


def living_victims(
    scene: IridiumScene, ids: Iterable[str], field: str, leaves: Effect | None
) -> list[IridiumSheet]:
    sheets = [scene.sheet(id, field) for id in dict.fromkeys(ids)]
    for sheet in sheets:
        refuse_if_dead(sheet, field)
        if leaves:
            check_room(sheet, leaves.name, field)
    return sheets
