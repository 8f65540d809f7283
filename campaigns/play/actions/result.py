"""The reply to an action that is done."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns.log.entry_html import SECRECY, draw_dice
from campaigns.log.reading import Seen
from campaigns.log.typed_dice import dice_by_step
from campaigns.models import Member
from campaigns.play.actions import replies
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.scenes import scene_for
from rules.core.action import Action
from rules.core.table import Visibility

DICE_SHOWN = 8


def done(request: HttpRequest, member: Member, action: Action[Any], seen: Seen) -> HttpResponse:
    # The page's script says where it is: at the "table", on a "form" of its own, or on any "other" page.
    sent_from = request.headers.get("Iridium-Page", "table") if replies.is_htmx(request) else "form"
    if seen.body and (made := seen.body.result.get("character")):
        return _go_to(request, reverse("character", args=[member.campaign_id, made]))
    if sent_from == "table":
        return _toast(request, member, action, seen)
    # Away from the table there is no live log to show the result in, so it goes in a message.
    if seen.body:
        messages.success(request, seen.body.text)
    if sent_from == "form":
        return _go_to(request, reverse("table", args=[member.campaign_id]))
    return HttpResponseClientRefresh()


def _go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if replies.is_htmx(request) else redirect(url)


def _toast(request: HttpRequest, member: Member, action: Action[Any], seen: Seen) -> HttpResponse:
    body = seen.body
    context: dict[str, Any] = {"seen": seen, "rolls": action.rolls}
    if body:
        public_dice = body.dice and body.visibility == Visibility.PUBLIC
        context["unhidden"] = public_dice and RollChoice.of(request, member).hides(action)
        context["secrecy"] = SECRECY.get(body.visibility)
        context["dice"] = draw_dice([die for dice in dice_by_step(body) for die in dice], DICE_SHOWN)
        context["total"] = body.result.get("total", body.result.get("damage"))
        if afterwards := member.campaign.game.actions[body.action].afterwards:
            scene = scene_for(member)
            context["offers"] = page_presenter(member, scene).buttons(afterwards(scene, body.result))
    return replies.as_toast(render(request, "campaigns/play/table/result.html", context), "done")
