"""Every address of the API."""

from django.urls import include, path, re_path

from campaigns.api import campaigns, errors, log, members, review
from campaigns.live.views import ApiStream
from characters.api import actions, characters
from iridium_site.api import schema

app_name = "api"

in_campaign = [
    path("actions/<slug:action>/", actions.Act.as_view(), name="action"),
    path("", campaigns.OneCampaign.as_view(), name="campaign"),
    path("characters/", characters.Characters.as_view(), name="characters"),
    path("characters/<uuid:character_id>/", characters.OneCharacter.as_view(), name="character"),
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
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
    path("campaigns/", campaigns.Campaigns.as_view(), name="campaigns"),
    path("characters/<uuid:character_id>/", characters.AnyCharacter.as_view(), name="any-character"),
    path("invites/<str:code>/accept/", members.AcceptInvite.as_view(), name="invite-accept"),
    path("schema/", schema.schema, name="schema"),
    path("docs/", schema.docs, name="docs"),
    re_path("", errors.no_such_address, name="unknown"),
]
