"""The one endpoint for actions. GET gives the form, with the query as presets; POST performs it.

A form posts all that it holds. A one-tap button posts nothing but a token, and has its inputs in the query.
"""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from campaigns.access import access_campaign
from campaigns.log.entry_html import draw_dice
from campaigns.log.reading import Seen
from campaigns.log.typed_dice import dice_by_step
from campaigns.models import Member
from campaigns.pages import form_page
from campaigns.play.actions import replies
from campaigns.play.actions.action_form import ActionForm
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.actions.real_dice import RealDice
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.forms.filling import flat_fields
from campaigns.play.forms.shapes import shape_of
from campaigns.play.forms.values import Reading
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.action import Action
from rules.core.play import find_action
from rules.core.table import Visibility
from rules.core.validation import field_errors
from rules.dice.source import NeedDie
from rules.errors import Refusal

DICE_SHOWN = 8
# Passing the turn seldom draws a die, so it doesn't stop to ask. Its result says if the table saw one.
NOBODYS_ROLL = {"next-turn"}


@form_page
@login_required
def action(request: HttpRequest, campaign_id: UUID, name: str) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    declared = member.campaign.game.actions.get(name)
    if declared is None:
        raise Http404("This game has no such action.")
    try:
        if request.method != "POST" or ("_adjust" in request.POST and "_form" not in request.POST):
            return _open(request, member, declared)
        if "_form" in request.POST and "_redraw" in request.POST:
            return _redraw(request, member, declared)
        return _send(request, member, declared)
    except Refusal as refusal:
        return replies.refused(request, member, refusal)


def _inputs(request: HttpRequest, action: Action[Any]) -> dict[str, Any]:
    return Reading(shape_of(action.inputs), flat_fields(request.GET) | flat_fields(request.POST)).inputs


def _option(request: HttpRequest, name: str) -> str:
    return request.POST.get(name) or request.GET.get(name, "")


def _form(request: HttpRequest, member: Member, action: Action[Any]) -> ActionForm:
    scene = scene_for(member)
    find_action(scene, action.name)
    form = ActionForm(member, scene, action, _option(request, "visibility"), RollChoice.of(request, member))
    form.adjusting = bool(_option(request, "_adjust"))
    return form


def _real_dice(request: HttpRequest, member: Member, action: Action[Any]) -> RealDice | None:
    """A form has a box for it, which starts as the member's standing choice."""
    real = bool(_option(request, "_real"))
    if "_form" not in request.POST and RollChoice.of(request, member).real_dice:
        real = real or scene_for(member).may_type_dice
    return RealDice.carried(request.POST) if action.rolls and real else None


@gzip_page
def _open(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    form = _form(request, member, action)
    form.dice = _real_dice(request, member, action) if form.scene.may_type_dice else None
    return replies.form_opened(request, member, form.opened(_inputs(request, action)))


@gzip_page
def _redraw(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    form = _form(request, member, action)
    form.dice = _real_dice(request, member, action)
    if form.dice and request.POST["_redraw"] == "dice":
        form.dice = RealDice()
    return replies.form_again(request, member, form.sent(flat_fields(request.POST)))


def _send(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    choice, dice = RollChoice.of(request, member), _real_dice(request, member, action)
    # A form sends a visibility only if it has shown the member what that is.
    visibility = _option(request, "visibility")
    if not visibility and choice.overruled_by(action) and action.name not in NOBODYS_ROLL:
        return _show_form(request, member, action, dice)
    try:
        if dice:
            dice.take_answer()
        seen = perform(
            user=request.user,
            campaign_id=member.campaign_id,
            action=action.name,
            inputs=_inputs(request, action),
            visibility=visibility or choice.nearest(action),
            faces=dice.faces if dice else None,
            one_by_one=True,
            token=request.POST.get("_token", ""),
        )
    except Refusal as refusal:
        if not isinstance(refusal, NeedDie) and "_form" not in request.POST:
            raise
        return _show_form(request, member, action, dice, refusal)
    return _done(request, member, action, seen)


def _show_form(
    request: HttpRequest,
    member: Member,
    action: Action[Any],
    dice: RealDice | None,
    refusal: Refusal | None = None,
) -> HttpResponse:
    """The action needs more from the member. A form comes back as it was sent, and a button opens one."""
    form = _form(request, member, action)
    form.dice = dice
    if dice and isinstance(refusal, NeedDie):
        dice.asked = refusal
    elif refusal:
        form.errors = field_errors(refusal)
    if "_form" in request.POST:
        return replies.form_again(request, member, form.sent(flat_fields(request.POST)), refusal)
    form.adjusting = True
    return replies.form_opened(request, member, form.opened(_inputs(request, action)))


def _done(request: HttpRequest, member: Member, action: Action[Any], seen: Seen) -> HttpResponse:
    body = seen.body
    made = body and body.result.get("character")
    if made:
        url = reverse("character", args=[member.campaign_id, made])
    else:
        url = reverse("table", args=[member.campaign_id])
    # Away from the table there is no live log to show the result in, so it goes in a message.
    then = request.POST.get("_then", "" if replies.is_htmx(request) else "leave")
    if made or then:
        if body and not made:
            messages.success(request, body.text)
        if then == "reload" and not made:
            return HttpResponseClientRefresh()
        return HttpResponseClientRedirect(url) if replies.is_htmx(request) else redirect(url)

    context: dict[str, Any] = {"seen": seen, "rolls": action.rolls}
    if body:
        public_dice = body.dice and body.visibility == Visibility.PUBLIC
        context["unhidden"] = public_dice and RollChoice.of(request, member).hides(action)
        context["dice"] = draw_dice([die for dice in dice_by_step(body) for die in dice], DICE_SHOWN)
        context["total"] = body.result.get("total", body.result.get("damage"))
        if afterwards := member.campaign.game.actions[body.action].afterwards:
            scene = scene_for(member)
            context["offers"] = page_presenter(member, scene).buttons(afterwards(scene, body.result))
    return replies.as_toast(render(request, "campaigns/play/table/result.html", context), "done")
