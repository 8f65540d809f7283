from django.urls import path

from campaigns.review.log import api, downloads, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("log/", pages.log, name="log"),
        path("log/<int:seq>/", pages.entry, name="entry"),
        path("log/<int:seq>/html/", pages.entry_html, name="entry-html"),
        path("log/<int:seq>/hash/", downloads.entry_hash, name="entry-hash"),
        path("log/export/", downloads.export, name="log-export"),
        path("log/csv/", downloads.spreadsheet, name="log-csv"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("log/", api.LogView.as_view(), name="log"),
        path("log/export/", api.ExportView.as_view(), name="log-export"),
        path("log/csv/", api.CsvView.as_view(), name="log-csv"),
        path("log/search/", api.SearchView.as_view(), name="log-search"),
        path("log/<int:seq>/", api.OneEntryView.as_view(), name="entry"),
    ),
]
