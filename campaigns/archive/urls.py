from django.urls import path

from campaigns.archive import api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    path("campaigns/import/", pages.import_campaign, name="campaign-import"),
    in_campaign(
        path("archive/", pages.export_campaign, name="campaign-export"),
    ),
]

api_urls: Routes = [
    path("campaigns/import/", api.ImportCampaignView.as_view(), name="campaign-import"),
    in_campaign(
        path("export/", api.ExportCampaignView.as_view(), name="campaign-export"),
    ),
]
