"""The one path for every action, from pages and the API alike."""

import logging
import secrets
from functools import partial
from itertools import zip_longest
from typing import Annotated, Any
from uuid import UUID

from pydantic import Field

from campaigns.access import Visitor, access_campaign, is_current
from campaigns.book.links import keep_links_to_sheets
from campaigns.book.running.quests import follow_rewards
from campaigns.errors import Clash
from campaigns.log.body import Body
from campaigns.log.reading import Seen, see, see_new
from campaigns.log.repeats import Repeatable, earlier_try, fingerprint_of
from campaigns.log.writer import Log, locked
from campaigns.models import Entry, Member
from campaigns.play.planning import NeedsPlan, Plan
from campaigns.play.scenes import make_scene
from campaigns.play.state import locked_state, save_played
from campaigns.rate_limit import count_action
from rules.core.action import Action
from rules.core.drafts import Draft, Played
from rules.core.play import choose_visibility, find_action, play, read_inputs
from rules.core.scene import Scene
from rules.core.table import Visibility
from rules.core.validation import validate
from rules.dice.mixed import MixedDice
from rules.dice.source import CommittedDice, Dice, TypedDice
from rules.errors import Refusal

logger = logging.getLogger(__name__)

FAILED = "failed"
# For an action whose plan is overtaken by other play.
TRIES = 6


class Sending(Repeatable):
    """How an action is asked for, apart from its own inputs."""

    visibility: Visibility | None = None
    faces: Annotated[list[Annotated[int, Field(ge=0, le=10_000)]], Field(max_length=2500)] | None = None
    one_by_one: bool = False  # a page is asking for the faces in turn, so more may follow


def perform(
    *,
    user: Visitor,
    campaign_id: UUID,
    action: str,
    inputs: object,
    visibility: object = None,
    faces: object = None,
    one_by_one: bool = False,
    token: str = "",
    member: Member | None = None,
) -> Seen:
    """Run an action and log it, or raise a `Refusal` (`Http404` for an outsider) and change nothing.

    Returns its first entry, or for an undo that of the entry named, as the user may see it.
    `faces` are real dice; None has the site draw them. Sending a token again returns the same entry.
    A caller that has the user's `member` from `access_before_lock` can pass it, to save a query.
    """
    options = {"visibility": visibility, "faces": faces, "one_by_one": one_by_one, "token": token}
    plan = None
    for _ in range(TRIES):
        try:
            with locked(campaign_id) as log:
                if member is None or not is_current(member, log.head):
                    member = access_campaign(user, campaign_id)
                sending = validate(Sending, options)
                asked = fingerprint_of(action, inputs, sending.visibility, sending.faces)
                earlier = earlier_try(member, token, asked)
                entry = earlier or _run(log, member, action, inputs, sending, asked, plan)
        except NeedsPlan as needed:
            plan = needed.plan
            plan.work_out()
            continue
        if entry.action == FAILED:
            raise Refusal(Body.model_validate_json(entry.body).result["error"])
        return see(member, entry) if earlier else see_new(member, entry)
    raise Clash("The table kept changing while this was being worked out. Try again in a quiet moment.")


def _run(
    log: Log, member: Member, name: str, data: object, sending: Sending, fingerprint: str, plan: Plan | None
) -> Entry:
    """Returns the entry that keeps the action's inputs."""
    campaign = member.campaign
    nonce = sending.token or secrets.token_hex(16)
    key = bytes.fromhex(log.head.next_key)
    dice = _dice(member, sending, CommittedDice(key, nonce))
    state = locked_state(campaign, log.head)
    scene = make_scene(member, state, dice)
    action = find_action(scene, name)
    count_action(member.user_id)
    inputs = read_inputs(scene, action, data)
    rules = partial(play, scene, action, inputs, sending.visibility)
    if action.reads_history:
        played = plan.result() if plan else None
        if played is None:
            raise NeedsPlan(Plan(log.head, rules))
    else:
        try:
            played = rules()
        except Exception as error:
            if not dice.key_used:
                raise
            # The error may tell of the dice, so the key must not serve for a second try.
            name, played = FAILED, _failure(scene, action, sending, error)

    drafts = played.ready_for_log(name, inputs.tree(), dice.drawn, log.head.seq + 1)
    for draft, following in zip_longest(drafts, drafts[1:]):
        request = (
            {"token": sending.token, "fingerprint": fingerprint} if draft is drafts[played.inputs_at] else {}
        )
        log.append(draft, member, nonce=nonce, promise=following.key if following else None, **request)
    keep_links_to_sheets(member, state, played.sheets)
    if played.sheets or played.table:
        save_played(campaign, log.head, state, played)
    if played.table:
        follow_rewards(member, scene.table, played.table)
    return log.written[played.inputs_at]


def _dice(member: Member, sending: Sending, site: CommittedDice) -> Dice:
    if sending.faces is None:
        return site
    if member.is_gm:
        return TypedDice(sending.faces)
    return MixedDice(sending.faces, site, one_by_one=sending.one_by_one)


def _failure(scene: Scene[Any, Any], action: Action[Any], sending: Sending, error: Exception) -> Played:
    if isinstance(error, Refusal):
        message = error.message
    else:
        logger.error("%s failed after drawing dice", action.name, exc_info=error)
        message = "Something went wrong in the site itself, and nothing was changed."
    # A GM's action may concern monsters that the players have not seen.
    visibility = Visibility.GM if scene.actor.gm else choose_visibility(scene, action, sending.visibility)
    text = f"{scene.actor.name} drew dice for “{action.title}”, but it could not be finished. {message}"
    return Played([Draft(visibility, text, result={"error": message})])
