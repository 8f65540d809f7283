"""What the GM of a new campaign has yet to do."""

from typing import cast

from campaigns.play.scenes import SiteLookups
from campaigns.review.nights.finding import START_NIGHT
from rules.core.table import Table
from rules.shared.support.scene import AnyScene

FIRST_MORNING = Table().clock
START_ENCOUNTER = "start-encounter"


def steps_left(scene: AnyScene) -> list[str]:
    """In order. There are none once play has begun, so a running campaign is spared the queries."""
    table = scene.table
    if not scene.actor.gm or scene.actor.archived or table.encounter or table.clock != FIRST_MORNING:
        return []
    site = cast(SiteLookups, scene.outside)
    played = site.ever_done(START_NIGHT, START_ENCOUNTER)
    fight = scene.monsters() or table.prepared_encounters or START_ENCOUNTER in played
    done = {
        "invite": len(site.players()) > 1,
        "characters": scene.party(),
        "prepare": fight or site.has_pages(),
        "night": START_NIGHT in played,
    }
    return [step for step in done if not done[step]]
