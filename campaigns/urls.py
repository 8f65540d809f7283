from django.urls import include, path

from campaigns.live.views import stream
from campaigns.manage import home_pages as home
from campaigns.manage import settings_pages as settings
from campaigns.members import join_page as join
from campaigns.members import pages as members
from campaigns.review.log import downloads as proof
from campaigns.review.log import pages as log
from campaigns.review.luck import pages as luck
from campaigns.review.nights import pages as nights

in_campaign = [
    path("stream/", stream, name="stream"),
    path("log/", log.log, name="log"),
    path("log/<int:seq>/", log.entry, name="entry"),
    path("log/<int:seq>/html/", log.entry_html, name="entry-html"),
    path("log/<int:seq>/hash/", proof.entry_hash, name="entry-hash"),
    path("log/export/", proof.export, name="log-export"),
    path("log/csv/", proof.spreadsheet, name="log-csv"),
    path("nights/", nights.nights, name="nights"),
    path("nights/before/<int:before>/", nights.nights, name="nights-before"),
    path("nights/<int:seq>/", nights.night, name="night"),
    path("nights/start/", nights.start_night, name="night-start"),
    path("nights/end/", nights.end_night, name="night-end"),
    path("statistics/", luck.statistics, name="statistics"),
    path("members/", members.members, name="members"),
    path("members/leave/", members.leave, name="leave"),
    path("members/<uuid:key>/role/", members.change_role, name="member-role"),
    path("members/<uuid:key>/hand-over/", members.hand_over, name="member-hand-over"),
    path("members/<uuid:key>/remove/", members.remove_member, name="member-remove"),
    path("members/invites/", members.create_invite, name="invite-create"),
    path("members/invites/<uuid:invite_id>/qr.svg", members.invite_qr, name="invite-qr"),
    path("members/invites/<uuid:invite_id>/revoke/", members.revoke_invite, name="invite-revoke"),
    path("settings/", settings.campaign_settings, name="campaign-settings"),
    path("settings/name/", settings.rename, name="campaign-rename"),
    path("settings/archive/", settings.archive, {"archived": True}, name="campaign-archive"),
    path("settings/reopen/", settings.archive, {"archived": False}, name="campaign-reopen"),
    path("settings/discord/connect/", settings.connect_discord, name="discord-connect"),
    path("settings/discord/resume/", settings.resume_discord, name="discord-resume"),
    path("settings/discord/disconnect/", settings.disconnect_discord, name="discord-disconnect"),
]

urlpatterns = [
    path("", home.home, name="home"),
    path("join/<str:code>/", join.join, name="join"),
    path("campaigns/new/", home.new_campaign, name="campaign-new"),
    path("campaigns/solo/", home.campaign_of_one, name="campaign-solo"),
    path("campaigns/<uuid:campaign_id>/", include(in_campaign)),
]
