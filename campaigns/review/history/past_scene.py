"""The scene as it stood after an entry."""

from dataclasses import replace
from typing import Any

from django.http import Http404

from campaigns.log.replay import sheet_at, table_at
from campaigns.models import Member
from rules.core.scene import Scene
from rules.core.sheet import Stage
from rules.core.sheet_check import check_displayable
from rules.errors import Refusal


def scene_then(reader: Member, scene: Scene[Any, Any], id: str, seq: int) -> Scene[Any, Any]:
    """With one sheet and the table as they stood after an entry. That sheet may be gone."""
    then = sheet_at(reader, id, seq)
    if then.monster and not scene.controls(then):
        # To the players, a companion has no past from before it was given.
        then = scene.game.blank_sheet(id)
    # The past can only be watched, and a spectator is offered no buttons.
    watcher = scene.actor._replace(spectator=True)
    past = replace(scene.with_sheets([then]), table=table_at(reader, seq), actor=watcher).as_known()
    try:
        if then.stage != Stage.GONE:
            check_displayable(past, then)
    except Refusal as refusal:
        raise Http404(f"At entry {seq}, {refusal.message}") from None
    return past
