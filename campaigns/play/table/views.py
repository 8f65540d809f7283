"""The table page. Its board (sheet, party and fight) is fetched afresh whenever the log tells of a change."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from campaigns.access import access_campaign
from campaigns.models import Member
from campaigns.pages import campaign_page
from campaigns.play.actions import replies
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.actions.roll_choice import RollChoice
from campaigns.play.scenes import scene_for
from campaigns.play.table.fight_pane import fight_pane, whose_turn
from campaigns.play.table.party_pane import party_pane
from campaigns.play.table.sheet_pane import own_sheet, sheet_pane
from campaigns.play.table.waiting import waiting_lists
from campaigns.review.log.pages import panel_context
from rules.core.scene import Scene
from rules.core.sheet import Sheet

DICE = (4, 6, 8, 10, 12, 20, 100)


@require_safe
@login_required
@vary_on_headers("HX-Request")
def table(request: HttpRequest, campaign_id: UUID, character_id: UUID | None = None) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    refreshing = replies.is_htmx(request)
    # The log is read before the sheets, so that the stream tells of whatever lands between the two.
    log = {} if refreshing else panel_context(member)
    scene = scene_for(member)
    named = _readable_sheet(scene, character_id)
    # An open page outlives its sheet when a monster is cleared away, and then goes on without it.
    if character_id and not named and not refreshing:
        raise Http404("There is no such character in this campaign.")
    board = _board(member, scene, named or own_sheet(scene))
    if refreshing:
        return campaign_page(request, member, "campaigns/play/table/board.html", **board)
    overview = "fight" if board["fight"]["order"] else "party"
    return campaign_page(
        request,
        member,
        "campaigns/play/table/page.html",
        **board,
        **log,
        named=named,
        first_pane="sheet" if named or not (member.is_gm or scene.actor.spectator) else overview,
        dice_sides=DICE,
        roll_choice=RollChoice.of(request, member),
    )


@require_safe
@login_required
def turn(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Whose turn it is, for the strip on the campaign's other pages. Empty outside an encounter."""
    member = access_campaign(request.user, campaign_id)
    fight = whose_turn(scene_for(member))
    return HttpResponse(render_to_string("campaigns/play/table/whose_turn.html", {"fight": fight}))


def _readable_sheet(scene: Scene[Any, Any], id: UUID | None) -> Sheet | None:
    sheet: Sheet | None = scene.sheets.get(str(id))
    return sheet if sheet and (scene.actor.gm or not sheet.monster) else None


def _board(member: Member, scene: Scene[Any, Any], sheet: Sheet | None) -> dict[str, Any]:
    presenter = page_presenter(member, scene)
    return {
        "game": scene.game,
        "plays": not scene.actor.spectator and not member.campaign.archived,
        "types_dice": scene.may_type_dice,
        "table_line": scene.game.table_line(scene.table),
        "pane": sheet and sheet_pane(member, presenter, sheet),
        "party": party_pane(presenter),
        "fight": fight_pane(presenter, sheet),
        "waiting": waiting_lists(presenter),
    }
