"""The rules of a campaign's game, as that campaign plays them."""

from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import access_campaign
from campaigns.pages import PlainForm, campaign_page
from campaigns.play.scenes import scene_for
from campaigns.rulebook.chapters import blocks_of, house_rule, search
from rules.core.view import Heading


class SearchForm(PlainForm):
    q = forms.CharField(label="Look up", max_length=100, required=False, widget=forms.SearchInput)


@require_safe
@login_required
def contents(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    table = scene_for(member).table
    chapters = member.campaign.game.chapters(table)
    form = SearchForm(request.GET, label_suffix="")
    if form.is_valid() and (query := form.cleaned_data["q"]):
        findings = search(chapters, table.house, query)
        return campaign_page(
            request, member, "campaigns/rulebook/found.html", form=form, query=query, findings=findings
        )
    return campaign_page(
        request,
        member,
        "campaigns/rulebook/contents.html",
        form=form,
        chapters=[(c, [block.text for block in c.blocks if isinstance(block, Heading)]) for c in chapters],
        house_rules=[house_rule(table.house, name) for name, _ in table.house],
    )


@require_safe
@login_required
def chapter(request: HttpRequest, campaign_id: UUID, key: str) -> HttpResponse:
    member = access_campaign(request.user, campaign_id)
    table = scene_for(member).table
    chapters = member.campaign.game.chapters(table)
    for before, this, after in zip([None, *chapters], chapters, [*chapters[1:], None], strict=False):
        if this.key == key:
            blocks = list(blocks_of(this, table.house))
            return campaign_page(
                request,
                member,
                "campaigns/rulebook/chapter.html",
                chapter=this,
                blocks=blocks,
                chapters=chapters,
                before=before,
                after=after,
            )
    raise Http404(f"The rules of {member.campaign.game.name} have no such chapter.")
