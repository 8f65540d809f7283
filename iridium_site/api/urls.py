"""Every address of the API."""

from django.urls import URLPattern, URLResolver, include, path, re_path

from campaigns.api import errors
from campaigns.archive import api as files
from campaigns.bestiary import api as bestiary
from campaigns.live.views import ApiStream
from campaigns.manage import api as campaigns
from campaigns.members import api as members
from campaigns.play.actions import api as actions
from campaigns.play.table import api as table
from campaigns.review.history import api as history
from campaigns.review.log import api as log
from campaigns.review.nights import api as review
from campaigns.rulebook import api as reference
from campaigns.sheets import api as characters
from iridium_site.api import account, schema

app_name = "api"

on_sheet = [
    path("", characters.OneCharacter.as_view(), name="character"),
    path("sections/", table.Sections.as_view(), name="character-sections"),
    path("notes/", characters.Notes.as_view(), name="character-notes"),
    path("history/", history.History.as_view(), name="character-history"),
    path("history/<int:seq>/", history.SheetAt.as_view(), name="character-at"),
    path("alignment/", history.Alignment.as_view(), name="character-alignment"),
    path("export/", files.ExportCharacter.as_view(), name="character-export"),
    path("move/", files.MoveCharacter.as_view(), name="character-move"),
]

in_campaign: list[URLPattern | URLResolver] = [
    path("actions/<slug:action>/", actions.Act.as_view(), name="action"),
    path("actions/<slug:action>/preview/", actions.PreviewAction.as_view(), name="preview"),
    path("actions/", actions.Actions.as_view(), name="actions"),
    path("", campaigns.OneCampaign.as_view(), name="campaign"),
    path("characters/", characters.Characters.as_view(), name="characters"),
    path("characters/import/", files.ImportCharacter.as_view(), name="character-import"),
    path("characters/<uuid:character_id>/", include(on_sheet)),
    path("table/", table.Table.as_view(), name="table"),
    path("waiting/", table.Queue.as_view(), name="waiting"),
    path("screen/", table.Screen.as_view(), name="screen"),
    path("rules/", reference.Rules.as_view(), name="rules"),
    path("shop/", reference.Shop.as_view(), name="shop"),
    path("bestiary/", bestiary.Bestiary.as_view(), name="bestiary"),
    path("bestiary/<uuid:creature_id>/", bestiary.OneCreature.as_view(), name="creature"),
    path("export/", files.ExportCampaign.as_view(), name="campaign-export"),
    path("log/", log.Log.as_view(), name="log"),
    path("log/stream/", ApiStream.as_view(), name="log-stream"),
    path("log/export/", log.Export.as_view(), name="log-export"),
    path("log/csv/", log.Csv.as_view(), name="log-csv"),
    path("log/search/", log.Search.as_view(), name="log-search"),
    path("log/<int:seq>/", log.OneEntry.as_view(), name="entry"),
    path("nights/", review.Nights.as_view(), name="nights"),
    path("nights/end/", review.EndNight.as_view(), name="night-end"),
    path("nights/<int:seq>/", review.OneNight.as_view(), name="night"),
    path("statistics/", review.Statistics.as_view(), name="statistics"),
    path("members/", members.Members.as_view(), name="members"),
    path("members/<uuid:key>/", members.OneMember.as_view(), name="member"),
    path("members/<uuid:key>/hand-over/", members.HandOver.as_view(), name="hand-over"),
    path("leave/", members.Leave.as_view(), name="leave"),
    path("invites/", members.Invites.as_view(), name="invites"),
    path("invites/<uuid:invite_id>/", members.OneInvite.as_view(), name="invite"),
    path("discord/", campaigns.Discord.as_view(), name="discord"),
    path("discord/resume/", campaigns.ResumeDiscord.as_view(), name="discord-resume"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
    path("campaigns/", campaigns.Campaigns.as_view(), name="campaigns"),
    path("characters/<uuid:character_id>/", characters.AnyCharacter.as_view(), name="any-character"),
    path("invites/<str:code>/accept/", members.AcceptInvite.as_view(), name="invite-accept"),
    path("campaigns/import/", files.ImportCampaign.as_view(), name="campaign-import"),
    path("games/", reference.Games.as_view(), name="games"),
    path("odds/", reference.Odds.as_view(), name="odds"),
    path("me/", account.Me.as_view(), name="me"),
    path("me/tokens/<uuid:token_id>/", account.OneToken.as_view(), name="token"),
    path("schema/", schema.schema, name="schema"),
    path("docs/", schema.docs, name="docs"),
    re_path("", errors.no_such_address, name="unknown"),
]
