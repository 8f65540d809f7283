from django.urls import path

from campaigns.review.luck import api, pages
from campaigns.routing import Routes, in_campaign

page_urls: Routes = [
    in_campaign(
        path("statistics/", pages.statistics_page, name="statistics"),
    ),
]

api_urls: Routes = [
    in_campaign(
        path("statistics/", api.StatisticsView.as_view(), name="statistics"),
    ),
]
