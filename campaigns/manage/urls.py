from django.urls import path

from campaigns.manage import api, home_pages, settings_pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    path("", home_pages.home, name="home"),
    path("campaigns/new/", home_pages.new_campaign, name="campaign-new"),
    path("campaigns/solo/", home_pages.campaign_of_one, name="campaign-solo"),
    in_campaign(
        path("settings/", settings_pages.campaign_settings, name="campaign-settings"),
        path("settings/name/", settings_pages.rename, name="campaign-rename"),
        path("settings/archive/", settings_pages.archive, {"archived": True}, name="campaign-archive"),
        path("settings/reopen/", settings_pages.archive, {"archived": False}, name="campaign-reopen"),
    ),
]

api_urls: Routes = [
    path("campaigns/", api.CampaignsView.as_view(), name="campaigns"),
    in_campaign(
        path("", api.OneCampaignView.as_view(), name="campaign"),
    ),
]
