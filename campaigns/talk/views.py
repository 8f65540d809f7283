"""What the talk box and `calls.js` ask of the site."""

from typing import Annotated
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.views.decorators.http import require_POST, require_safe
from pydantic import BaseModel, Field

from campaigns.access import access_campaign
from campaigns.log.export import last_seq
from campaigns.log.writer import write_turn
from campaigns.pages import campaign_page
from campaigns.play.actions import replies
from campaigns.play.actions.result import done
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from campaigns.talk.box import box_context, read_box
from campaigns.talk.calls import MOST_UNREAD, calls_for, mark_read
from campaigns.talk.speakers import speaker_names
from rules.core.play import find_action
from rules.core.validation import validate
from rules.errors import Refusal


class Read(BaseModel):
    seq: Annotated[list[Annotated[int, Field(ge=1, le=10**15)]], Field(max_length=MOST_UNREAD)]


@require_POST
@login_required
def say(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    try:
        action = find_action(scene, "note")
        said = read_box(scene, request.POST)
        seen = perform(
            user=request.user,
            campaign_id=campaign_id,
            action=action.name,
            inputs=said.inputs,
            visibility=said.visibility,
            token=request.POST.get("_token", ""),
        )
    except Refusal as refusal:
        return replies.refused(request, member, refusal)
    return done(request, member, action, seen)


@require_safe
@login_required
def choices(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Who can speak and hear now. The box asks whenever it is taken up."""
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    names = speaker_names(member, scene) if member.is_gm else []
    return campaign_page(request, member, "campaigns/talk/choices.html", talk=box_context(scene), names=names)


@require_safe
@login_required
def calls(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    return JsonResponse({"seq": last_seq(member), "calls": calls_for(member)})


@require_POST
@login_required
def read(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """The member has seen these entries, so none of their screens need call them again."""
    member = access_campaign(request.user, campaign_id)
    try:
        seqs = validate(Read, {"seq": request.POST.getlist("seq")}).seq
    except Refusal as refusal:
        return HttpResponseBadRequest(refusal.message, "text/plain; charset=utf-8")
    with write_turn():
        mark_read(member, seqs)
    return HttpResponse(status=204)
