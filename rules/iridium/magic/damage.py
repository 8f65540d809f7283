"""Spell damage, and who takes it."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from rules.core.values import Id
from rules.iridium.checks.percentile import refuse_if_dead
from rules.iridium.checks.step_log import StepLog, status_news
from rules.iridium.sheet import IridiumSheet
from rules.iridium.table import IridiumScene
from rules.shared.support.party import MAX_CHOSEN
from rules.shared.support.wording import names

# A GM may name hidden monsters, so these stay out of the log's inputs.
Victims = Annotated[list[Id], Field(max_length=MAX_CHOSEN, exclude=True)]


def deal_spell_damage(
    log: StepLog, sheets: Sequence[IridiumSheet], damage: int
) -> tuple[list[IridiumSheet], list[str]]:
    """Spell damage goes straight to LFP. Returns the sheets, and the news of those whom players can see."""
    hurt = [log.wound(sheet, damage) for sheet in sheets]
    seen = [sheet for sheet in sheets if not sheet.hidden]
    news = [f"{names(seen)} {'takes' if len(seen) == 1 else 'each take'} {damage} damage."] if seen else []
    for before, after in zip(sheets, hurt, strict=True):
        if not before.hidden:
            news += status_news(before, after)
    return hurt, news


def living_victims(scene: IridiumScene, ids: Iterable[str], field: str) -> list[IridiumSheet]:
    sheets = [scene.sheet(id, field) for id in dict.fromkeys(ids)]
    for sheet in sheets:
        refuse_if_dead(sheet, field)
    return sheets
