"""The table page. Once it is open, its stream keeps the board up to date."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access import access_campaign
from campaigns.live.boards import note_sent
from campaigns.pages import campaign_page
from campaigns.play.actions import replies
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.scenes import scene_for
from campaigns.play.table.board import draw_board, readable_sheet
from campaigns.play.table.fight_pane import moves_of, whose_turn
from campaigns.review.log.pages import panel_context
from campaigns.review.nights.absence import is_back
from campaigns.talk.box import box_context
from characters.visibility import access_sheet
from rules.shared.encounter.turns import turn_order

DICE = (4, 6, 8, 10, 12, 20, 100)


@require_safe
@login_required
def table(request: HttpRequest, campaign_id: UUID, character_id: UUID | None = None) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    # A page left open since 0.1.0 asks here for its board, and would put the whole page in its place.
    if replies.is_htmx(request):
        return HttpResponseClientRefresh()
    # The log is read before the sheets, so that the stream tells of whatever lands between the two.
    log = panel_context(member)
    scene = scene_for(member)
    named = readable_sheet(scene, str(character_id))
    if character_id and not named:
        raise Http404("There is no such character in this campaign.")
    named_id = named.id if named else ""
    drawing = draw_board(member, scene, named_id)
    overview = "fight" if turn_order(scene) else "party"
    return campaign_page(
        request,
        member,
        "campaigns/play/table/page.html",
        **log,
        board=drawing.html(),
        version=note_sent(member, named_id, drawing).version,
        plays=drawing.frame.plays,
        types_dice=scene.may_type_dice,
        named=named,
        back=is_back(request, member),
        first_pane="sheet" if named or not (member.is_gm or scene.actor.spectator) else overview,
        dice_sides=DICE,
        talk=box_context(scene),
        roll_choice=RollChoice.of(request, member),
    )


@require_safe
@login_required
def turn(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Whose turn it is, for the strip on the campaign's other pages. Empty outside an encounter."""
    member = access_campaign(request.user, campaign_id)
    fight = whose_turn(scene_for(member))
    return HttpResponse(render_to_string("campaigns/play/table/whose_turn.html", {"fight": fight}))


@require_safe
@login_required
def moves(request: HttpRequest, campaign_id: UUID, character_id: UUID) -> HttpResponse:
    """A combatant's moves, for its place in the turn order. Empty for one that isn't the reader's."""
    member = access_campaign(request.user, campaign_id)
    scene = scene_for(member)
    sheet = access_sheet(scene, character_id)
    buttons = page_presenter(member, scene).buttons(moves_of(scene, sheet) if sheet.seat else ())
    context = {"buttons": buttons, "about": sheet.name}
    return HttpResponse(render_to_string("campaigns/play/table/moves.html", context))
