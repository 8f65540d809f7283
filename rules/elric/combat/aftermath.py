"""What follows from any action, shared ones included: the deeds that killings offer, and Chaos from magic."""

from dataclasses import replace
from math import ceil

from rules.core.outcome import Outcome
from rules.core.sheet import Sheet, Stage, Status
from rules.core.table import Offer
from rules.core.values import Frozen
from rules.elric.sheet import ElricSheet
from rules.elric.sheet_parts import Nature
from rules.elric.table import ElricScene
from rules.shared.alignment.awards import Award
from rules.shared.alignment.deeds import KILLED_A_DEMON, KILLED_AN_ELEMENTAL, LEARNED_MAGIC, find_deed
from rules.shared.encounter import turns

KILLING_DEEDS = {Nature.DEMON: KILLED_A_DEMON, Nature.ELEMENTAL: KILLED_AN_ELEMENTAL}


def aftermath(scene: ElricScene, outcome: Outcome, inputs: Frozen | None) -> Outcome:
    """A demon can die by a blow, a spell, bleeding or the GM's word, so every outcome is watched."""
    if isinstance(inputs, Award) and inputs.deed and find_deed(inputs.deed).key == LEARNED_MAGIC:
        return replace(outcome, sheets=[_from_magic(scene.sheets[s.id], s) for s in outcome.sheets])
    offers = {}
    for sheet in outcome.sheets:
        if offer := _offer(scene, sheet):
            offers[scene.outside.new_id()] = offer
    if not offers:
        return outcome
    table = outcome.table or scene.table
    return replace(outcome, table=table.but(offers={**table.offers, **offers}))


def _from_magic(before: ElricSheet, after: Sheet) -> ElricSheet:
    """Chaos for learning magic buys nothing, even when the GM awards it."""
    gained = after.alignment.points.chaos - before.alignment.points.chaos
    return before.but(alignment=before.alignment.with_magic(gained))


def _offer(scene: ElricScene, after: Sheet) -> Offer | None:
    before = scene.sheets.get(after.id)
    if not (before and isinstance(after, ElricSheet) and after.statblock) or before.status == Status.DEAD:
        return None
    if after.companion:
        return None
    left_to_die = after.stage == Stage.GONE and after.status == Status.DYING
    deed = KILLING_DEEDS.get(after.statblock.nature)
    if not (deed and (after.status == Status.DEAD or left_to_die)):
        return None
    # The GM can change the name when awarding it. This is the likeliest.
    party = [sheet.id for sheet in scene.heroes()]
    acting = turns.acting(scene)
    slayer = next(
        (id for id in (after.statblock.felled_by, acting and acting.id, *party) if id in party), None
    )
    cr = ceil(after.statblock.challenge_rating)
    return Offer(character=slayer, deed=deed, reason=after.name, cr=cr) if slayer else None
