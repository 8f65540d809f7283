"""What a page of the book shows for running it: a quest's state and reward, and the GM's log."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.book.access import may_edit, may_write
from campaigns.book.running.inputs import StateChange
from campaigns.book.running.quests import award_inputs, set_state
from campaigns.models import Kind, Member, Page, QuestState
from campaigns.pages import announcing_refusal
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.scenes import scene_for
from campaigns.review.log.pages import panel_context
from campaigns.talk.box import box_context
from rules.core.validation import validate
from rules.core.view import Button
from rules.errors import Refusal
from rules.shared.adventure.forms import reward_lines
from rules.shared.adventure.rewards import AwardQuest, checked_reward
from rules.shared.support.scene import AnyScene


def running_context(request: HttpRequest, member: Member, page: Page) -> dict[str, Any]:
    """For `running/quest.html` and `running/log.html`."""
    context: dict[str, Any] = {}
    if page.kind == Kind.QUEST and may_edit(member, page):
        context["quest_states"] = QuestState.choices
    if member.is_gm and may_write(member):
        context |= {"runs": True, "roll_choice": RollChoice.of(request, member), **panel_context(member)}
        scene = scene_for(member)
        context["talk"] = box_context(scene)
        if page.kind == Kind.QUEST:
            context["reward"] = _reward(member, scene, page)
    return context


def _reward(member: Member, scene: AnyScene, page: Page) -> dict[str, Any]:
    """The buttons carry the very reward that is shown, whatever is written on the page afterwards."""
    inputs = award_inputs(page)
    if inputs["quest"] in scene.table.rewarded_quests:
        return {"awarded": True}
    if not inputs["reward"]:
        return {}
    try:
        lines = reward_lines(scene, checked_reward(scene, validate(AwardQuest, inputs).reward))
    except Refusal as refusal:
        return {"problem": refusal.message}
    to_all = Button("Award it to the party", "award-quest", inputs)
    buttons = [to_all, replace(to_all, label="Choose who", ask=True)]
    if page.owner_id or page.shared:
        # A player could rewrite it just before the tap, so the GM confirms it in a form, which stays still.
        buttons = [replace(to_all, ask=True)]
    return {"lines": lines, "buttons": page_presenter(member, scene).buttons(buttons)}


@require_POST
@login_required
def change_state(request: HttpRequest, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    with announcing_refusal(request):
        state = validate(StateChange, {"state": request.POST.get("state")}).state
        set_state(user=request.user, campaign_id=campaign_id, key=page_id, state=state)
    return redirect("book-page", campaign_id, page_id)
