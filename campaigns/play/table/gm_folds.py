"""The GM's prepared encounters and people. Each list may be long, so it is fetched while its fold is open."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from campaigns.access import access_as_gm
from campaigns.play.actions.buttons import page_presenter
from campaigns.play.scenes import scene_for
from campaigns.play.table.parts import TEMPLATES, Context, Drawer
from characters.nameplate import nameplate
from rules.core.values import name_key
from rules.core.view import Button
from rules.shared.people.forms import sight_button
from rules.shared.prepared.forms import prepared_section, prepared_tools

WAYS_TO_A_PERSON = (
    ("Roll one", "quick-character"),
    ("Build one", "start-character"),
    ("Copy one from paper", "enter-character"),
)


def prepared_fold(drawer: Drawer) -> Context:
    count = len(drawer.scene.table.prepared_encounters)
    return {"count": count, "buttons": drawer.presenter.buttons(prepared_tools(drawer.scene))}


def people_fold(drawer: Drawer) -> Context:
    ways = [Button(label, action, {"person": True}, ask=True) for label, action in WAYS_TO_A_PERSON]
    return {
        "ways": drawer.presenter.buttons(ways),
        "give": drawer.presenter.buttons([Button("Give a player a companion", "give-companion", ask=True)]),
    }


@require_safe
@login_required
def prepared_list(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_as_gm(request.user, campaign_id)
    scene = scene_for(member)
    context = {"drawn": page_presenter(member, scene).section(prepared_section(scene))}
    return HttpResponse(render_to_string(TEMPLATES + "prepared_list.html", context))


@require_safe
@login_required
def people_list(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_as_gm(request.user, campaign_id)
    scene = scene_for(member)
    presenter = page_presenter(member, scene)
    people = sorted((s for s in scene.sheets.values() if s.is_person), key=lambda s: name_key(s.name))
    context = {
        "campaign": member.campaign,
        "people": [(nameplate(scene, sheet), presenter.buttons([sight_button(sheet)])) for sheet in people],
    }
    return HttpResponse(render_to_string(TEMPLATES + "people_list.html", context))
