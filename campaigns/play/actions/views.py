"""The views that take an action, and those that draw its form.

A one-tap button posts nothing but a token, and has its inputs in the query. A form posts all that it holds.
"""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from campaigns.access import access_before_lock
from campaigns.log.reading import Seen
from campaigns.models import Member
from campaigns.pages import form_page
from campaigns.play.actions import replies
from campaigns.play.actions.action_form import ActionForm
from campaigns.play.actions.real_dice import RealDice
from campaigns.play.actions.result import done
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.forms.field_specs import spec_of
from campaigns.play.forms.filling import flat_fields
from campaigns.play.forms.values import Reading
from campaigns.play.perform import perform
from campaigns.play.scenes import scene_for
from rules.core.action import Action
from rules.core.play import find_action
from rules.core.validation import field_errors
from rules.dice.source import NeedDie
from rules.errors import Refusal

ActionView = Callable[[HttpRequest, Member, Action[Any]], HttpResponse]


def action_view(view: ActionView) -> Callable[..., HttpResponse]:
    """Gives a view its member and its action, and shows any refusal that it has no form for."""

    @login_required
    def with_action(request: HttpRequest, campaign_id: UUID, name: str) -> HttpResponse:
        member = access_before_lock(request.user, campaign_id)
        action = member.campaign.game.actions.get(name)
        if action is None:
            raise Http404("This game has no such action.")
        try:
            return view(request, member, action)
        except Refusal as refusal:
            return replies.refused(request, member, refusal)

    return with_action


@form_page
@action_view
def open_or_tap(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """The address of a button. GET opens the form, with the query as presets, and POST acts at once."""
    if request.method == "POST":
        return _tap(request, member, action)
    return _open(request, member, action, adjusting=False)


@require_POST
@action_view
def adjust(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """A tap with "Modify the next roll" ticked opens the roll's form instead."""
    return _open(request, member, action, adjusting=True)


@require_POST
@action_view
def send(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """Act on a form. If more is needed, it comes back as it was sent."""
    dice = _real_dice(request, action)
    if _must_ask_who_sees(request, member, action):
        return _form_again(request, _form(request, member, action), dice)
    try:
        seen = _perform(request, member, action, dice)
    except Refusal as refusal:
        return _form_again(request, _form(request, member, action), dice, refusal)
    return done(request, member, action, seen)


@require_POST
@gzip_page
@action_view
def redraw(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """The form's choices and preview, for what it now holds."""
    return _form_again(request, _form(request, member, action), _real_dice(request, action))


@require_POST
@gzip_page
@action_view
def restart_dice(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """The form without the real dice that were typed in so far."""
    dice = RealDice() if _real_dice(request, action) else None
    return _form_again(request, _form(request, member, action), dice)


@gzip_page
def _open(request: HttpRequest, member: Member, action: Action[Any], *, adjusting: bool) -> HttpResponse:
    form = _form(request, member, action)
    form.adjusting = adjusting
    if form.scene.may_type_dice:
        form.dice = _starting_dice(request, member, action)
    return replies.form_opened(request, member, form.opened(_inputs(request, action)))


def _tap(request: HttpRequest, member: Member, action: Action[Any]) -> HttpResponse:
    """If a real die or a visibility is needed, the form opens to ask for it."""
    # A page left open since 0.1.0 sends even its previews here, and they must not be taken for taps.
    if "_form" in request.POST or "_adjust" in request.POST:
        raise Refusal(replies.OUT_OF_DATE)
    dice = _starting_dice(request, member, action)
    if not _must_ask_who_sees(request, member, action):
        try:
            return done(request, member, action, _perform(request, member, action, dice))
        except NeedDie as needed:
            if dice is None:
                raise
            dice.asked = needed
    form = _form(request, member, action)
    form.dice, form.adjusting = dice, True
    return replies.form_opened(request, member, form.opened(_inputs(request, action)))


def _perform(request: HttpRequest, member: Member, action: Action[Any], dice: RealDice | None) -> Seen:
    if dice:
        dice.take_answer()
    return perform(
        user=request.user,
        campaign_id=member.campaign_id,
        action=action.name,
        inputs=_inputs(request, action),
        visibility=_option(request, "visibility") or RollChoice.of(request, member).nearest(action),
        faces=dice.faces if dice else None,
        one_by_one=True,
        token=request.POST.get("_token", ""),
        member=member,
    )


def _must_ask_who_sees(request: HttpRequest, member: Member, action: Action[Any]) -> bool:
    # A form sends a visibility only if it has shown the member what that is.
    if _option(request, "visibility") or action.rolls_in_passing:
        return False
    settled = action.seen_by(scene_for(member), _inputs(request, action)) if action.seen_by else None
    return RollChoice.of(request, member).overruled_by(action, settled)


def _form_again(
    request: HttpRequest, form: ActionForm, dice: RealDice | None, refusal: Refusal | None = None
) -> HttpResponse:
    form.dice = dice
    form.adjusting = "_adjust" in request.POST
    if dice and isinstance(refusal, NeedDie):
        dice.asked = refusal
    elif refusal:
        form.errors = field_errors(refusal)
    return replies.form_again(request, form.member, form.sent(flat_fields(request.POST)), refusal)


def _form(request: HttpRequest, member: Member, action: Action[Any]) -> ActionForm:
    scene = scene_for(member)
    find_action(scene, action.name)
    return ActionForm(member, scene, action, _option(request, "visibility"), RollChoice.of(request, member))


def _real_dice(request: HttpRequest, action: Action[Any]) -> RealDice | None:
    """The dice of a form whose box for real dice is ticked."""
    return RealDice.carried(request.POST) if action.rolls and _option(request, "_real") else None


def _starting_dice(request: HttpRequest, member: Member, action: Action[Any]) -> RealDice | None:
    """Before there is a form, the member's standing choice counts too."""
    if action.rolls and RollChoice.of(request, member).real_dice and scene_for(member).may_type_dice:
        return RealDice()
    return _real_dice(request, action)


def _inputs(request: HttpRequest, action: Action[Any]) -> dict[str, Any]:
    return Reading(spec_of(action.inputs), flat_fields(request.GET) | flat_fields(request.POST)).inputs


def _option(request: HttpRequest, name: str) -> str:
    return request.POST.get(name) or request.GET.get(name, "")
