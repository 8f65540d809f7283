"""The characters of a member who has gone, for whoever accepts a GM's invite to play them."""

from dataclasses import replace

from campaigns.log.writer import Log
from campaigns.models import Member
from campaigns.play.scenes import make_scene
from campaigns.play.state import locked_state, save_played
from rules.core.play import play, read_inputs
from rules.dice.source import TypedDice


def pass_characters_on(*, log: Log, leaver: Member, heir: Member) -> None:
    """Each changes player as if by the GM who made the invite, so a GM can undo it."""
    campaign = heir.campaign
    reassign = campaign.game.actions["reassign"]
    for sheet in list(locked_state(campaign, log.head).sheets.values()):
        if sheet.owner != str(leaver.key) or sheet.monster:
            continue
        state, dice = locked_state(campaign, log.head), TypedDice([])
        scene = replace(make_scene(heir, state, dice), actor=heir.actor._replace(gm=True))
        inputs = read_inputs(scene, reassign, {"character": sheet.id, "owner": str(heir.key)})
        played = play(scene, reassign, inputs)
        for draft in played.ready_for_log(reassign.name, inputs.tree(), dice.drawn, log.head.seq + 1):
            log.append(draft, heir)
        save_played(campaign, log.head, state, played)
